import type { Searches } from '../engine/worker.ts';
import { OnDemandWorker } from './on-demand-worker.ts';

/** A long job has its own, so that it keeps no other waiting, and can be stopped. */
export const newSearcher = (): OnDemandWorker<Searches> =>
  new OnDemandWorker(() => new Worker(new URL('../engine/worker.ts', import.meta.url), { type: 'module' }));

/** For answers that come quickly, such as hints. */
export const searcher = newSearcher();
