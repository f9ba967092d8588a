import type { ComponentChildren, JSX } from 'preact';
import { type Bot, GROUNDS, type Ingredient, SIGNS } from '#game';
import { IDEAS, type Idea, MOST_IDEAS, RIDDLE_MOVES } from '#game/engine';
import { words } from '#game/generator-words';
import { seriesOf } from '../jobs/series.ts';
import { inksOf } from '../model/elements.ts';
import { library } from '../model/library.ts';
import { RANGES } from '../model/limits.ts';
import { TARGET_RANGE } from '../model/targets.ts';
import { inkName, t } from '../strings/index.ts';
import { Button, Choice, classes, InkArt, NumberField, Select, Sprite } from '../ui/controls/index.ts';

/** What is left out is the generator's to choose, or for a variation the open level's. */
export interface Wishes {
  source: 'fresh' | 'varied' | 'riddles';
  /** In percent. They go to the levels in turn. */
  targets: number[];
  bot: Bot;
  elements: Ingredient[];
  ideas?: Idea[];
  count: number;
  moves?: number;
}

export const FIRST_WISHES: Record<Wishes['source'], Wishes> = {
  fresh: { source: 'fresh', targets: [70], bot: 'skilled', elements: [], count: 6 },
  varied: { source: 'varied', targets: [], bot: 'skilled', elements: [], count: 6 },
  riddles: { source: 'riddles', targets: [], bot: 'skilled', elements: [], count: 6, moves: 3 },
};

/** The expert would need minutes on a phone. */
const BOTS: Bot[] = ['casual', 'skilled'];

/** Rockets and bombs are left out: any level earns them. */
const KINDS = [...SIGNS.filter((kind) => kind.role !== 'token' && !kind.usuallyEarnedBy), ...GROUNDS];
const ELEMENTS = [...new Set(KINDS.flatMap(({ element }) => element ?? [])), 'ring', 'foe'] as Ingredient[];

function ElementButton({
  element,
  ...button
}: {
  element: Ingredient;
  pressed: boolean;
  onClick(): void;
}): JSX.Element {
  const [ink] = inksOf(element);
  const label = ink ? inkName(ink) : element === 'foe' ? words().foe : words().ring;
  return (
    <Button label={label} shows="icon" {...button}>
      {ink ? <InkArt ink={ink} /> : <Sprite name={element === 'foe' ? 'foe-stone' : element} />}
    </Button>
  );
}

const Labelled = ({ label, children }: { label: string; children: ComponentChildren }): JSX.Element => (
  <div class="order-field">
    <span aria-hidden="true">{label}</span>
    {children}
  </div>
);

interface FieldsProps {
  wishes: Wishes;
  change(part: Partial<Wishes>): void;
}

function LevelFields({ wishes: { source, targets, bot, elements }, change }: FieldsProps): JSX.Element {
  const open = source === 'varied' ? library.inspection : undefined;
  const openRate = open && seriesOf(open, bot)?.winRate;
  const usualTarget = open ? openRate && Math.round(100 * openRate) : 60;
  return (
    <>
      <fieldset>
        <legend>
          {words().target} <small>{words().targetsHint}</small>
        </legend>
        <div class="order-targets">
          {[...targets, undefined].map((target, index) => (
            <NumberField
              key={index}
              label={words().targetNumber({ number: index + 1 })}
              value={target}
              range={TARGET_RANGE}
              step={5}
              placeholder={index > 0 ? '+' : `${usualTarget ?? ''}`}
              bare
              waits
              onChange={(value) => change({ targets: targets.toSpliced(index, 1, value) })}
              onClear={() => change({ targets: targets.toSpliced(index, 1) })}
            />
          ))}
        </div>
      </fieldset>
      <fieldset>
        <legend>
          {words().elements[open ? 'varied' : 'fresh']}{' '}
          <small>{!open && words().elementsHint({ chosen: elements.length })}</small>
        </legend>
        <div class="order-elements">
          {ELEMENTS.map((element) => (
            <ElementButton
              key={element}
              element={element}
              pressed={elements.includes(element)}
              onClick={() =>
                change({ elements: ELEMENTS.filter((each) => (each === element) !== elements.includes(each)) })
              }
            />
          ))}
        </div>
      </fieldset>
    </>
  );
}

function IdeaFields({ wishes: { ideas = [] }, change }: FieldsProps): JSX.Element {
  return (
    <fieldset class="order-ideas">
      <legend>
        {words().ideasLabel} <small>{words().ideasHint({ most: MOST_IDEAS })}</small>
      </legend>
      <div>
        {IDEAS.map((idea) => (
          <Button
            key={idea}
            label={words().ideas[idea]}
            pressed={ideas.includes(idea)}
            disabled={ideas.length === MOST_IDEAS && !ideas.includes(idea)}
            onClick={() => change({ ideas: IDEAS.filter((each) => (each === idea) !== ideas.includes(each)) })}
          />
        ))}
      </div>
    </fieldset>
  );
}

export function OrderForm({ wishes, onChange }: { wishes: Wishes; onChange(wishes: Wishes): void }): JSX.Element {
  const { source, bot, count, moves } = wishes;
  const change = (part: Partial<Wishes>): void => onChange({ ...wishes, ...part });
  const open = source === 'varied' ? library.inspection : undefined;
  const isRiddles = source === 'riddles';
  return (
    <div class={classes('order', source)}>
      <div class="segments" role="radiogroup" aria-label={words().sourceLabel}>
        {Object.values(FIRST_WISHES).map((first) => (
          <Choice
            key={first.source}
            group="source"
            class="segment"
            checked={source === first.source}
            onChoose={() => onChange({ ...first, bot, count })}
          >
            {words().sources[first.source]}
          </Choice>
        ))}
      </div>
      <div class="order-row">
        <Labelled label={words().countLabel}>
          <NumberField
            label={words().countLabel}
            value={count}
            range={{ ...RANGES.levels, min: 1 }}
            waits
            onChange={(value) => change({ count: value })}
          />
        </Labelled>
        <Labelled label={words().movesLabel}>
          <NumberField
            label={words().movesLabel}
            value={moves}
            range={isRiddles ? RIDDLE_MOVES : RANGES.moves}
            placeholder={open ? `${open.fields.moves}` : words().anyMoves}
            bare={!isRiddles}
            waits
            onChange={(value) => change({ moves: value })}
            onClear={isRiddles ? undefined : () => change({ moves: undefined })}
          />
        </Labelled>
        {!isRiddles && (
          <Labelled label={t().botLabel}>
            <Select
              label={t().botLabel}
              value={bot}
              options={BOTS.map((each) => [each, t().bots[each]])}
              onChange={(chosen) => change({ bot: chosen })}
            />
          </Labelled>
        )}
      </div>
      {isRiddles ? <IdeaFields {...{ wishes, change }} /> : <LevelFields {...{ wishes, change }} />}
    </div>
  );
}
