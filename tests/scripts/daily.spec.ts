import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { extendCalendar, LEDGER, type MakeMonth, monthFile, readPublished } from '../../scripts/lib/daily/calendar.ts';

const withPar =
  (par: number): MakeMonth =>
  (dates) =>
    dates.map((date) => ({ date, seed: 1, par, level: { name: { en: date }, board: [] }, win: 'a1' }));

test('no published day has changed', () => {
  const files = readdirSync('levels/daily', { recursive: true }).filter((name) => `${name}`.endsWith('.json'));
  expect(readPublished('.')).toHaveLength(files.length);
  // The ledger could be rewritten along with a month, so its first lines are pinned here.
  const lines = readFileSync(LEDGER, 'utf8').split('\n').slice(0, 25);
  expect(createHash('sha256').update(lines.join('\n')).digest('hex')).toBe(
    'c2aa680163dbb86ff3b6cb44b3931e4e0fd53f830942ef32f5faaca041882bf5',
  );
});

test('extending the calendar only appends, and stops at a month that was changed', () => {
  const root = test.info().outputPath();
  expect(extendCalendar(root, '2027-01', withPar(10))).toEqual(['2026-12', '2027-01']);
  expect(extendCalendar(root, '2026-12', withPar(11))).toEqual([]);
  expect(extendCalendar(root, '2027-02', withPar(12))).toEqual(['2027-02']);
  expect(readPublished(root).map((days) => [days.length, days.at(-1)?.date, days[0]?.par])).toEqual([
    [31, '2026-12-31', 10],
    [31, '2027-01-31', 10],
    [28, '2027-02-28', 12],
  ]);

  const january = join(root, monthFile('2027-01'));
  writeFileSync(january, readFileSync(january, 'utf8').replace('"par":10', '"par":9'));
  expect(() => extendCalendar(root, '2027-03', withPar(13))).toThrow('2027-01.json is not as it was published');
  rmSync(join(root, LEDGER));
  expect(() => extendCalendar(root, '2027-03', withPar(13))).toThrow('2026-12.json exists');
});
