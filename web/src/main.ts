import createPlayer from '#wasm/player.mjs';
import playerUrl from '#wasm/player.wasm?url';
import { showFailure, startPage } from './app/start.ts';
import { downloadWasm } from './engine/download.ts';
import { Engine } from './engine/engine.ts';
import { openPageStore } from './features/backup/start.ts';
import { showLanguage } from './i18n/language.ts';
import { byId, setAttributes, setVariables } from './kit/dom.ts';
import { watchPresses } from './kit/focus.ts';
import { startWithOfflineCache } from './kit/offline.ts';
import { strings, translatePage } from './kit/strings.ts';
import { settings } from './store/settings.ts';

/** The module's size before compression, which is what the download counts. Set by the build. */
declare const PLAYER_BYTES: number;

async function loadPlayer(): Promise<Engine> {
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

async function start(): Promise<void> {
  const player = loadPlayer().catch(() => undefined);
  await openPageStore();
  await showLanguage(settings().language);
  translatePage();
  if (typeof WebAssembly === 'undefined') return showFailure(strings().noWebAssembly);
  const engine = await player;
  if (engine) return startPage(engine);
  showFailure(location.protocol === 'file:' ? strings().openedFromDisk : strings().loadFailed);
}

watchPresses();
startWithOfflineCache(start).catch((error: unknown) => {
  console.error(error);
  // There may be no texts to say it with, but boot.ts has its own.
  window.dispatchEvent(new Event('loadfailed'));
});
