import type { Engine } from '../../engine/engine.ts';
import { unpackMoves } from '../../engine/formats.ts';
import type { Day } from './days.ts';
import type { DailyAttempt } from './records.ts';
import { dayText, outcomeText, strings } from './strings.ts';

/** Tells how long a chain was, and neither its colour nor its place. */
function squareOf(move: string): string {
  const cells = move.split('-').length;
  if (cells === 1) return '💥';
  return cells < 6 ? '⬜' : cells < 10 ? '🟧' : '🟪';
}

export function shareText(engine: Engine, day: Day, attempt: DailyAttempt, streak: number): string {
  const text = strings();
  const squares = (unpackMoves(engine, attempt.moves) ?? []).map(squareOf).join('');
  return [
    text.shareTitle({ date: dayText(day, { dateStyle: 'medium' }) }),
    `${'⭐'.repeat(attempt.stars)} ${outcomeText(attempt)} · ${text.par(attempt)}`.trim(),
    ...(squares.match(/.{1,10}/gu) ?? []),
    ...(streak > 1 ? [`🔥 ${text.daysInARow({ count: streak })}`] : []),
  ].join('\n');
}
