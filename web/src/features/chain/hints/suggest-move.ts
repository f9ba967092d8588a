import { OnDemandWorker } from '../../../kit/on-demand-worker.ts';
import type { HintWorker } from './worker.ts';

const worker = new OnDemandWorker<HintWorker>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** A good move in a saved game of Chain, or null if there is none. The worker is fetched when first needed. */
export function suggestMove(savedGame: string): Promise<string | null> {
  return worker.call((bot) => bot.suggestMove(savedGame));
}
