/** Chain's bots and simulator in the core module: engine/api/core/bots.h. */
import type { Engine, Source } from './engine.ts';
import type { Problem } from './formats.ts';

export const BOTS = ['casual', 'skilled', 'expert'] as const;
export type Bot = (typeof BOTS)[number];

/** The answer, or what is wrong with the input. */
export type Answer<Value> = { value: Value; problems?: undefined } | { value?: undefined; problems: Problem[] };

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
 * Counts that add up: any split of a series into batches merges to the same tally.
 * Wins and losses are those at the level's own move limit, with or without `curve`.
 */
export interface Tally {
  games: number;
  wins: number;
  movesPlayed: number;
  /** Losses in which no goal lacked more than a tenth of its target, rounded up. */
  nearMisses: number;
  /** Losses because no chain could be made. */
  stuck: number;
  /** By number of moves, 0 to 200: the games won in exactly that many. */
  winsByMoves: number[];
  /** By goal, in the level's order, padded to four: the losses that left it unmet. */
  goalFailures: number[];
  /** By goal, likewise: the wins whose last move met it, and over all wins the moves made after it was met. */
  goalsMetLast: number[];
  goalSlack: number[];
  /** By `row * 8 + column`: the losses that left an obstacle, moss, a cage or an acorn there. `Summary.heat` is easier to draw. */
  obstaclesLeft: number[];
  /** The highest move limit that these games answer for. */
  horizon: number;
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
  /** The win rate at each move limit from 1 to the tally's horizon: `curve[limit - 1]`. */
  curve: number[];
  /** By goal, in the level's order: the losses that left it unmet. */
  goalFailures: number[];
  nearMisses: number;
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
  const { value, problems } = engine.ask<Answer<Tally>>('cf_merge_tallies', JSON.stringify(a), JSON.stringify(b));
  if (problems) throw new Error(problems[0]?.message);
  return value;
}

export function summarize(engine: Engine, level: Source, tally: Tally): Answer<Summary> {
  return engine.ask('cf_summarize', level, JSON.stringify(tally));
}

/** Plays one game of a series again, such as `tally.best.game`. Null if the bot does not win it. */
export function winningGame(
  engine: Engine,
  level: Source,
  which: { bot: Bot; seed: number; game: number },
): Answer<WinningGame | null> {
  return engine.ask('cf_winning_game', level, BOTS.indexOf(which.bot), which.seed, which.game);
}

/** A good chain, such as "a1-b2-b3", for a saved game, which carries its level. Null if the game is over. */
export function hint(engine: Engine, savedGame: Source): Answer<string | null> {
  return engine.ask('cf_hint', savedGame);
}
