/** Endless's levels, from the core module: engine/api/core/endless.h and the generator. */
import { answerOf, type Bot } from './bots.ts';
import type { Engine } from './engine.ts';
import { generateLevel, type Ingredient, type Naming } from './generator.ts';

/** All that a level follows from. */
export interface EndlessOrder {
  seed: number;
  /** From 1. */
  number: number;
  /** The engine's figure, or -1 before the first result. */
  difficulty: number;
  among: string[];
}

export interface EndlessLevel extends EndlessOrder, Pick<Pace, 'ifWon' | 'ifLost'> {
  level: string;
  naming?: Naming;
}

interface Pace {
  difficulty: number;
  bot: Bot;
  winRate: number;
  ifWon: number;
  ifLost: number;
}

/** Blocks for as long as the generator does, so call it in a worker. */
export function makeEndlessLevel(core: Engine, order: EndlessOrder): EndlessLevel {
  const index = order.number - 1;
  const { bot, winRate, ifWon, ifLost } = core.ask<Pace>('cf_endless_pace', order.difficulty, index);
  const among = order.among as Ingredient[];
  const { level, naming } = answerOf(generateLevel(core, { seed: order.seed, index, bot, winRate, among }));
  return { ...order, level, naming, ifWon, ifLost };
}
