/** A board as a picture of signs, and the ways of drawing on it. */
import { ranges } from './limits.ts';

export type Grid = readonly (readonly string[])[];

export interface Cell {
  column: number;
  row: number;
}

export const RANDOM = '.';
export const NO_CELL = '#';

/** An imported board that is too large is shown up to this size, so that it can be cut down. */
const MOST_SHOWN = { columns: 12, rows: 16 };

/** Takes whatever a draft holds. A cell that a short row lacks is the empty string. */
export function gridOf(board: unknown): Grid {
  const rows = (Array.isArray(board) ? board : [])
    .slice(0, MOST_SHOWN.rows)
    .map((row) => (typeof row === 'string' ? [...row].slice(0, MOST_SHOWN.columns) : []));
  const width = Math.max(...rows.map((row) => row.length), 0) || ranges().columns.min;
  return build(width, rows.length || ranges().rows.min, ({ column, row }) => rows[row]?.[column] ?? '');
}

export const rowsOf = (grid: Grid): string[] => grid.map((row) => row.map((sign) => sign || RANDOM).join(''));
export const widthOf = (grid: Grid): number => grid[0]?.length ?? 0;
export const signAt = (grid: Grid, { column, row }: Cell): string | undefined => grid[row]?.[column];
export const columnName = (column: number): string => String.fromCharCode('a'.charCodeAt(0) + column);
export const cellName = ({ column, row }: Cell): string => `${columnName(column)}${row + 1}`;
export const mirrorOf = (grid: Grid, { column, row }: Cell): Cell => ({ column: widthOf(grid) - 1 - column, row });

export function cellNamed(name: string): Cell {
  return { column: name.charCodeAt(0) - 'a'.charCodeAt(0), row: Number(name.slice(1)) - 1 };
}

export function build(columns: number, rows: number, signOf: (cell: Cell) => string): Grid {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => signOf({ column, row })),
  );
}

export function paint(grid: Grid, cells: readonly Cell[], sign: string): Grid {
  const painted = new Set(cells.map(cellName));
  return grid.map((signs, row) => signs.map((old, column) => (painted.has(cellName({ column, row })) ? sign : old)));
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

/** The cells of one sign that are joined to `start` by their sides. */
export function region(grid: Grid, start: Cell): Cell[] {
  const found = new Map([[cellName(start), start]]);
  for (const { column, row } of found.values()) {
    const sides = [
      { column: column - 1, row },
      { column: column + 1, row },
      { column, row: row - 1 },
      { column, row: row + 1 },
    ];
    for (const side of sides) if (signAt(grid, side) === signAt(grid, start)) found.set(cellName(side), side);
  }
  return [...found.values()];
}

/** Grows and crops at the bottom and the right, or at both sides if `centred`. */
export function resize(grid: Grid, columns: number, rows: number, centred: boolean): Grid {
  const middle = (width: number): number => Math.floor((width - 1) / 2);
  const offset = centred ? middle(widthOf(grid)) - middle(columns) : 0;
  return build(columns, rows, ({ column, row }) => grid[row]?.[column + offset] ?? RANDOM);
}

/** What leaves one edge comes back at the other, so nothing is lost. */
export function shift(grid: Grid, by: Cell): Grid {
  const [columns, rows] = [widthOf(grid), grid.length];
  const from = ({ column, row }: Cell): Cell => ({
    column: (column - by.column + columns) % columns,
    row: (row - by.row + rows) % rows,
  });
  return build(columns, rows, (cell) => signAt(grid, from(cell)) ?? RANDOM);
}
