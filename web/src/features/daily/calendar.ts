/** The published calendar: levels/daily/, fetched a month at a time. */
import type { LevelJson } from '../../engine/formats.ts';
import { THEMES } from '../../engine/tables.ts';
import { type Day, dateOf } from './days.ts';
import { publishedMonths } from './published.ts';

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

type PublishedDay = { level: LevelJson; seed: number; par: number };

const files = import.meta.glob<string>('../../../../levels/daily/????/????-??.json', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});
const months = publishedMonths<{ days: PublishedDay[]; edition?: number }>(files);

export const FIRST_DAY = months.first;

export const themeOf = (day: Day): string | undefined => THEMES[dateOf(day) % THEMES.length];

/** Rejects if its month cannot be downloaded. */
export async function fetchDay(day: Day): Promise<DailyLevel> {
  const [{ days, edition = 1 }, index] = await months.fetch(day);
  const { level, seed, par } = days[index] as PublishedDay;
  return { day, level: JSON.stringify({ ...level, seed }), seed, moves: level.moves, par, edition };
}
