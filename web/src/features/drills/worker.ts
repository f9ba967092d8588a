/** The judge of drills. It plays some thousands of moves for each answer, so it is off the main thread. */
import { expose } from 'comlink';
import { loadCore } from '../../engine/load-core.ts';
import { isAboutAsGood } from '../../engine/review.ts';

const core = loadCore();
// A failure is reported to whoever asks, which may be later than it happens.
core.catch(() => undefined);

const judge = {
  accepts: async (position: string, tried: string, better: string, made: string): Promise<boolean> =>
    isAboutAsGood(await core, position, tried, better, made).value === true,
};

export type Judge = typeof judge;

expose(judge);
