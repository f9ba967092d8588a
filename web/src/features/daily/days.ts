/** Days as `2027-01-15`. They are counted in UTC, where none is longer or shorter, and never from a time of day. */

export type Day = string;
/** As `2027-01`. */
export type Month = string;

const DAY_MILLISECONDS = 86_400_000;
/** The last time zone to end a day is this far behind UTC. */
const LAST_ZONE_MILLISECONDS = 12 * 3_600_000;

const dayAt = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: Day, count: number): Day => dayAt(Date.parse(day) + count * DAY_MILLISECONDS);

const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MILLISECONDS;

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** By the player's own calendar. */
export const localDay = (now = new Date()): Day => dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** The earliest day that has not ended everywhere on Earth. A flight over the date line skips no day before it. */
export const earliestOpenDay = (now = new Date()): Day => dayAt(now.getTime() - LAST_ZONE_MILLISECONDS);

/** From 0 on Monday. */
export const weekdayOf = (day: Day): number => (new Date(day).getUTCDay() + 6) % 7;

interface WeekAware {
  getWeekInfo?(): { firstDay: number };
  weekInfo?: { firstDay: number };
}

/** The weekday on which a locale's weeks begin. Monday in a browser that does not tell. */
export function firstWeekday(tag: string): number {
  const locale = new Intl.Locale(tag) as WeekAware;
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
}

export const monthOf = (day: Day): Month => day.slice(0, 7);

export const dateOf = (day: Day): number => Number(day.slice(8));

export function addMonths(month: Month, count: number): Month {
  const first = new Date(`${month}-01`);
  return monthOf(dayAt(first.setUTCMonth(first.getUTCMonth() + count)));
}

export function daysOf(month: Month): Day[] {
  const first = `${month}-01`;
  return Array.from({ length: daysBetween(first, `${addMonths(month, 1)}-01`) }, (_, index) => addDays(first, index));
}

/** The day of the published calendar that `day` plays. Outside it, it repeats by whole weeks: Monday stays easy. */
export function publishedDay(day: Day, first: Day, last: Day): Day {
  if (day >= first && day <= last) return day;
  const cycle = Math.floor((daysBetween(first, last) + 1) / 7) * 7;
  return addDays(first, ((daysBetween(first, day) % cycle) + cycle) % cycle);
}
