/** What a worker does. */
import type { Batch, Bot, Engine, Order, Tally } from '#game/engine';
import * as engine from '#game/engine';

/**
 * A job is any function of the engine that takes the core and one input. A long one is a generator: it works in steps
 * of a few seconds at most, and what it yields is its progress.
 */
export const JOBS = {
  ...engine,
  generate: (core: Engine, order: Order) => engine.answerOf(engine.generateLevel(core, order)),

  simulate(core: Engine, { level, batch }: { level: string; batch: Batch }): { tally: Tally; milliseconds: number } {
    const start = performance.now();
    return { tally: engine.answerOf(engine.simulate(core, level, batch)), milliseconds: performance.now() - start };
  },

  winningGame: (core: Engine, { level, ...which }: { level: string; bot: Bot; seed: number; game: number }) =>
    engine.answerOf(engine.winningGame(core, level, which)),
};

export type InputOf<Job> = Job extends (core: Engine, input: infer Input) => unknown ? Input : never;
type OutputOf<Job> = Job extends (core: Engine, input: never) => infer Output ? Output : never;
export type ResultOf<Job> = OutputOf<Job> extends Generator<unknown, infer Result> ? Result : Awaited<OutputOf<Job>>;
export type ProgressOf<Job> = OutputOf<Job> extends Generator<infer Progress> ? Progress : never;

/** A worker as the page sees it. It has one job at a time, and `next` is for one that is not done. */
export interface Runner {
  begin(name: string, input: unknown): Promise<IteratorResult<unknown>>;
  next(): Promise<IteratorResult<unknown>>;
}

export function runnerOf(jobs: object, starting: Promise<Engine>): Runner {
  let steps: Generator;
  return {
    async begin(name, input) {
      const value = await Reflect.get(jobs, name)(await starting, input);
      steps = value;
      return value?.[Symbol.toStringTag] === 'Generator' ? steps.next() : { done: true, value };
    },
    next: async () => steps.next(),
  };
}
