/** A streak is of days in a row that were played to a result in their time, won or lost. */
import { addDays, type Day, earliestOpenDay, localDay } from './days.ts';
import { allAttempts, attemptOn, isFinished } from './records.ts';

export const isInStreak = (day: Day): boolean => isFinished(attemptOn(day)) && !attemptOn(day)?.late;

/** It is worked out from the results each time, so a wrong clock can hide it, but never end it. */
export function streaks(now = new Date()): { current: number; best: number } {
  const lengthAt = new Map<Day, number>();
  for (const day of [...allAttempts().keys()].filter(isInStreak).sort()) {
    lengthAt.set(day, (lengthAt.get(addDays(day, -1)) ?? 0) + 1);
  }
  // A run that has begun lives for as long as the day after it can still be played in time.
  const isLive = ([last, length]: [Day, number]): boolean =>
    addDays(last, 1 - length) <= localDay(now) && addDays(last, 1) >= earliestOpenDay(now);
  return { current: [...lengthAt].findLast(isLive)?.[1] ?? 0, best: Math.max(0, ...lengthAt.values()) };
}
