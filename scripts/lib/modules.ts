import { readFileSync } from 'node:fs';
import { Engine } from '../../web/src/engine/engine.ts';
import { loadNetwork } from '../../web/src/engine/twenty48.ts';

/** Kept, so that a later start finds the code that has been optimised by then. */
const compiled = new Map<string, WebAssembly.Module>();

/** A release build of one of the WebAssembly modules, running in Node. */
export async function startModule(name: 'core' | 'player'): Promise<Engine> {
  const url = (extension: string): URL => new URL(`../../build/wasm/${name}.${extension}`, import.meta.url);
  const { default: factory } = await import(url('mjs').href);
  const wasm = compiled.get(name) ?? (await WebAssembly.compile(readFileSync(url('wasm'))));
  compiled.set(name, wasm);
  return Engine.start(factory, wasm);
}

export const NETWORK_FILE = new URL('../../engine/twenty48/learned/network.bin', import.meta.url);

/** The core, with the network that 2048's hints and reviews need. */
export async function startCoach(): Promise<Engine> {
  const core = await startModule('core');
  const [problem] = loadNetwork(core, readFileSync(NETWORK_FILE));
  if (problem) throw new Error(problem.message);
  return core;
}
