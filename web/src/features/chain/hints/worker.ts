/** The bots, off the main thread: a search never stalls a frame or the music. */
import { expose } from 'comlink';
import { hint } from '../../../engine/bots.ts';
import { loadCore } from '../../../engine/load-core.ts';

const core = loadCore();
// A failure is reported to whoever asks, which may be later than it happens.
core.catch(() => undefined);

const bot = {
  suggestMove: async (savedGame: string): Promise<string | null> => hint(await core, savedGame).value ?? null,
};

export type HintWorker = typeof bot;

expose(bot);
