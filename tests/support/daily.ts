import { readFileSync } from 'node:fs';
import { monthFile } from '../../scripts/lib/daily/calendar.ts';

const read = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

export function publishedOn(day: string) {
  const { days, edition = 1 } = read(monthFile(day.slice(0, 7)));
  const { level, seed, par } = days[Number(day.slice(8)) - 1];
  return { day, level: JSON.stringify(level), seed, par, edition };
}

export const winOn = (day: string): string[] =>
  read(`tests/fixtures/daily/${day.slice(0, 7)}.json`).wins[day].split(' ');
