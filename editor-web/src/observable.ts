import { useLayoutEffect, useReducer } from 'preact/hooks';

export class Observable {
  private readonly listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  notify(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Tells of a change to anything that the page shows, but for the workers' results, which come too often. */
export const page = new Observable();

/** Renders the component again whenever the source changes. */
export function useChanges(source: Observable): void {
  const [, renderAgain] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(() => renderAgain()), [source]);
}
