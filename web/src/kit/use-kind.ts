import { useEffect, useReducer } from 'preact/hooks';
import type { Kind } from '../store/kind.ts';

/** Draws the component again whenever a record of the kind changes, here or in another tab. */
export function useKind<Key, Value>(kind: Kind<Key, Value>): void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => kind.watch(() => redraw(undefined)), [kind]);
}
