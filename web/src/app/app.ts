import type { Engine } from '../engine/engine.ts';
import { chosenLanguage, language } from '../i18n/language.ts';
import { downloadTexts } from '../i18n/startup-texts.ts';
import { Audio } from '../kit/audio.ts';
import { closeDialogs, isDialogOpen, openDialog, setUpDialogs } from '../kit/dialogs.ts';
import { Display } from '../kit/display.ts';
import { byId, setAttributes } from '../kit/dom.ts';
import { Grid } from '../kit/grid.ts';
import { toast } from '../kit/messages.ts';
import { whenReadyOffline } from '../kit/offline.ts';
import { explainFailedDownload, loadPart } from '../kit/parts.ts';
import { listenToPointers } from '../kit/pointer.ts';
import { ignoreHeldPresses, ignoreStrayDoubleTaps } from '../kit/repeats.ts';
import type { Shell } from '../kit/shell.ts';
import { hasSilentSwitch } from '../kit/speaker.ts';
import { translatePage } from '../kit/strings.ts';
import { PLAYTEST_HASH } from '../playtest-messages.ts';
import { onSettingsChange } from '../storage/settings.ts';
import { onStorageTrouble } from '../storage/store.ts';
import { showFailure } from './loading.ts';
import { Router } from './router.ts';
import { renderSettings, setUpSettings } from './settings-dialog.ts';
import { strings } from './strings.ts';

/** Joins the page's controls to the engine, and opens the first screen. */
export async function startApp(engine: Engine): Promise<void> {
  const noWebGl = (): void => {
    closeDialogs();
    showFailure(strings().noWebGl);
  };
  const display = new Display(engine, noWebGl);
  if (!display.open()) return noWebGl();
  const grid = new Grid((column, row) => display.mode?.onChoose?.(column, row));
  const shell: Shell = { engine, display, grid, audio: new Audio(engine, offerSound) };

  ignoreStrayDoubleTaps(() => display.cancelGesture());
  ignoreHeldPresses();
  listenToPointers(display);
  listenToKeys(display);
  listenToSettings(shell);
  offerHowToPlay(shell);
  reportStorageTrouble();
  void whenReadyOffline(reportReadyOffline);
  const interrupt = (): void => {
    display.cancelGesture();
    display.mode?.onActivity?.();
  };
  setUpDialogs(interrupt);
  document.addEventListener('visibilitychange', interrupt);

  const navigation =
    location.hash === PLAYTEST_HASH && window.parent !== window
      ? new (await loadPart(() => import('../features/chain/playtest.ts'))).Playtest(shell)
      : new Router(shell);
  listenToButtons(shell, () => navigation.leaveGame());
  navigation.start();
  // After the first frames, which matter more.
  setTimeout(() => shell.audio.start(), 120);
}

function listenToKeys(display: Display): void {
  window.addEventListener('keydown', (event) => {
    if (isDialogOpen()) return;
    // The help stays from the first key on: showing it moves the board, which would drop a chain.
    if (!document.body.hasAttribute('data-keys-used')) {
      document.body.toggleAttribute('data-keys-used', true);
      display.fit();
    }
    if (display.mode?.onKey?.(event)) event.preventDefault();
    display.mode?.onActivity?.();
  });
}

function listenToSettings({ display, engine }: Shell): void {
  setUpSettings(engine);
  byId('settings-button').addEventListener('click', () => {
    renderSettings(display.mode);
    openDialog('settings');
  });
  const render = (): void => {
    translatePage();
    renderSettings(display.mode);
    display.mode?.render();
  };
  onSettingsChange(() => {
    render();
    // Another tab, or a backup, chose a language that this page has not needed before.
    const chosen = chosenLanguage();
    if (chosen !== language()) loadPart(() => downloadTexts(chosen)).then(render, explainFailedDownload);
  });
}

function offerHowToPlay(shell: Shell): void {
  byId('how-to-play').addEventListener('click', () =>
    loadPart(() => import('../features/chain/how-to-play.ts')).then(
      (part) => part.showHowToPlay(shell),
      explainFailedDownload,
    ),
  );
}

function listenToButtons({ display, audio }: Shell, leaveGame: () => void): void {
  document.addEventListener('click', ({ target }) => {
    const button = target instanceof Element ? target.closest('button') : null;
    if (!button) return;
    audio.play('button');
    if (button.id === 'unmute' && hasSilentSwitch) toast(strings().silentSwitch);
    if (button.dataset.action === 'menu') leaveGame();
    if (button.dataset.action === 'restart') {
      closeDialogs();
      display.mode?.restart?.();
    }
  });
}

/** Any tap starts the sound. The button is there to ask for one. */
function offerSound(blocked: boolean): void {
  setAttributes(byId('unmute'), { hidden: blocked ? undefined : '' });
}

function reportReadyOffline(isNews: boolean): void {
  byId('offline-ready').hidden = false;
  if (isNews) toast(strings().offlineReady);
}

/** Once for each kind of trouble: saving fails again on every move. */
function reportStorageTrouble(): void {
  const told = new Set<string>();
  onStorageTrouble((trouble) => {
    if (!told.has(trouble)) toast(strings().storageTrouble[trouble]);
    told.add(trouble);
  });
}
