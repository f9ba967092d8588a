import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { tell } from '../notices.ts';
import { t } from '../strings/index.ts';
import { reasonOf } from './scheduler.ts';

export interface TaskOptions {
  signal: AbortSignal;
  onProgress(step: { progress: number }): void;
}

export interface Task {
  /** From 0 to 1, while it runs. */
  progress: number | undefined;
  /** Gives nothing if it was cancelled, or failed and said so. */
  run<Result>(work: (options: TaskOptions) => Promise<Result>): Promise<Result | undefined>;
  cancel(): void;
}

/** Work that the designer asks for and waits for. It is cancelled when `subject` changes, or the component goes. */
export function useTask(subject: string): Task {
  const [progress, setProgress] = useState<number>();
  const running = useRef<AbortController | undefined>(undefined);
  const cancel = (): void => running.current?.abort();
  useLayoutEffect(() => cancel, [subject]);

  async function run<Result>(work: (options: TaskOptions) => Promise<Result>): Promise<Result | undefined> {
    cancel();
    const controller = new AbortController();
    const { signal } = controller;
    running.current = controller;
    setProgress(0);
    const onProgress: TaskOptions['onProgress'] = (step) => signal.aborted || setProgress(step.progress);
    try {
      const result = await work({ signal, onProgress });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) tell('error', t().botsFailed({ reason: reasonOf(error) }));
      // The other parts of the work, if it has any.
      controller.abort();
      return undefined;
    } finally {
      if (running.current === controller) setProgress(undefined);
    }
  }

  return { progress, run, cancel };
}
