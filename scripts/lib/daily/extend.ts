/** `scripts/daily`: gives each new day a level, a fair deal, a par and a win. */
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { type DailyLevel, type Day, extendCalendar, FIRST_MONTH, type MakeMonth } from './calendar.ts';

const ROOT = resolve(import.meta.dirname, '../../..');
/** The skilled bot's win rate in percent, from Sunday to Saturday. */
const TARGETS = [50, 97, 93, 88, 80, 72, 62];
const SERIES = 20261201;
const LOWEST_PAR = 7;
const DEALS = 15;
const GAMES_ON_DEAL = 80;
const GAMES_ON_FINALIST = 250;

/** What is used of a line of `chainfall simulate --json --curve --best`. */
interface Simulation {
  winRate: number;
  movesPlayed: number;
  curve: number[];
  best: { moves: string[] } | null;
}

const [lastMonth = FIRST_MONTH, threads] = process.argv.slice(2);

function chainfall(command: string, options: Record<string, string | number | true>, input?: string): string {
  const flags = Object.entries<string | number | true>({ ...options, ...(threads && { threads }) }).map(
    ([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`),
  );
  const call = [command, ...(input ? ['-'] : []), ...flags];
  return execFileSync(join(ROOT, 'build/native/chainfall'), call, { input, encoding: 'utf8' });
}

const dayNumber = (date: string): number => (Date.parse(date) - Date.parse(`${FIRST_MONTH}-01`)) / 86_400_000;
const shapeOf = ({ board, ground }: DailyLevel): string => `${board.join().replace(/[rgbyp]/g, '.')} ${ground ?? ''}`;

/** A day's number is its level's place in the generator's series, so the pictures take turns across the months. */
function generate(date: string, count: number, seed: number): DailyLevel[] {
  const firstWeekday = new Date(`${FIRST_MONTH}-01`).getUTCDay();
  const target = TARGETS.map((_, place) => TARGETS[(firstWeekday + place) % 7]).join();
  return JSON.parse(chainfall('generate', { first: dayNumber(date) + 1, count, target, seed })).levels;
}

function playDeals(level: DailyLevel, seeds: number[], options: Record<string, number | true>) {
  const pack = JSON.stringify({ version: 3, levels: seeds.map((seed) => ({ ...level, seed })) });
  return chainfall('simulate', { ...options, json: true }, pack)
    .trim()
    .split('\n')
    .map((line, place) => ({ ...(JSON.parse(line) as Simulation), seed: seeds[place] ?? 0 }));
}

/** Of the three deals around the median, the one that stays nearest to it in fresh games. */
function dealDay(date: string, level: DailyLevel): Day & { win: string } {
  const seeds = Array.from({ length: DEALS }, (_, deal) => dayNumber(date) * DEALS + deal + 1);
  const deals = playDeals(level, seeds, { games: GAMES_ON_DEAL, seed: 1 });
  deals.sort((a, b) => a.winRate - b.winRate || b.movesPlayed - a.movesPlayed);
  const middle = deals.slice((DEALS >> 1) - 1, (DEALS >> 1) + 2);
  const gapOf = ({ winRate }: Simulation): number => Math.abs(winRate - (middle[1]?.winRate ?? 0));
  const [fairest] = playDeals(
    level,
    middle.map(({ seed }) => seed),
    { games: GAMES_ON_FINALIST, seed: 2, curve: true, best: true },
  ).sort((a, b) => gapOf(a) - gapOf(b));
  if (!fairest?.best) throw new Error(`The bot never wins the middling deals of ${date}.`);
  const par = fairest.curve.findIndex((rate) => rate >= fairest.winRate / 2) + 1;
  return { date, seed: fairest.seed, par, level, win: fairest.best.moves.join(' ') };
}

const makeMonth: MakeMonth = (dates, earlier) => {
  const [first = ''] = dates;
  const taken = new Set(earlier.flatMap(({ level }) => [level.name.en, shapeOf(level)]));
  const proposed = generate(first, dates.length, SERIES);
  console.log(first.slice(0, 7));
  return dates.map((date, place) => {
    for (let series = SERIES; ; series++) {
      const level = series === SERIES ? proposed[place] : generate(date, 1, series)[0];
      if (!level || taken.has(level.name.en) || taken.has(shapeOf(level))) continue;
      const day = dealDay(date, level);
      if (day.par < LOWEST_PAR) continue;
      taken.add(level.name.en).add(shapeOf(level));
      return day;
    }
  });
};

try {
  const added = extendCalendar(ROOT, lastMonth, makeMonth);
  console.log(added.length > 0 ? `Added ${added[0]} to ${added.at(-1)}.` : `The calendar has ${lastMonth} already.`);
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exit(1);
}
