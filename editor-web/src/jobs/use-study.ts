import { useLayoutEffect } from 'preact/hooks';
import { useChanges } from '../observable.ts';
import { view } from '../view.ts';
import type { JOBS } from './jobs.ts';
import { Recent } from './recent.ts';
import { RANK, type ResultOf, reasonOf } from './scheduler.ts';
import { workers } from './workers.ts';

export interface StudyState<Found> {
  /** So far, while `progress` is below 1. */
  found: Found | null;
  progress: number;
  failure?: string;
}

/** Enough for undo to find its old results. */
const states = new Recent<StudyState<unknown>>(60);

export function forgetFailedStudies(): void {
  for (const [key, { failure }] of states) if (failure !== undefined) states.delete(key);
}

/**
 * Has a job that yields `{ progress, found }` run for as long as the component is shown and gives it an input, and
 * remembers what it found. It waits for the bots' rates, and rests behind a dialog or a playtest.
 */
export function useStudy<Name extends keyof typeof JOBS>(
  name: Name,
  input: Parameters<(typeof JOBS)[Name]>[1] | undefined,
  rank = RANK.study,
): StudyState<ResultOf<ReturnType<(typeof JOBS)[Name]>>> | undefined {
  useChanges(workers);
  const state = input && states.use(name + JSON.stringify(input), () => ({ found: null, progress: 0 }));
  useLayoutEffect(() => {
    if (!state || state.progress === 1 || view.hasOverlay) return;
    const controller = new AbortController();
    const { signal } = controller;
    // A study that was put aside begins again, and finds the same. What it had found stays until it catches up.
    const onProgress = (step: unknown): unknown =>
      (step as typeof state).progress >= state.progress && Object.assign(state, step);
    workers.run(name, input, { signal, onProgress, rank }).then(
      (found) => Object.assign(state, { found, progress: 1 }),
      (error) => signal.aborted || Object.assign(state, { found: null, progress: 1, failure: reasonOf(error) }),
    );
    return () => controller.abort();
  }, [state, view.hasOverlay]);
  return state as StudyState<never> | undefined;
}
