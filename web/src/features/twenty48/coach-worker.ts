/** 2048's bot, off the main thread. No other worker downloads its network. */
import { expose } from 'comlink';
import networkUrl from '../../../../engine/twenty48/learned/network.bin?url';
import { downloadBytes } from '../../engine/download.ts';
import { loadCore } from '../../engine/load-core.ts';
import {
  loadNetwork,
  type MoveReview,
  reviewMoves,
  type Twenty48Board,
  type Weighing,
  weighMoves,
} from '../../engine/twenty48.ts';

const ready = Promise.all([loadCore(), downloadBytes(networkUrl)]).then(([core, network]) => {
  const [problem] = loadNetwork(core, network);
  if (problem) throw new Error(problem.message);
  return core;
});
// A failure is reported to whoever asks, which may be later than it happens.
ready.catch(() => undefined);

const coach = {
  weigh: async (board: Twenty48Board): Promise<Weighing | null> => weighMoves(await ready, board).weighing,
  review: async (save: string, first: number, end: number): Promise<MoveReview[]> =>
    reviewMoves(await ready, save, first, end).moves,
};

export type Coach = typeof coach;

expose(coach);
