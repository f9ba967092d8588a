/** What the journal works out from the records of the modes. */
import { type Day, daysOf, type Month, monthOf } from '../daily/days.ts';
import { type DailyAttempt, dailies } from '../daily/records.ts';
import { endlessRun, pastDifficulties, ratingOf } from '../endless/records.ts';
import { games } from '../games/records.ts';
import { featsOnRecord } from './feats.ts';
import { bestMoves, bestTiles, MEASURES, type Measure, reviews } from './records.ts';
import { award } from './scribe.ts';

/** The outermost bars also hold whatever lies beyond them. */
export const PAR_REACH = 4;
/** The wins in a month that earn each medal, the best first. */
export const MEDALS = { gold: 20, silver: 10, bronze: 1 };

export type Metal = keyof typeof MEDALS;

const dailyWins = (): [Day, DailyAttempt][] => dailies.entries().filter(([, { status }]) => status === 'won');

/** How many daily wins took each number of moves more than par, from `-PAR_REACH` up. */
export function winsAgainstPar(): number[] {
  const gaps = dailyWins().map(([, { made, par }]) => Math.max(-PAR_REACH, Math.min(PAR_REACH, made - par)));
  return Array.from({ length: 2 * PAR_REACH + 1 }, (_, at) => gaps.filter((gap) => gap === at - PAR_REACH).length);
}

export interface MonthWon {
  month: Month;
  /** Whether each of its days was won. */
  days: boolean[];
  wins: number;
  metal?: Metal;
}

/** The `present` month and each one with a win, the latest first. */
export function monthsWon(present: Month): MonthWon[] {
  const won = new Set(dailyWins().map(([day]) => day));
  const months = [...new Set([present, ...[...won].map(monthOf)])].sort().reverse();
  return months.map((month) => {
    const days = daysOf(month).map((day) => won.has(day));
    const wins = days.filter(Boolean).length;
    return { month, days, wins, metal: (Object.keys(MEDALS) as Metal[]).find((metal) => wins >= MEDALS[metal]) };
  });
}

/** Of the series in play, the earliest first. One that began before ratings were kept still has its present one. */
export function ratingHistory(): number[] {
  const run = endlessRun();
  if (!run?.played) return [];
  const past = pastDifficulties.entries([run.seed]).filter(([[, number]]) => number < run.played);
  past.sort(([[, a]], [[, b]]) => a - b);
  return [...past.map(([, difficulty]) => difficulty), run.difficulty].map(ratingOf);
}

/** The measures that each best move holds. One move is often both the longest and the biggest. */
export function bestMoveTitles(): [Measure, ...Measure[]][] {
  const held = MEASURES.filter((measure) => bestMoves.get(measure)?.size);
  const [longest, biggest] = held.map((measure) => bestMoves.get(measure)?.moment?.save);
  return longest !== undefined && longest === biggest ? [[...MEASURES]] : held.map((measure) => [measure]);
}

/** In moves, the earliest first. */
export function reviewedGames(): { skill: number; luck: number }[] {
  const all = reviews.entries().sort(([, a], [, b]) => a.time - b.time);
  return all.map(([, { skill, luck }]) => ({ skill: skill / 10, luck: luck / 10 }));
}

/** 0 for a game that the bot has had a hand in, or that is damaged. */
function ownTileIn(save: string): number {
  try {
    const { botFrom, position } = JSON.parse(save);
    return botFrom === undefined && Number.isSafeInteger(position.maxTile) ? position.maxTile : 0;
  } catch {
    return 0;
  }
}

/** Reads all that the journal shows, and enters what older records have earned. */
export async function openBooks(): Promise<void> {
  await Promise.all([bestMoves, reviews, pastDifficulties, games].map((kind) => kind.load()));
  const tiles = games
    .entries()
    .map(([[{ game }], { save, moves }]) => (game === '2048' && moves ? ownTileIn(save) : 0));
  if (tiles.some((tile) => tile > 0)) void bestTiles.add(null, Math.max(...tiles));
  award(featsOnRecord());
}
