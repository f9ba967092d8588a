import createCore from '#wasm/core.mjs';
import coreUrl from '#wasm/core.wasm?url';
import { downloadWasm } from './download.ts';
import { Engine } from './engine.ts';

/** The headless core, with the bots. It works on a page and in a worker. */
export async function loadCore(): Promise<Engine> {
  return Engine.start(createCore, await downloadWasm(coreUrl));
}
