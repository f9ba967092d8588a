/** A streak is of days in a row that were played to a result in their time, won or lost. */

import { addDays, type Day, earliestOpenDay, localDay } from './days.ts';
import { type DailyAttempt, isFinished } from './records.ts';

export const isInStreak = (attempt: DailyAttempt | undefined): boolean => isFinished(attempt) && !attempt.late;

/** It is worked out from the results each time, so a wrong clock can hide it, but never end it. */
export function streaks(attempts: ReadonlyMap<Day, DailyAttempt>, now = new Date()): { current: number; best: number } {
  const runs: { first: Day; last: Day; length: number }[] = [];
  for (const day of [...attempts.keys()].filter((played) => isInStreak(attempts.get(played))).sort()) {
    const run = runs.at(-1);
    if (run && addDays(run.last, 1) === day) Object.assign(run, { last: day, length: run.length + 1 });
    else runs.push({ first: day, last: day, length: 1 });
  }
  // A run lives for as long as the day after it can still be played in time.
  const live = runs.findLast(({ first, last }) => first <= localDay(now) && addDays(last, 1) >= earliestOpenDay(now));
  return { current: live?.length ?? 0, best: Math.max(0, ...runs.map(({ length }) => length)) };
}
