import type { JSX } from 'preact';
import {
  colorRandomCells,
  emptyRandomCells,
  redraw,
  setMoves,
  setRiddle,
  setSize,
  starRange,
} from '../../model/edits.ts';
import { RANDOM } from '../../model/elements.ts';
import { BLANK, flip, type Grid, mapTiles, shift, widthOf } from '../../model/grid.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button, IconButton, NumberField, Star } from '../controls/index.ts';
import { Colors } from './colors.tsx';
import { Group, NumberAt, Switch, useField } from './fields.tsx';
import { Foe, Goals } from './goals.tsx';
import { More } from './more.tsx';
import { WordsField } from './words.tsx';

function RiddleSwitch(): JSX.Element {
  const { isRiddle, grid } = library.inspection;
  const count = isRiddle ? grid.flat().filter(({ sign }) => sign === RANDOM).length : 0;
  return (
    <div class="group">
      <Switch of="refill" label={t().riddle.title} hint={t().riddle.hint} isOn={isRiddle} editFor={setRiddle} />
      <div role="status">
        {count > 0 && (
          <div class="offer">
            <p>{t().riddle.randomCells({ count })}</p>
            <Button label={t().riddle.color} icon="dice" onClick={() => library.edit(colorRandomCells)} />
            <Button label={t().riddle.empty} icon="empty" onClick={() => library.edit(emptyRandomCells)} />
          </div>
        )}
      </div>
    </div>
  );
}

const drawing = (draw: (grid: Grid) => Grid) => (): boolean => library.edit(redraw(draw));
const shifting = (column: number, row: number) => drawing((grid) => shift(grid, { column, row }));

function Size(): JSX.Element {
  const { grid } = library.inspection;
  const [columns, rows] = [widthOf(grid), grid.length];
  const resize = (across: number, down: number): boolean => library.edit(setSize(across, down, view.mirror));
  return (
    <Group of="board" title={t().size} hint={t().sizeHint}>
      <div class="pair">
        <NumberField label={t().columns} value={columns} range={RANGES.columns} onChange={(n) => resize(n, rows)} />
        <span aria-hidden="true">×</span>
        <NumberField label={t().rows} value={rows} range={RANGES.rows} onChange={(n) => resize(columns, n)} />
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
        <NumberAt at={['seed']} label={t().seed} range={RANGES.seed} placeholder={t().noSeed} />
        <IconButton label={t().rollSeed} icon="dice" onClick={() => set(Math.floor(Math.random() * 1_000_000))} />
        <IconButton label={t().clearSeed} icon="close" disabled={value === undefined} onClick={() => set(undefined)} />
      </div>
    </Group>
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
