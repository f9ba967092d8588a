/** A move is written as its cells: `a1-b2-b3`. */
export const cellsOf = (move: string | null | undefined): string[] => move?.split('-') ?? [];

export const spokenCells = (move: string | null | undefined): string => cellsOf(move).join(', ');

/** In whatever order. */
export const hasSameCells = (one: string | null, other: string): boolean =>
  cellsOf(one).sort().join() === cellsOf(other).sort().join();

export function placeOf(cell: string): { column: number; row: number } {
  return { column: cell.charCodeAt(0) - 'a'.charCodeAt(0), row: Number(cell.slice(1)) - 1 };
}

export const movesOf = (save: string): string[] => JSON.parse(save).moves;
