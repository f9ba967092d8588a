import { startApp } from './app/app.ts';
import { loadPlayer, showFailure } from './app/loading.ts';
import { strings } from './app/strings.ts';
import { openPageStore } from './features/backup/start.ts';
import { chosenLanguage } from './i18n/language.ts';
import { downloadTexts } from './i18n/startup-texts.ts';
import { showFocusRingForKeys } from './kit/focus-ring.ts';
import { startWithOfflineCache } from './kit/offline.ts';
import { translatePage } from './kit/strings.ts';

async function start(): Promise<void> {
  const player = loadPlayer().catch(() => undefined);
  await openPageStore();
  await downloadTexts(chosenLanguage());
  translatePage();
  if (typeof WebAssembly === 'undefined') return showFailure(strings().noWebAssembly);
  const engine = await player;
  return engine ? startApp(engine) : showFailure(strings().loadFailed);
}

showFocusRingForKeys();
startWithOfflineCache(start).catch((error: unknown) => {
  console.error(error);
  // There may be no texts to say it with, but boot.ts has its own.
  window.dispatchEvent(new Event('loadfailed'));
});
