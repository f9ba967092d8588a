import type { Engine } from '../../web/src/engine/engine.ts';
import { loadCore } from '../../web/src/engine/load-core.ts';

let engine: Engine | undefined;

export async function startCore(): Promise<void> {
  engine ??= await loadCore();
}

/** The page's own copy of the rules. Nothing but the loading screen runs before it has started. */
export function core(): Engine {
  if (!engine) throw new Error('The core has not started');
  return engine;
}
