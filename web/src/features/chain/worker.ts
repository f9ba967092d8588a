/** Chain's searches, off the main thread: none stalls a frame or the music. */
import { expose } from 'comlink';
import { hint } from '../../engine/bots.ts';
import type { Engine } from '../../engine/engine.ts';
import { loadCore } from '../../engine/load-core.ts';
import { isAboutAsGood, reviewNextMove, startReview } from '../../engine/review.ts';
import { riddleHint } from '../../engine/riddles.ts';

const core = loadCore();
// A failure is reported to whoever asks, which may be later than it happens.
core.catch(() => undefined);

function onCore<Given extends unknown[], Answer>(ask: (core: Engine, ...given: Given) => Answer) {
  return async (...given: Given): Promise<Answer> => ask(await core, ...given);
}

const searches = {
  hint: onCore(hint),
  riddleHint: onCore(riddleHint),
  startReview: onCore(startReview),
  reviewNextMove: onCore(reviewNextMove),
  isAboutAsGood: onCore(isAboutAsGood),
};

export type Searches = typeof searches;

expose(searches);
