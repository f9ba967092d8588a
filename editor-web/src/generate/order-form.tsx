import type { JSX } from 'preact';
import { type Bot, type Element, GROUNDS, SIGNS } from '#game';
import { words } from '#game/generator-words';
import { inksOf } from '../model/elements.ts';
import { inkName, percent, t } from '../strings/index.ts';
import { Button } from '../ui/controls/button.tsx';
import { Choice } from '../ui/controls/choice.tsx';
import { InkArt } from '../ui/controls/icon.tsx';
import { Select } from '../ui/controls/select.tsx';

export interface Wishes {
  source: 'fresh' | 'varied';
  targetPercent: number;
  bot: Bot;
  elements: Element[];
  count: number;
  /** 0 leaves them to the generator. */
  moves: number;
}

const SOURCES = ['fresh', 'varied'] as const;
const TARGETS = { min: 5, max: 95, step: 5 };
/** The expert would need minutes on a phone. */
const BOTS: Bot[] = ['casual', 'skilled'];
const COUNTS = [3, 6, 12, 24];
/** The generator's own range. */
const MOVES = Array.from({ length: 26 }, (_, index) => index + 10);

/** Rockets and bombs are left out: any level earns them. */
const ELEMENTS = [
  ...new Set(
    [...SIGNS.filter((kind) => kind.role !== 'token' && !kind.usuallyEarnedBy), ...GROUNDS].flatMap(
      ({ element }) => element ?? [],
    ),
  ),
] as Element[];

interface OrderFormProps {
  wishes: Wishes;
  onChange(change: Partial<Wishes>): void;
}

export function OrderForm({ wishes, onChange }: OrderFormProps): JSX.Element {
  const { source, targetPercent, bot, elements, count, moves } = wishes;
  const toggle = (element: Element): void =>
    onChange({ elements: ELEMENTS.filter((each) => (each === element) !== elements.includes(each)) });
  return (
    <div class="order">
      <div class="segments" role="radiogroup" aria-label={words().sourceLabel}>
        {SOURCES.map((each) => (
          <Choice
            key={each}
            group="source"
            class="segment"
            checked={source === each}
            onChoose={() => onChange({ source: each })}
          >
            {words().sources[each]}
          </Choice>
        ))}
      </div>
      <div class="order-pair">
        <Select
          label={t().botLabel}
          value={bot}
          options={BOTS.map((each) => [each, t().bots[each]])}
          onChange={(chosen) => onChange({ bot: chosen })}
        />
        <Select
          label={words().countLabel}
          value={String(count)}
          options={COUNTS.map((each) => [String(each), t().levelCount({ count: each })])}
          onChange={(chosen) => onChange({ count: Number(chosen) })}
        />
        <Select
          label={words().movesLabel}
          value={String(moves)}
          options={[0, ...MOVES].map((each) => [
            String(each),
            each > 0 ? t().moveCount({ count: each }) : words().anyMoves,
          ])}
          onChange={(chosen) => onChange({ moves: Number(chosen) })}
        />
      </div>
      <fieldset>
        <legend>
          {words().target} <b>{percent(targetPercent / 100)}</b>
        </legend>
        <input
          type="range"
          {...TARGETS}
          aria-label={words().target}
          aria-valuetext={percent(targetPercent / 100)}
          value={targetPercent}
          style={{ '--filled': (targetPercent - TARGETS.min) / (TARGETS.max - TARGETS.min) }}
          onInput={({ currentTarget }) => onChange({ targetPercent: currentTarget.valueAsNumber })}
        />
      </fieldset>
      <fieldset>
        <legend>
          {words().elements[source]}{' '}
          <small>{source === 'fresh' && words().elementsHint({ chosen: elements.length })}</small>
        </legend>
        <div class="order-elements">
          {ELEMENTS.flatMap((element) =>
            inksOf(element)
              .slice(0, 1)
              .map((ink) => (
                <Button
                  key={element}
                  label={inkName(ink)}
                  shows="icon"
                  pressed={elements.includes(element)}
                  onClick={() => toggle(element)}
                >
                  <InkArt ink={ink} />
                </Button>
              )),
          )}
        </div>
      </fieldset>
    </div>
  );
}
