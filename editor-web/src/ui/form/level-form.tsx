import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COLORS, LIMITS } from '#game';
import { redraw, setMoves, setSize, starRange, toggleColor } from '../../model/edits.ts';
import { BLANK, flip, type Grid, mapTiles, shift, widthOf } from '../../model/grid.ts';
import { listOf } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { t } from '../../strings/index.ts';
import { opening, view } from '../../view.ts';
import { ColorButton, Icon, IconButton, NumberField, Star, SubjectArt } from '../controls/index.ts';
import { Group, NumberAt, useField } from './fields.tsx';
import { Foe } from './foe.tsx';
import { Goals } from './goals.tsx';
import { Rewards } from './rewards.tsx';
import { RiddleSwitch } from './riddle-switch.tsx';
import { Face, WordsField } from './words-field.tsx';

const drawing = (draw: (grid: Grid) => Grid) => (): boolean => library.edit(redraw(draw));
const shifting = (column: number, row: number) => drawing((grid) => shift(grid, { column, row }));

function Size(): JSX.Element {
  const { grid } = library.inspection;
  const [columns, rows] = [widthOf(grid), grid.length];
  const resize = (across: number, down: number): boolean => library.edit(setSize(across, down, view.state.mirror));
  return (
    <Group of="board" title={t().size} hint={t().sizeHint}>
      <div class="pair">
        <NumberField
          label={t().columns}
          value={columns}
          range={RANGES.columns}
          waits
          onChange={(n) => resize(n, rows)}
        />
        <span aria-hidden="true">×</span>
        <NumberField label={t().rows} value={rows} range={RANGES.rows} waits onChange={(n) => resize(columns, n)} />
      </div>
      <div class="board-actions">
        <IconButton label={t().shift.left} icon="arrow" turn="left" onClick={shifting(-1, 0)} />
        <IconButton label={t().shift.up} icon="arrow" onClick={shifting(0, -1)} />
        <IconButton label={t().shift.down} icon="arrow" turn="down" onClick={shifting(0, 1)} />
        <IconButton label={t().shift.right} icon="arrow" turn="right" onClick={shifting(1, 0)} />
        <IconButton label={t().flip.across} icon="flip" onClick={drawing((old) => flip(old, 'across'))} />
        <IconButton label={t().flip.down} icon="flip" turn="right" onClick={drawing((old) => flip(old, 'down'))} />
        <IconButton label={t().clearBoard} icon="erase" onClick={drawing((old) => mapTiles(old, () => BLANK))} />
      </div>
    </Group>
  );
}

function Colors(): JSX.Element {
  const { value, edit } = useField(['colors']);
  return (
    <Group of="colors" title={t().colors} hint={t().colorsHint}>
      <div class="colors">
        {COLORS.map((color) => (
          <ColorButton
            key={color}
            color={color}
            pressed={listOf(value).includes(color)}
            onClick={() => edit(toggleColor(color))}
          />
        ))}
        <IconButton label={t().recolor} icon="swap" onClick={opening('recolor')} />
      </div>
    </Group>
  );
}

const Weights = (): JSX.Element => (
  <Group of="weights" title={t().weights} hint={t().weightsHint({ usual: LIMITS.usualWeight })}>
    <div class="rewards">
      {COLORS.filter((color) => listOf(library.inspection.fields.colors).includes(color)).map((color) => (
        <div key={color} class="reward">
          <SubjectArt subject={color} />
          <NumberAt
            at={['weights', color]}
            label={t().weightOf({ color: t().colorNames[color] })}
            range={RANGES.weight}
            step={10}
            bare
            placeholder={`${LIMITS.usualWeight}`}
            unset={LIMITS.usualWeight}
          />
        </div>
      ))}
    </div>
  </Group>
);

const Stars = (): JSX.Element => (
  <Group of="stars" title={t().stars} hint={t().starsHint}>
    <div class="pair">
      {[t().twoStars, t().threeStars].map((label, index) => (
        <div key={index} class="star-field">
          <span class="star-row">
            <Star />
            <Star />
            {index === 1 && <Star />}
          </span>
          <NumberAt at={['stars', index]} label={label} range={starRange(library.inspection.fields.moves)} />
        </div>
      ))}
    </div>
  </Group>
);

function Seed(): JSX.Element {
  const { value, set } = useField(['seed']);
  return (
    <Group of="seed" title={t().seed} hint={t().seedHint}>
      <div class="seed-row">
        <NumberAt at={['seed']} label={t().seed} range={RANGES.seed} bare placeholder={t().noSeed} />
        <IconButton label={t().rollSeed} icon="dice" onClick={() => set(Math.floor(Math.random() * 1_000_000))} />
        <IconButton label={t().clearSeed} icon="close" disabled={value === undefined} onClick={() => set(undefined)} />
      </div>
    </Group>
  );
}

/** What most levels do without. It starts open on a level that has any of it. */
function More(): JSX.Element {
  const { fields, isRiddle } = library.inspection;
  const { earns, weights, theme, tip } = fields;
  const [isOpen, setOpen] = useState((earns ?? weights ?? theme ?? tip) !== undefined);
  return (
    <details class="more" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Icon name="chevron" />
        {t().more}
      </summary>
      <div class="form">
        <Rewards />
        {(!isRiddle || weights !== undefined) && <Weights />}
        <Face of="level" />
      </div>
    </details>
  );
}

export const LevelForm = (): JSX.Element => (
  <div class="panel-body form">
    <WordsField of="name" title={t().name} placeholder={t().untitled} />
    <RiddleSwitch />
    <Size />
    <Colors />
    <Goals />
    {library.inspection.fields.foe !== undefined && <Foe />}
    <Group of="moves" title={t().moves}>
      <NumberAt at={['moves']} label={t().moves} range={RANGES.moves} editFor={(moves = 0) => setMoves(moves)} />
    </Group>
    <Stars />
    {!library.inspection.isRiddle && <Seed />}
    <More />
  </div>
);
