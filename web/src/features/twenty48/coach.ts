import { OnDemandWorker } from '../../kit/on-demand-worker.ts';
import type { Coach } from './coach-worker.ts';

/** The bot of hints and reviews. It is fetched, with its network, when first asked. */
export const coach = new OnDemandWorker<Coach>(
  () => new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' }),
);
