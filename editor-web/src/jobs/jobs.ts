/**
 * All that a worker can be asked to do. A job takes the core and one input. A long one is a generator: it works in
 * steps of a few seconds at most, and what it yields is its progress.
 */
import {
  type Answer,
  type Batch,
  type Bot,
  type Engine,
  findLoss,
  generateLevel,
  generateRiddle,
  gradeRiddle,
  measureCells,
  measureLuck,
  type Order,
  repairRiddle,
  simulate,
  solveRiddle,
  suggestEdits,
  type Tally,
  tuneLevel,
  winningGame,
} from '#game/engine';

function answerOf<Value>({ value, problems }: Answer<Value>): Value {
  if (problems) throw new Error(problems[0]?.message);
  return value;
}

export const JOBS = {
  generate: (engine: Engine, order: Order) => answerOf(generateLevel(engine, order)),

  simulate(engine: Engine, { level, batch }: { level: string; batch: Batch }): { tally: Tally; milliseconds: number } {
    const start = performance.now();
    return { tally: answerOf(simulate(engine, level, batch)), milliseconds: performance.now() - start };
  },

  winningGame: (engine: Engine, { level, ...which }: { level: string; bot: Bot; seed: number; game: number }) =>
    answerOf(winningGame(engine, level, which)),

  tuneLevel,
  suggestEdits,
  measureCells,
  measureLuck,
  findLoss,
  generateRiddle,
  solveRiddle,
  gradeRiddle,
  repairRiddle,
};
