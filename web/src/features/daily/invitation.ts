/** What the map's dock says of today's level. */

import { dateOf, localDay } from './days.ts';
import { allAttempts, isFinished } from './records.ts';
import { dayRoute } from './routes.ts';
import { streaks } from './streak.ts';

export interface Invitation {
  date: number;
  streak: number;
  /** Absent once today has its result. */
  route?: string;
}

export function invitation(): Invitation {
  const today = localDay();
  const attempts = allAttempts();
  return {
    date: dateOf(today),
    streak: streaks(attempts).current,
    route: isFinished(attempts.get(today)) ? undefined : dayRoute(today),
  };
}
