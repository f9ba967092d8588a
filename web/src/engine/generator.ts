/** The level generator in the core module: engine/api/core/generator.h. docs/generator.md says how it works. */
import { type Answer, BOTS, type Bot } from './bots.ts';
import type { Engine, Source } from './engine.ts';
import type { Element } from './tables.ts';

export type Ingredient = Element | 'ring' | 'combos' | 'foe';

/** The same order always gives the same level, and the one that `chainfall generate` gives. */
export interface Order {
  /** From 0.01 to 1. Absent: that of `like`, or else 0.6. */
  winRate?: number;
  /** Whose win rate. Absent: the skilled bot's. */
  bot?: Bot;
  /** Names a series of levels. */
  seed: number;
  /** A place in that series, from 0. Levels of one series take the pictures and ideas in turn, so none repeats soon. */
  index?: number;
  /** The level has these elements and no others. Of more than three that lie on the board, it has three. */
  with?: readonly Ingredient[];
  /** Without `with`: the level has one or two of these, or now and then none. Absent: any. */
  among?: readonly Ingredient[];
  /** Absent: 10 to 35, as suits the board, or those of `like`. */
  moves?: number;
  /** A level to make a variation of. `with` adds elements to it, and `among` is not read. */
  like?: Source;
}

/** Keys of the catalogs: engine/chain/design/naming.h. */
export interface Naming {
  picture: string;
  about: string;
  wording: number;
}

export interface Generated {
  /** Canonical but minified JSON, with no seed. Only a variation has a name: `named` gives the others theirs. */
  level: string;
  /** Absent for a variation. */
  naming?: Naming;
  /** The bot's, in the games that the level was fitted on. */
  winRate: number;
  /** False if the target was out of reach, and this is the nearest level found. */
  onTarget: boolean;
  /** False if no level was found that passes the quality check. */
  isSound: boolean;
}

/** Blocks for about half a second, and far longer with the expert bot, so call it in a worker. */
export function generateLevel(engine: Engine, order: Order): Answer<Generated> {
  const { winRate = 0, bot = 'skilled', seed, index = 0, moves = 0, like = '' } = order;
  const elements = order.with?.length ? order.with : order.among;
  const exact = Boolean(order.with?.length);
  const names = elements?.join(',') ?? '*';
  const perThousand = Math.round(winRate * 1000);
  return engine.ask('cf_generate', seed, index, perThousand, BOTS.indexOf(bot), moves, names, exact, like);
}

/** Whether their boards are too near for both to be in a generated pack. */
export function levelsAlike(engine: Engine, first: Source, second: Source): boolean {
  return engine.exported('cf_levels_alike')(first, second) !== 0;
}
