import { downloadJson } from '../../engine/download.ts';
import { type Day, dateOf, daysOf, monthOf, publishedDay } from './days.ts';

/** A calendar that is published a month to a file. `files` has their addresses, by paths that end in `2027-01.json`. */
export function publishedMonths<Json>(files: Record<string, string>) {
  const urls = new Map(Object.entries(files).map(([path, url]) => [path.slice(-12, -5), url]));
  const months = [...urls.keys()].sort();
  const first: Day = `${months[0]}-01`;
  return {
    first,
    /** The month that `day` plays from, and the day's index in it. Rejects if that cannot be downloaded. */
    async fetch(day: Day): Promise<[month: Json, index: number]> {
      const published = publishedDay(day, first, daysOf(months.at(-1) ?? '').at(-1) ?? first);
      return [await downloadJson<Json>(urls.get(monthOf(published)) ?? ''), dateOf(published) - 1];
    },
  };
}
