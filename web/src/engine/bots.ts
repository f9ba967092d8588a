/** Chain's bots and simulator in the core module: engine/api/core/bots.h. */
import { type Engine, json, type Source } from './engine.ts';
import type { Problem } from './formats.ts';

export const BOTS = ['casual', 'skilled', 'expert'] as const;
export type Bot = (typeof BOTS)[number];

/** The answer, or what is wrong with the input. */
export type Answer<Value> = { value: Value; problems?: undefined } | { value?: undefined; problems: Problem[] };

/** For input that is known to be good: it throws at a problem. */
export function answerOf<Value>({ value, problems }: Answer<Value>): Value {
  if (problems) throw new Error(problems[0]?.message);
  return value;
}

/** Games `first` to `first + count - 1` of the series that `seed` names. */
export interface Batch {
  bot: Bot;
  seed: number;
  first: number;
  count: number;
  /** Play on past the level's move limit, up to 200 moves, to learn the win rate at every limit. */
  curve: boolean;
}

/**
 * Counts that add up: any split of a series into batches merges to the same tally. Wins are those at the level's own
 * move limit, with or without `curve`. The other fields (engine/chain/bots/tally.h) are read through `summarize`.
 */
export interface Tally {
  games: number;
  wins: number;
  movesPlayed: number;
  /** The first of the games won in the fewest moves, within the level's limit. */
  best: { game: number; moves: number } | null;
}

/** Rates and shares run from 0 to 1. */
export interface Summary {
  games: number;
  wins: number;
  losses: number;
  winRate: number;
  /** Wilson's 95% interval of the win rate. */
  interval: [low: number, high: number];
  /** The level has a seed, so only the bot's choices varied. */
  thisDealOnly: boolean;
  /** The win rate at each move limit from 1 to the highest that these games answer for: `curve[limit - 1]`. */
  curve: number[];
  /** By goal, in the level's order: the losses that left it unmet. */
  goalFailures: number[];
  /** Losses in which no goal lacked more than a tenth of its target, rounded up. */
  nearMisses: number;
  /** Losses because no chain could be made. */
  stuck: number;
  /** `heat[row][column]`: the share of the losses that left an obstacle, moss, a cage or an acorn there. */
  heat: number[][];
}

/** Dealt with `seed`, these moves win the level. */
export interface WinningGame {
  seed: number;
  moves: string[];
  stars: number;
}

/** Blocks until the batch is done, so call it in a worker. */
export function simulate(engine: Engine, level: Source, batch: Batch): Answer<Tally> {
  const { bot, seed, first, count, curve } = batch;
  return engine.ask('cf_simulate', level, BOTS.indexOf(bot), seed, first, count, curve);
}

/** The sum of two tallies of one level, bot and seed. */
export function mergeTallies(engine: Engine, a: Tally, b: Tally): Tally {
  return answerOf(engine.ask('cf_merge_tallies', JSON.stringify(a), JSON.stringify(b)));
}

export function summarize(engine: Engine, level: Source, tally: Tally): Answer<Summary> {
  return engine.ask('cf_summarize', level, JSON.stringify(tally));
}

type SeriesGame = { bot: Bot; seed: number; game: number };

/** Plays one game of a series again, such as `tally.best.game`. Null if the bot does not win it. */
export function winningGame(engine: Engine, level: Source, which: SeriesGame): Answer<WinningGame | null> {
  return engine.ask('cf_winning_game', level, BOTS.indexOf(which.bot), which.seed, which.game);
}

/** A good chain, such as "a1-b2-b3", for a saved game, which carries its level. Null if the game is over. */
export const hint = json<Answer<string | null>, [savedGame: Source]>('cf_hint');
