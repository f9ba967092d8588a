import { useLayoutEffect, useReducer } from 'preact/hooks';

export class Observable {
  private readonly listeners = new Set<() => void>();

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected notify(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Renders the component again whenever the source changes. */
export function useChanges(source: Pick<Observable, 'subscribe'>): void {
  const [, renderAgain] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(() => renderAgain()), [source]);
}
