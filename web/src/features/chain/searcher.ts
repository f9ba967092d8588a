import { OnDemandWorker } from '../../kit/on-demand-worker.ts';
import type { Searches } from './worker.ts';

/** Each job has its own, so that a long one keeps no other waiting, and can be stopped. */
export const newSearcher = (): OnDemandWorker<Searches> =>
  new OnDemandWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

export const hintSearcher = newSearcher();
