/**
 * Moves in few letters, for links and records: `b1-c1-c2` is `bA57`. That is the first cell's column, its row from A,
 * and a digit a step, in reading order of the 3x3 square around the cell before.
 */

const A = 'A'.charCodeAt(0);
const PACKED_MOVE = /[a-z][A-Z][0-8]*/g;
const LINK_VERSION = '1';
/** No column has this letter. Without it, a link that was cut off would read as a game that was given up. */
const LINK_END = 'z';

function packMove(move: string): string {
  const cells = move.split('-').map((name) => ({ column: name.charCodeAt(0), row: Number(name.slice(1)) }));
  return cells
    .map(({ column, row }, index) => {
      const from = cells[index - 1];
      return from ? 3 * (row - from.row) + column - from.column + 4 : String.fromCharCode(column, A + row - 1);
    })
    .join('');
}

function unpackMove(packed: string): string {
  let column = packed.charCodeAt(0);
  let row = packed.charCodeAt(1) - A + 1;
  const cells = [`${packed[0]}${row}`];
  for (const step of [...packed.slice(2)].map(Number)) {
    column += (step % 3) - 1;
    row += Math.floor(step / 3) - 1;
    cells.push(`${String.fromCharCode(column)}${row}`);
  }
  return cells.join('-');
}

export const packMoves = (moves: readonly string[]): string => moves.map(packMove).join('');

export const unpackMoves = (packed: string): string[] => (packed.match(PACKED_MOVE) ?? []).map(unpackMove);

/** What follows `&result=` in a link. */
export const writeResult = (packed: string): string => LINK_VERSION + packed + LINK_END;

/** The moves, unchecked. Undefined if the text is cut off, damaged or of another version. */
export function readResult(text: string): string[] | undefined {
  const moves = unpackMoves(text.slice(1, -1));
  const isWhole = moves.length > 0 && text.replace(PACKED_MOVE, '') === LINK_VERSION + LINK_END;
  return isWhole && text.startsWith(LINK_VERSION) && text.endsWith(LINK_END) ? moves : undefined;
}
