import createPlayer from '#wasm/player.mjs';
import playerUrl from '#wasm/player.wasm?url';
import { downloadWasm } from '../engine/download.ts';
import { Engine } from '../engine/engine.ts';
import { byId, setAttributes, setVariables } from './dom.ts';

/** The module's size before compression, which is what the download counts. Set by the build. */
declare const PLAYER_BYTES: number;

export async function loadPlayer(): Promise<Engine> {
  const bar = byId('loading-bar');
  const wasm = await downloadWasm(playerUrl, (loaded) => {
    const share = Math.min(1, loaded / PLAYER_BYTES);
    setVariables(bar, { share });
    setAttributes(bar, { 'aria-valuenow': Math.round(share * 100) });
  });
  const engine = await Engine.start(createPlayer, wasm);
  // From here on, the page's only progress bar is the score goal.
  setAttributes(bar, { role: undefined, 'aria-hidden': true });
  return engine;
}

export function showFailure(reason: string): void {
  document.body.dataset.screen = 'failed';
  byId('loading-error').textContent = reason;
}
