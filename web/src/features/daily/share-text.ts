import type { Texts } from '#texts/daily.ts';
import { unpackMoves } from './packed-moves.ts';
import type { DailyAttempt } from './records.ts';

const SQUARES_A_LINE = 10;

/** Tells how long a chain was, and neither its colour nor its place. */
function squareOf(move: string): string {
  const cells = move.split('-').length;
  if (cells === 1) return '💥';
  return cells < 6 ? '⬜' : cells < 10 ? '🟧' : '🟪';
}

export function shareText(
  text: Texts,
  date: string,
  { status, moves, stars, par }: DailyAttempt,
  streak: number,
): string {
  const squares = unpackMoves(moves).map(squareOf);
  const rows = Array.from({ length: Math.ceil(squares.length / SQUARES_A_LINE) }, (_, row) =>
    squares.slice(row * SQUARES_A_LINE, (row + 1) * SQUARES_A_LINE).join(''),
  );
  return [
    text.shareTitle({ date }),
    `${'⭐'.repeat(stars)} ${text.outcome[status]({ count: squares.length })} · ${text.par({ par })}`.trim(),
    ...rows,
    ...(streak > 1 ? [`🔥 ${text.daysInARow({ count: streak })}`] : []),
  ].join('\n');
}
