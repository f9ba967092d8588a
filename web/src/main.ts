import { features } from './app/features.ts';
import { Router } from './app/router.ts';
import { openPageStore } from './features/backup/start.ts';
import { showLanguage } from './i18n/language.ts';
import { isFramed, watchPresses } from './kit/focus.ts';
import { loadPlayer, showFailure } from './kit/loading.ts';
import { startWithOfflineCache } from './kit/offline.ts';
import { loadPart } from './kit/parts.tsx';
import type { Shell } from './kit/shell.ts';
import { type Navigation, startPage } from './kit/start.ts';
import { strings, translatePage } from './kit/strings.ts';
import { PLAYTEST_HASH } from './playtest-messages.ts';
import { settings } from './store/settings.ts';

async function navigate(shell: Shell): Promise<Navigation> {
  if (location.hash !== PLAYTEST_HASH || !isFramed) return new Router(shell);
  const { Playtest } = await loadPart(() => import('./features/chain/playtest.ts'));
  return new Playtest(shell);
}

async function start(): Promise<void> {
  const player = loadPlayer().catch(() => undefined);
  await openPageStore();
  await showLanguage(settings().language);
  translatePage();
  if (typeof WebAssembly === 'undefined') return showFailure(strings().noWebAssembly);
  const engine = await player;
  if (engine) return startPage(engine, features, navigate);
  showFailure(location.protocol === 'file:' ? strings().openedFromDisk : strings().loadFailed);
}

watchPresses();
startWithOfflineCache(start).catch((error: unknown) => {
  console.error(error);
  // There may be no texts to say it with, but boot.ts has its own.
  window.dispatchEvent(new Event('loadfailed'));
});
