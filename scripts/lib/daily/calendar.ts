/** The daily calendar's files. docs/generator.md describes them. */
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const FIRST_MONTH = '2026-12';
/** A line for each published month, as `sha256sum` writes them. */
export const LEDGER = 'tests/fixtures/daily/published.txt';

/** That of the months that are made now. Results and links name it, so raise it if published months are made again. */
const EDITION = 2;

export interface DailyLevel {
  name: { en: string };
  board: string[];
  ground?: string[];
}

export interface Day {
  date: string;
  seed: number;
  par: number;
  level: DailyLevel;
}

/** `win` is moves with spaces between. */
export type MakeMonth = (dates: string[], earlier: Day[]) => (Day & { win: string })[];

/** A folder deeper than the campaign's levels, so that a shell's pattern for those takes in no month. */
export const monthFile = (month: string): string => `levels/daily/${month.slice(0, 4)}/${month}.json`;
const ledgerLine = (month: string, text: string): string =>
  `${createHash('sha256').update(text).digest('hex')}  ${monthFile(month)}`;

export function monthAt(position: number): string {
  const date = new Date(`${FIRST_MONTH}-01`);
  date.setUTCMonth(date.getUTCMonth() + position);
  return date.toISOString().slice(0, 7);
}

export function datesOf(month: string): string[] {
  return Array.from({ length: 31 }, (_, day) => new Date(Date.parse(`${month}-01`) + day * 86_400_000))
    .map((date) => date.toISOString().slice(0, 10))
    .filter((date) => date.startsWith(month));
}

/** The days of each month. Throws if a month is not as it was published. */
export function readPublished(root: string): Day[][] {
  const ledger = existsSync(join(root, LEDGER)) ? readFileSync(join(root, LEDGER), 'utf8') : '';
  return ledger
    .split('\n')
    .filter(Boolean)
    .map((line, position) => {
      const month = monthAt(position);
      const path = join(root, monthFile(month));
      const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
      if (line !== ledgerLine(month, text)) {
        throw new Error(`${monthFile(month)} is not as it was published. Players' results rest on it: restore it.`);
      }
      return JSON.parse(text).days;
    });
}

/** Gives the months that it added. */
export function extendCalendar(root: string, lastMonth: string, makeMonth: MakeMonth): string[] {
  const write = (file: string, text: string): void => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  };
  const months = readPublished(root);
  const added: string[] = [];
  for (let month = monthAt(months.length); month <= lastMonth; month = monthAt(months.length)) {
    if (existsSync(join(root, monthFile(month)))) {
      throw new Error(`${monthFile(month)} exists, but ${LEDGER} lacks it. Restore its line, or delete the file.`);
    }
    const days = makeMonth(datesOf(month), months.flat());
    const lines = days.map(({ date, seed, par, level }) => JSON.stringify({ date, seed, par, level }));
    const text = `{"version":1,"edition":${EDITION},"days":[\n${lines.join(',\n')}\n]}\n`;
    const wins = Object.fromEntries(days.map(({ date, win }) => [date, win]));
    write(`tests/fixtures/daily/${month}.json`, `${JSON.stringify({ version: 1, wins }, null, 2)}\n`);
    write(monthFile(month), text);
    appendFileSync(join(root, LEDGER), `${ledgerLine(month, text)}\n`);
    months.push(days);
    added.push(month);
  }
  return added;
}
