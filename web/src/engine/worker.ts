/** The core's searches, off the main thread: none stalls a frame or the music. */
import { expose } from 'comlink';
import networkUrl from '../../../engine/twenty48/learned/network.bin?url';
import { hint } from './bots.ts';
import { downloadBytes } from './download.ts';
import { makeEndlessLevel } from './endless.ts';
import type { Engine } from './engine.ts';
import { loadCore } from './load-core.ts';
import { isAboutAsGood, reviewNextMove, startReview } from './review.ts';
import { riddleHint } from './riddles.ts';
import { loadNetwork, reviewMoves, weighMoves } from './twenty48.ts';

const core = loadCore();
// A failure is reported to whoever asks, which may be later than it happens.
core.catch(() => undefined);
let network: Promise<void> | undefined;

/** Only 2048's bot needs it, so nothing else downloads it. */
async function fetchNetwork(): Promise<void> {
  const [problem] = loadNetwork(...(await Promise.all([core, downloadBytes(networkUrl)])));
  if (problem) throw new Error(problem.message);
}

function onCore<Given extends unknown[], Answer>(ask: (core: Engine, ...given: Given) => Answer, needs?: 'network') {
  return async (...given: Given): Promise<Answer> => {
    if (needs === 'network') {
      network ??= fetchNetwork();
      await network;
    }
    return ask(await core, ...given);
  };
}

const searches = {
  hint: onCore(hint),
  riddleHint: onCore(riddleHint),
  startReview: onCore(startReview),
  reviewNextMove: onCore(reviewNextMove),
  isAboutAsGood: onCore(isAboutAsGood),
  makeEndlessLevel: onCore(makeEndlessLevel),
  weighMoves: onCore(weighMoves, 'network'),
  reviewMoves: onCore(reviewMoves, 'network'),
};

export type Searches = typeof searches;

expose(searches);
