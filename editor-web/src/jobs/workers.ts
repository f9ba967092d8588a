import { OnDemandWorker } from '#game';
import { clamp } from '../model/limits.ts';
import type { JOBS, Runner } from './jobs.ts';
import { Scheduler } from './scheduler.ts';

/** One core is left for painting. */
export const WORKER_COUNT = clamp((navigator.hardwareConcurrency || 2) - 1, { min: 1, max: 4 });

const start = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

export const workers = new Scheduler<typeof JOBS>(
  Array.from({ length: WORKER_COUNT }, () => new OnDemandWorker<Runner>(start)),
);
