/** The solver, off the main thread: a designer's large riddle may take it seconds. */
import { expose } from 'comlink';
import { loadCore } from '../../engine/load-core.ts';
import { type RiddleHint, riddleHint } from '../../engine/riddles.ts';

const solver = {
  hint: async (level: string, moves: string[]): Promise<RiddleHint> => riddleHint(await loadCore(), level, moves),
};

export type Solver = typeof solver;

expose(solver);
