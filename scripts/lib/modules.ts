import { readFileSync } from 'node:fs';
import { Engine } from '../../web/src/engine/engine.ts';

/** A release build of one of the WebAssembly modules, running in Node. */
export async function startModule(name: 'core' | 'player'): Promise<Engine> {
  const url = (extension: string): URL => new URL(`../../build/wasm/${name}.${extension}`, import.meta.url);
  const { default: factory } = await import(url('mjs').href);
  return Engine.start(factory, await WebAssembly.compile(readFileSync(url('wasm'))));
}
