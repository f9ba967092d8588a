import type { Engine } from '../../engine/engine.ts';
import { unpackMoves } from '../../engine/formats.ts';
import type { Day } from './days.ts';
import { type DailyAttempt, isUnaided } from './records.ts';
import { dayText, outcomeText, strings } from './strings.ts';

/** Tells how long a chain was, and neither its colour nor its place. */
function squareOf(move: string): string {
  const cells = move.split('-').length;
  if (cells === 1) return '💥';
  return cells < 6 ? '⬜' : cells < 10 ? '🟧' : '🟪';
}

/** In moves left, as the HUD counts, which takes the level's `limit`. */
function resultLine(attempt: DailyAttempt, limit?: number): string {
  const { wonWith, par } = strings();
  if (limit === undefined) return outcomeText(attempt);
  const outcome = attempt.status === 'won' ? wonWith({ left: limit - attempt.made }) : outcomeText(attempt);
  return `${outcome} · ${par({ left: limit - attempt.par })}`;
}

export function shareText(engine: Engine, day: Day, attempt: DailyAttempt, streak: number, limit?: number): string {
  const text = strings();
  const squares = (unpackMoves(engine, attempt.moves) ?? []).map(squareOf).join('');
  return [
    text.shareTitle({ date: dayText(day, { dateStyle: 'medium' }) }),
    `${'⭐'.repeat(attempt.stars)} ${resultLine(attempt, limit)}`.trim(),
    ...(isUnaided(attempt) ? [`🧠 ${text.unaided}`] : []),
    ...(squares.match(/.{1,10}/gu) ?? []),
    ...(streak > 1 ? [`🔥 ${text.daysInARow({ count: streak })}`] : []),
  ].join('\n');
}
