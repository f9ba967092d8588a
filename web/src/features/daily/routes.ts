import type { Day } from './days.ts';

export const CALENDAR_ROUTE = 'calendar';

/** `result` is a friend's, as their link had it. */
export const dayRoute = (day: Day, result?: string): string => `daily=${day}${result ? `&result=${result}` : ''}`;

export const watchRoute = (day: Day, result: string): string => `watch=${day}&result=${result}`;

/** Takes either kind, or a bare `daily`, which names no day. */
export function readDayRoute(route: string): { day?: string; result?: string } {
  const [, day, result] = /^\w+(?:=([^&]*))?(?:&result=([^&]*))?/.exec(route) ?? [];
  return { day, result };
}
