import { render } from 'preact';
import { loadCore, openPageStore, settings, showLanguage, startWithOfflineCache, whenReadyOffline } from '#game';
import { listenForKeys } from './commands/keys.ts';
import { followLanguage } from './commands/language.ts';
import { followHistory, recallOpenLevel } from './commands/navigation.ts';
import { loadLibrary, openLibrary } from './commands/storage.ts';
import { listenForTransfers } from './commands/transfers.ts';
import { setCore } from './core.ts';
import { tell } from './notices.ts';
import { t } from './strings/index.ts';
import { App } from './ui/app.tsx';
import { closeDialog } from './ui/controls/index.ts';
import { keepTextsTranslatable } from './ui/translatable.ts';
import { view } from './view.ts';

function closeOverlay(): boolean {
  const { hasOverlay } = view;
  if (view.playtest) view.set({ playtest: undefined });
  else closeDialog();
  return hasOverlay;
}

/** Until the core has started, the page shows the loading screen that came with it. */
async function start(root: HTMLElement): Promise<void> {
  const stored = openPageStore().then(() => Promise.all([showLanguage(settings().language), loadLibrary()]));
  try {
    await Promise.all([loadCore().then(setCore), stored]);
  } catch {
    dispatchEvent(new Event('loadfailed'));
    return;
  }
  void whenReadyOffline((isNews) => isNews && tell('done', t().readyOffline));
  openLibrary(recallOpenLevel());
  followHistory(closeOverlay);
  followLanguage();
  listenForKeys();
  listenForTransfers();
  keepTextsTranslatable();
  document.getElementById('loading')?.remove();
  render(<App />, root);
  document.body.dataset.screen = 'editor';
}

const root = document.getElementById('editor');
if (root) void startWithOfflineCache(() => start(root));
