/** The design tools in the core module: engine/api/core/studies.h. Rates and shares run from 0 to 1. */
import { type Answer, answerOf, BOTS, type Bot, type Tally, type WinningGame } from './bots.ts';
import type { Engine, Source } from './engine.ts';
import type { Subject } from './tables.ts';

/** A study yields after some tens of milliseconds, so run it in a worker. An engine holds one at a time. */
export type Study<Found> = Generator<{ progress: number; found: Found | null }, Found>;

/** Whose games, on which level. `seed` names the series of games, not a deal. */
export interface StudyInput {
  level: string;
  bot: Bot;
  seed: number;
}

export const KEEPABLE = ['moves', 'goals', 'board', 'stars', 'colors', 'rewards'] as const;
export type Keepable = (typeof KEEPABLE)[number];

/** One way in which a level differs from what it was. */
export interface Difference {
  kind:
    | 'moves'
    | 'amount'
    | 'addGoal'
    | 'addColor'
    | 'dropColor'
    | 'strengthen'
    | 'weaken'
    | 'add'
    | 'remove'
    | 'shift'
    | 'weight'
    | 'health'
    | 'reward';
  /** A goal's subject, a colour or an element. Empty for the moves. */
  subject: string;
  /** The moves, a goal's amount, a colour's weight, a foe's health, or the tokens that earn a reward. */
  from: number;
  to: number;
  cells: string[];
  /** Where a shifted element stood. */
  fromCells: string[];
}

/** A changed level, and the bot's win rate before and after. */
export interface Revision {
  level: string;
  differences: Difference[];
  /** The new stars, if they changed too. */
  stars: [two: number, three: number] | null;
  rateBefore: number;
  rate: number;
}

export interface Tuned extends Revision {
  /** Only a gentle change holds to what was kept, adds no goal, and keeps each element within a third. */
  way: 'gentle' | 'otherMoves' | 'unkept' | 'reshaped' | 'counted';
  /** Those behind `rate`. The search never saw them. */
  games: number;
  /** If not, this is the nearest level found. */
  reached: boolean;
  /** The subjects of the goals that decide nothing. */
  idleGoals: Subject[];
}

export interface Tuning extends Tuned {
  /** For the target, by the level as it was. 0 if no limit gives it. */
  movesNeeded: number;
  /** If the target was not reached: the larger changes that reach it. */
  choices: Tuned[];
}

export interface Suggestions {
  onTarget: boolean;
  /** Each is one edit, whose effect is more than chance. The nearest to the target comes first. */
  list: Revision[];
}

/** By cell, such as "b3": what clearing it adds to the win rate, or null if that cannot be told from chance. */
export type CellEffects = Record<string, number | null>;

export const DEAL_KINDS = ['cruel', 'typical', 'kind'] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

/** Over all deals, even of a level with a seed. Each kind of deal has the skilled bot's win rate with its seed. */
export interface Luck extends Record<DealKind, { seed: number; winRate: number }> {
  verdict: 'skill' | 'both' | 'luck' | 'alwaysWon' | 'neverWon';
  botRates: Record<Bot, number>;
  /** The expert's rate less the casual bot's. */
  gap: number;
  /** The skilled bot's rate on each of some deals, the lowest first. */
  dealRates: number[];
  /** Of the variance of its results, what the deal explains. */
  dealShare: number;
}

export interface Assessment {
  /** Of the wins, those that earn exactly one, two and three stars. */
  starShares: [number, number, number];
  /** With these, about half of the wins would earn two stars or more, and a fifth three. */
  fittedStars: [two: number, three: number];
  /** The positions of the goals that decide nothing. */
  idleGoals: number[];
}

/** Throws if the level or a number is bad. */
function* study<Found>(engine: Engine, name: `cf_begin_${string}`, ...values: (number | Source)[]): Study<Found> {
  answerOf(engine.ask(name, ...values));
  while (true) {
    const { done, progress, found } = engine.ask<{ done: boolean; progress: number; found: Found }>('cf_step_study');
    if (done) return found;
    yield { progress, found };
  }
}

export interface Aim extends StudyInput {
  target: number;
  kept: Keepable[];
}

function aimValues({ level, bot, seed, target, kept }: Aim): (number | Source)[] {
  const bits = KEEPABLE.reduce((sum, part, index) => sum + (kept.includes(part) ? 2 ** index : 0), 0);
  return [level, BOTS.indexOf(bot), seed, Math.round(target * 1000), bits];
}

/** Changes the level as little as it takes to reach the target. */
export const tuneLevel = (engine: Engine, aim: Aim): Study<Tuning> =>
  study(engine, 'cf_begin_tuning', ...aimValues(aim));

/** Its rates are those of the series' first 2,000 games, or the expert's 400. */
export const suggestEdits = (engine: Engine, aim: Aim): Study<Suggestions> =>
  study(engine, 'cf_begin_suggestions', ...aimValues(aim));

export function measureCells(engine: Engine, { level, bot, seed }: StudyInput): Study<CellEffects> {
  return study(engine, 'cf_begin_cell_effects', level, BOTS.indexOf(bot), seed);
}

export function measureLuck(engine: Engine, { level, seed }: Omit<StudyInput, 'bot'>): Study<Luck> {
  return study(engine, 'cf_begin_luck', level, seed);
}

/** Dealt with the seed that it gives, these moves lose the level. Null if the bot wins game after game. */
export function findLoss(engine: Engine, { level, bot, seed }: StudyInput): Study<Omit<WinningGame, 'stars'> | null> {
  return study(engine, 'cf_begin_finding_loss', level, BOTS.indexOf(bot), seed);
}

export function assess(engine: Engine, level: Source, tally: Tally): Answer<Assessment> {
  return engine.ask('cf_assess', level, JSON.stringify(tally));
}
