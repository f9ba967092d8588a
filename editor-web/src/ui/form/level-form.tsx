import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COLORS } from '#game';
import { type Inspection, wordsOf } from '../../model/draft.ts';
import { redraw, setKey, setMoves, setStar, starRange, toggleColor } from '../../model/edits.ts';
import { BLANK, build, flip, resize, shift, widthOf } from '../../model/grid.ts';
import { listOf } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button, IconButton } from '../controls/button.tsx';
import { Icon, Star, SubjectArt } from '../controls/icon.tsx';
import { NumberField } from '../controls/number-field.tsx';
import { Face } from './face.tsx';
import { Goals } from './goals.tsx';
import { Group, hasErrorAt } from './group.tsx';
import { Rewards } from './rewards.tsx';
import { WordsField } from './words-field.tsx';

const SHIFTS = [
  { way: 'left', by: { column: -1, row: 0 } },
  { way: 'up', by: { column: 0, row: -1 } },
  { way: 'down', by: { column: 0, row: 1 } },
  { way: 'right', by: { column: 1, row: 0 } },
] as const;

function Size({ inspection }: { inspection: Inspection }): JSX.Element {
  const [columns, rows] = [widthOf(inspection.grid), inspection.grid.length];
  const setSize = (across: number, down: number): boolean =>
    library.edit(redraw((grid) => resize(grid, across, down, view.state.mirror)));
  return (
    <Group inspection={inspection} path="$.board" title={t().size} hint={t().sizeHint}>
      <div class="pair">
        <NumberField
          label={t().columns}
          value={columns}
          range={RANGES.columns}
          waits
          onChange={(n) => setSize(n, rows)}
        />
        <span aria-hidden="true">×</span>
        <NumberField label={t().rows} value={rows} range={RANGES.rows} waits onChange={(n) => setSize(columns, n)} />
      </div>
      <div class="board-actions">
        {SHIFTS.map(({ way, by }) => (
          <IconButton
            key={way}
            label={t().shift[way]}
            icon="arrow"
            turn={way === 'up' ? undefined : way}
            onClick={() => library.edit(redraw((grid) => shift(grid, by)))}
          />
        ))}
        {(['across', 'down'] as const).map((axis) => (
          <IconButton
            key={axis}
            label={t().flip[axis]}
            icon="flip"
            turn={axis === 'down' ? 'right' : undefined}
            onClick={() => library.edit(redraw((grid) => flip(grid, axis)))}
          />
        ))}
        <IconButton
          label={t().clearBoard}
          icon="erase"
          onClick={() => library.edit(redraw(() => build(columns, rows, () => BLANK)))}
        />
      </div>
    </Group>
  );
}

function Colors({ inspection }: { inspection: Inspection }): JSX.Element {
  return (
    <Group inspection={inspection} path="$.colors" title={t().colors} hint={t().colorsHint}>
      <div class="colors">
        {COLORS.map((color) => (
          <Button
            key={color}
            label={t().colorNames[color]}
            shows="icon"
            pressed={listOf(inspection.fields.colors).includes(color)}
            onClick={() => library.edit(toggleColor(color))}
          >
            <SubjectArt subject={color} />
          </Button>
        ))}
        <IconButton label={t().recolor} icon="swap" onClick={() => view.set({ dialog: 'recolor' })} />
      </div>
    </Group>
  );
}

function Stars({ inspection }: { inspection: Inspection }): JSX.Element {
  const { stars, moves } = inspection.fields;
  const range = starRange(moves);
  return (
    <Group inspection={inspection} path="$.stars" title={t().stars} hint={t().starsHint}>
      <div class="pair">
        {([0, 1] as const).map((index) => (
          <div key={index} class="star-field" data-path={`$.stars[${index}]`}>
            <span class="star-row">
              <Star />
              <Star />
              {index === 1 && <Star />}
            </span>
            <NumberField
              label={index === 0 ? t().twoStars : t().threeStars}
              value={listOf(stars)[index]}
              range={range}
              invalid={hasErrorAt(inspection, '$.stars')}
              onChange={(movesLeft, gesture) => library.edit(setStar(index, movesLeft), gesture)}
            />
          </div>
        ))}
      </div>
    </Group>
  );
}

function Seed({ inspection }: { inspection: Inspection }): JSX.Element {
  const { seed } = inspection.fields;
  const roll = (): boolean => library.edit(setKey('seed', Math.floor(Math.random() * 1_000_000)));
  return (
    <Group inspection={inspection} path="$.seed" title={t().seed} hint={t().seedHint}>
      <div class="seed-row">
        <NumberField
          label={t().seed}
          value={seed}
          range={RANGES.seed}
          bare
          placeholder={t().noSeed}
          invalid={hasErrorAt(inspection, '$.seed')}
          onChange={(value, gesture) => library.edit(setKey('seed', value), gesture)}
          onClear={(gesture) => library.edit(setKey('seed', undefined), gesture)}
        />
        <IconButton label={t().rollSeed} icon="dice" onClick={roll} />
        <IconButton
          label={t().clearSeed}
          icon="close"
          disabled={seed === undefined}
          onClick={() => library.edit(setKey('seed', undefined))}
        />
      </div>
    </Group>
  );
}

/** What most levels do without. It starts open on a level that has any of it. */
function More({ inspection }: { inspection: Inspection }): JSX.Element {
  const { earns, theme, tip } = inspection.fields;
  const [isOpen, setOpen] = useState((earns ?? theme ?? tip) !== undefined);
  return (
    <details class="more" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Icon name="chevron" />
        {t().more}
      </summary>
      <div class="form">
        <Rewards inspection={inspection} />
        <Face inspection={inspection} of="level" onEdit={(edit, gesture) => library.edit(edit, gesture)} />
      </div>
    </details>
  );
}

export function LevelForm({ inspection }: { inspection: Inspection }): JSX.Element {
  const { fields } = inspection;
  return (
    <div class="panel-body form">
      <Group inspection={inspection} path="$.name" title={t().name}>
        <WordsField
          label={t().name}
          words={wordsOf(fields.name)}
          placeholder={t().untitled}
          invalid={hasErrorAt(inspection, '$.name')}
          onChange={(name, gesture) => library.edit(setKey('name', name), gesture)}
        />
      </Group>
      <Size inspection={inspection} />
      <Colors inspection={inspection} />
      <Goals inspection={inspection} />
      <Group inspection={inspection} path="$.moves" title={t().moves}>
        <NumberField
          label={t().moves}
          value={fields.moves}
          range={RANGES.moves}
          invalid={hasErrorAt(inspection, '$.moves')}
          onChange={(moves, gesture) => library.edit(setMoves(moves), gesture)}
        />
      </Group>
      <Stars inspection={inspection} />
      <Seed inspection={inspection} />
      <More inspection={inspection} />
    </div>
  );
}
