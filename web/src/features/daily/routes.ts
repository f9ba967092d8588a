import type { Route } from '../../kit/feature.ts';
import type { Day } from './days.ts';

export const CALENDAR_ROUTE = 'calendar';

export interface DayPlace {
  /** As it was written, so perhaps no real date. Absent for today. */
  day?: Day;
  /** A friend's, as their link had it. */
  result?: string;
  /** Their game is to be watched. */
  watch?: boolean;
}

export const dayRoute: Route<DayPlace> = {
  read(text, link) {
    const [, kind, day, result] = /^(\w+)(?:=([^&]*))?(?:&result=([^&]*))?/.exec(text) ?? [];
    const watch = kind === 'watch' && day !== undefined;
    return watch || link.kind === 'daily' ? { day, result, watch } : undefined;
  },
  write: ({ day, result, watch }) =>
    `${watch ? 'watch' : 'daily'}${day ? `=${day}` : ''}${result ? `&result=${result}` : ''}`,
};
