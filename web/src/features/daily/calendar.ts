/** The published calendar: levels/daily/, fetched a month at a time. */
import { STALL_MILLISECONDS } from '../../engine/download.ts';
import { THEMES } from '../../engine/tables.ts';
import { type Day, dateOf, daysOf, monthOf, publishedDay } from './days.ts';

export interface DailyLevel {
  day: Day;
  /** Its JSON, with the day's deal as its seed. */
  level: string;
  seed: number;
  /** The level's limit. */
  moves: number;
  /** In moves made. The HUD counts those that are left, so it is shown as `moves - par`. */
  par: number;
  /** 1, or more if the day was made again while it was still far ahead. */
  edition: number;
}

const files = import.meta.glob<string>('../../../../levels/daily/????/????-??.json', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});
const urls = new Map(Object.entries(files).map(([path, url]) => [path.slice(-12, -5), url]));
const months = [...urls.keys()].sort();

export const FIRST_DAY: Day = `${months[0]}-01`;

export const themeOf = (day: Day): string | undefined => THEMES[dateOf(day) % THEMES.length];

/** Rejects if its month cannot be downloaded. */
export async function fetchDay(day: Day): Promise<DailyLevel> {
  const published = publishedDay(day, FIRST_DAY, daysOf(months.at(-1) ?? '').at(-1) ?? FIRST_DAY);
  const reply = await fetch(urls.get(monthOf(published)) ?? '', { signal: AbortSignal.timeout(STALL_MILLISECONDS) });
  const { days, edition = 1 } = await reply.json();
  const { level, seed, par } = days[dateOf(published) - 1];
  return { day, level: JSON.stringify({ ...level, seed }), seed, moves: level.moves, par, edition };
}
