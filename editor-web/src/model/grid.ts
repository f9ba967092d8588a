/** A board as a picture of tiles, and the ways of drawing on it. */
import { allowsGround, BARE, type Ink, type Layer, mirroredGround, NO_CELL, RANDOM } from './elements.ts';
import { RANGES } from './limits.ts';

/** In a draft, either may be a letter that means nothing. A cell that a short row lacks has the empty sign. */
export interface Tile {
  readonly sign: string;
  readonly ground: string;
}

export type Grid = readonly (readonly Tile[])[];

export interface Cell {
  column: number;
  row: number;
}

/** `column` and `row` are its top left corner. */
export interface Area extends Cell {
  columns: number;
  rows: number;
}

export type Axis = 'across' | 'down';

export const BLANK: Tile = { sign: RANDOM, ground: BARE };

/** An imported board that is too large is shown up to this size, so that it can be cut down. */
const MOST_SHOWN = { columns: 12, rows: 16 };

const lettersOf = (rows: unknown): string[][] =>
  (Array.isArray(rows) ? rows : [])
    .slice(0, MOST_SHOWN.rows)
    .map((row) => (typeof row === 'string' ? [...row].slice(0, MOST_SHOWN.columns) : []));

/** Takes whatever a draft holds. */
export function gridOf(board: unknown, ground?: unknown): Grid {
  const [signs, grounds] = [lettersOf(board), lettersOf(ground)];
  const width = Math.max(...signs.map((row) => row.length), 0) || RANGES.columns.min;
  return build(width, signs.length || RANGES.rows.min, ({ column, row }) => ({
    sign: signs[row]?.[column] ?? '',
    ground: grounds[row]?.[column] ?? BARE,
  }));
}

export const rowsOf = (grid: Grid, layer: Layer = 'sign'): string[] =>
  grid.map((row) => row.map((tile) => tile[layer] || BLANK[layer]).join(''));
export const widthOf = (grid: Grid): number => grid[0]?.length ?? 0;
export const tileAt = (grid: Grid, { column, row }: Cell): Tile | undefined => grid[row]?.[column];
export const isBlank = ({ sign, ground }: Tile): boolean => sign === RANDOM && ground === BARE;
export const columnName = (column: number): string => String.fromCharCode('a'.charCodeAt(0) + column);
export const cellName = ({ column, row }: Cell): string => `${columnName(column)}${row + 1}`;
export const mirrorOf = (grid: Grid, { column, row }: Cell): Cell => ({ column: widthOf(grid) - 1 - column, row });

export function cellNamed(name: string): Cell {
  return { column: name.charCodeAt(0) - 'a'.charCodeAt(0), row: Number(name.slice(1)) - 1 };
}

export function build(columns: number, rows: number, tileOf: (cell: Cell) => Tile): Grid {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => tileOf({ column, row })),
  );
}

export const mapTiles = (grid: Grid, change: (tile: Tile, cell: Cell) => Tile): Grid =>
  grid.map((tiles, row) => tiles.map((tile, column) => change(tile, { column, row })));

export const mapSigns = (grid: Grid, change: (sign: string) => string): Grid =>
  mapTiles(grid, (tile) => ({ ...tile, sign: change(tile.sign) }));

export const hasSign = (grid: Grid, wanted: string): boolean => grid.flat().some(({ sign }) => sign === wanted);

/** What lies off the grid is blank. */
export const crop = (grid: Grid, area: Area): Grid =>
  build(area.columns, area.rows, ({ column, row }) => grid[area.row + row]?.[area.column + column] ?? BLANK);

/** A sign takes away a ground that cannot lie under it. A ground passes over such a sign. */
function inked(tile: Tile, { layer, letter }: Ink): Tile {
  if (layer === 'sign') return { sign: letter, ground: allowsGround(letter, tile.ground) ? tile.ground : BARE };
  return allowsGround(tile.sign || RANDOM, letter) ? { ...tile, ground: letter } : tile;
}

export function paint(grid: Grid, cells: readonly Cell[], ink: Ink): Grid {
  const painted = new Set(cells.map(cellName));
  return mapTiles(grid, (tile, cell) => (painted.has(cellName(cell)) ? inked(tile, ink) : tile));
}

/** Without gaps, however far a quick stroke jumps between two samples. */
export function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: Math.round(from.column + ((to.column - from.column) * step) / steps),
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
  }));
}

export function rectangle(corner: Cell, opposite: Cell): Cell[] {
  return line(corner, { ...corner, row: opposite.row }).flatMap((start) =>
    line(start, { ...start, column: opposite.column }),
  );
}

/** The cells that are alike in one layer and joined to `start` by their sides. Ground stops at the board's holes. */
export function patch(grid: Grid, start: Cell, layer: Layer): Cell[] {
  const kindAt = (cell: Cell): string | undefined => {
    const tile = tileAt(grid, cell);
    return tile?.sign === NO_CELL ? NO_CELL : tile?.[layer];
  };
  const found = new Map([[cellName(start), start]]);
  for (const { column, row } of found.values()) {
    const sides = [-1, 1].flatMap((step) => [
      { column: column + step, row },
      { column, row: row + step },
    ]);
    for (const side of sides) if (kindAt(side) === kindAt(start)) found.set(cellName(side), side);
  }
  return [...found.values()];
}

/** Grows and crops at the bottom and the right, or at both sides if `centred`. */
export function resize(grid: Grid, columns: number, rows: number, centred: boolean): Grid {
  const middle = (width: number): number => Math.floor((width - 1) / 2);
  const offset = centred ? middle(widthOf(grid)) - middle(columns) : 0;
  return crop(grid, { column: offset, row: 0, columns, rows });
}

/** What leaves one edge comes back at the other, so nothing is lost. */
export function shift(grid: Grid, by: Cell): Grid {
  const turned = <Item>(list: readonly Item[], steps: number) => [...list.slice(-steps), ...list.slice(0, -steps)];
  return turned(grid, by.row).map((row) => turned(row, by.column));
}

export const flip = (grid: Grid, axis: Axis): Grid =>
  axis === 'down'
    ? grid.toReversed()
    : grid.map((row) => row.map((tile) => ({ ...tile, ground: mirroredGround(tile.ground) })).reverse());

/** Lays `part` over the grid, with its top left corner at `at`. What sticks out is left off. */
export function stamp(grid: Grid, part: Grid, at: Cell): Grid {
  return mapTiles(grid, (tile, { column, row }) => part[row - at.row]?.[column - at.column] ?? tile);
}
