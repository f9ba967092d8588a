import { useLayoutEffect } from 'preact/hooks';
import { Recent } from '../caches.ts';
import { page, useChanges } from '../observable.ts';
import { view } from '../view.ts';
import type { InputOf, JOBS, ResultOf } from './jobs.ts';
import { RANK, reasonOf } from './scheduler.ts';
import { knownSeries } from './series.ts';
import { workers } from './workers.ts';

export interface StudyState<Found> {
  /** So far, while `progress` is below 1. */
  found: Found | null;
  progress: number;
  failure?: string;
}

/** Enough for undo to find its old results. */
const states = new Recent<StudyState<unknown>>(60);

export function retryJobs(): void {
  for (const results of [knownSeries, states]) {
    for (const [key, { failure }] of results) if (failure !== undefined) results.delete(key);
  }
  page.notify();
}

/**
 * Has the work done for as long as the component is shown and gives it a key, under which what it finds is remembered.
 * It rests behind a dialog or a playtest.
 */
export function useWork<Found>(
  key: string | undefined,
  isStopped: boolean,
  work: (signal: AbortSignal, report: (step: StudyState<Found>) => void) => Promise<Found>,
): StudyState<Found> | undefined {
  useChanges(workers);
  const state = key === undefined ? undefined : states.use(key, () => ({ found: null, progress: 0 }));
  const isResting = isStopped || view.hasOverlay;
  useLayoutEffect(() => {
    if (!state || state.progress === 1 || isResting) return;
    const controller = new AbortController();
    const { signal } = controller;
    // Work that was put aside begins again, and finds the same. What it had found stays until it catches up.
    work(signal, (step) => step.progress >= state.progress && Object.assign(state, step)).then(
      (found) => Object.assign(state, { found, progress: 1 }),
      (error) => signal.aborted || Object.assign(state, { found: null, progress: 1, failure: reasonOf(error) }),
    );
    return () => controller.abort();
  }, [state, isResting]);
  return state as StudyState<Found> | undefined;
}

/** One job, whose steps are `StudyState`s if it has any. It waits for the bots' rates. */
export function useStudy<Name extends keyof typeof JOBS>(
  name: Name,
  input: InputOf<(typeof JOBS)[Name]> | undefined,
  rank = RANK.study,
): StudyState<ResultOf<(typeof JOBS)[Name]>> | undefined {
  return useWork(input && name + JSON.stringify(input), false, (signal, report) =>
    workers.run(name, input as never, { signal, rank, onProgress: report as never }),
  );
}
