/** Chain's review, off the main thread and apart from the hints, which it would keep waiting. */
import { expose } from 'comlink';
import { loadCore } from '../../../engine/load-core.ts';
import { reviewNextMove, startReview } from '../../../engine/review.ts';

const core = loadCore();
// A failure is reported to whoever asks, which may be later than it happens.
core.catch(() => undefined);

const reviewer = {
  start: async (savedGame: string): Promise<ReturnType<typeof startReview>> => startReview(await core, savedGame),
  next: async (): Promise<ReturnType<typeof reviewNextMove>> => reviewNextMove(await core),
};

export type Reviewer = typeof reviewer;

expose(reviewer);
