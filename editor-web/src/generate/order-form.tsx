import type { ComponentChildren, JSX } from 'preact';
import { type Bot, GROUNDS, IDEAS, type Idea, type Ingredient, MOST_IDEAS, RIDDLE_MOVES, SIGNS } from '#game';
import { words } from '#game/generator-words';
import { seriesOf } from '../jobs/series.ts';
import { inksOf } from '../model/elements.ts';
import { library } from '../model/library.ts';
import { RANGES } from '../model/limits.ts';
import { TARGET_RANGE } from '../model/targets.ts';
import { inkName, t } from '../strings/index.ts';
import { Captioned, InkArt, NumberField, Segments, Select, Sprite, Toggles } from '../ui/controls/index.ts';
import { firstWishes, proposals } from './proposals.ts';

const SOURCES = ['fresh', 'varied', 'riddles'] as const;
const COUNTS = { ...RANGES.levels, min: 1 };

/** The expert would need minutes on a phone. */
const BOTS: Bot[] = ['casual', 'skilled'];
const botName = (bot: Bot): string => t().bots[bot];

/** Rockets and bombs are left out: any level earns them. */
const KINDS = [...SIGNS.filter((kind) => kind.role !== 'token' && !kind.usuallyEarnedBy), ...GROUNDS];
const ELEMENTS = [...new Set(KINDS.flatMap(({ element }) => element ?? [])), 'ring', 'foe'] as Ingredient[];

const wish = proposals.wish.bind(proposals);

function elementFace(element: Ingredient) {
  const [ink] = inksOf(element);
  const label = ink ? inkName(ink) : element === 'foe' ? words().foe : words().ring;
  const children = ink ? <InkArt ink={ink} /> : <Sprite name={element === 'foe' ? 'foe-stone' : element} />;
  return { label, children, shows: 'icon' } as const;
}

const Wish = (props: { of: string; title: string; hint?: string; children: ComponentChildren }): JSX.Element => (
  <fieldset class={`order-${props.of}`}>
    <legend>
      {props.title} <small>{props.hint}</small>
    </legend>
    <div>{props.children}</div>
  </fieldset>
);

function LevelWishes(): JSX.Element {
  const { source, targets, bot, elements } = proposals.wishes;
  const isVaried = source === 'varied';
  const openRate = seriesOf(library.inspection, bot)?.winRate;
  const usualTarget = isVaried ? openRate && Math.round(100 * openRate) : 60;
  const elementsHint = isVaried ? undefined : words().elementsHint({ chosen: elements.length });
  return (
    <>
      <Wish of="targets" title={words().target} hint={words().targetsHint}>
        {[...targets, undefined].map((target, index) => (
          <NumberField
            key={index}
            label={words().targetNumber({ number: index + 1 })}
            value={target}
            range={TARGET_RANGE}
            step={5}
            placeholder={index > 0 ? '+' : `${usualTarget ?? ''}`}
            onChange={(value) => wish({ targets: targets.toSpliced(index, 1, value) })}
            onClear={() => wish({ targets: targets.toSpliced(index, 1) })}
          />
        ))}
      </Wish>
      <Wish of="elements" title={words().elements[isVaried ? 'varied' : 'fresh']} hint={elementsHint}>
        <Toggles values={ELEMENTS} chosen={elements} each={elementFace} onChoose={(elements) => wish({ elements })} />
      </Wish>
    </>
  );
}

function RiddleWishes(): JSX.Element {
  const { ideas } = proposals.wishes;
  const face = (idea: Idea, isChosen: boolean) => ({
    label: words().ideas[idea],
    disabled: !isChosen && ideas.length === MOST_IDEAS,
  });
  return (
    <Wish of="ideas" title={words().ideasLabel} hint={words().ideasHint({ most: MOST_IDEAS })}>
      <Toggles values={IDEAS} chosen={ideas} each={face} onChoose={(ideas) => wish({ ideas })} />
    </Wish>
  );
}

export function OrderForm(): JSX.Element {
  const { source, bot, count, moves } = proposals.wishes;
  const isRiddles = source === 'riddles';
  return (
    <div class={`order ${source}`}>
      <Segments
        label={words().sourceLabel}
        values={SOURCES}
        chosen={source}
        each={(each) => ({ shows: words().sources[each] })}
        onChoose={(chosen) => wish(firstWishes(chosen))}
      />
      <div class="order-row">
        <Captioned label={words().countLabel}>
          <NumberField label={words().countLabel} value={count} range={COUNTS} onChange={(count) => wish({ count })} />
        </Captioned>
        <Captioned label={words().movesLabel}>
          <NumberField
            label={words().movesLabel}
            value={moves}
            range={isRiddles ? RIDDLE_MOVES : RANGES.moves}
            placeholder={source === 'varied' ? `${library.inspection.fields.moves}` : words().anyMoves}
            onChange={(moves) => wish({ moves })}
            onClear={isRiddles ? undefined : () => wish({ moves: undefined })}
          />
        </Captioned>
        {!isRiddles && (
          <Captioned label={t().botLabel}>
            <Select label={t().botLabel} values={BOTS} chosen={bot} each={botName} onChoose={(bot) => wish({ bot })} />
          </Captioned>
        )}
      </div>
      {isRiddles ? <RiddleWishes /> : <LevelWishes />}
    </div>
  );
}
