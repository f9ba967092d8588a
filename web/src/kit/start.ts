import type { Engine } from '../engine/engine.ts';
import { Audio } from './audio.ts';
import { closeDialogs, isDialogOpen, setUpDialogs } from './dialogs.tsx';
import { Display } from './display.ts';
import { byId, setAttributes } from './dom.ts';
import { type Feature, loadDock } from './feature.ts';
import { Grid } from './grid.ts';
import { showFailure } from './loading.ts';
import { toast } from './messages.ts';
import { whenReadyOffline } from './offline.ts';
import { listenToPointers } from './pointer.ts';
import { ignoreHeldPresses, ignoreStrayDoubleTaps } from './repeats.ts';
import { setUpSettings } from './settings-dialog.tsx';
import type { Shell } from './shell.ts';
import { hasSilentSwitch } from './speaker.ts';
import { strings } from './strings.ts';

/** What chooses the screen: the router, or the editor around a playtest. */
export interface Navigation {
  start(): void;
  /** For the buttons that show the map. */
  leaveGame(): void;
}

/** Joins the page's controls to the engine, and opens the first screen. */
export async function startPage(
  engine: Engine,
  features: readonly Feature[],
  navigate: (shell: Shell) => Promise<Navigation>,
): Promise<void> {
  const noWebGl = (): void => {
    closeDialogs();
    showFailure(strings().noWebGl);
  };
  const display = new Display(engine, noWebGl);
  if (!display.open()) return noWebGl();
  const grid = new Grid((column, row) => display.mode?.onChoose?.(column, row));
  const shell: Shell = {
    engine,
    display,
    grid,
    audio: new Audio(display.canvas, offerSound),
    loadDock: () => loadDock(features),
  };

  ignoreStrayDoubleTaps(() => display.cancelGesture());
  ignoreHeldPresses();
  listenToPointers(shell);
  listenToKeys(display);
  setUpSettings(shell, features);
  for (const feature of features) feature.start?.(shell);
  void whenReadyOffline(reportReadyOffline);
  const interrupt = (): void => {
    display.cancelGesture();
    display.mode?.onActivity?.();
  };
  setUpDialogs(interrupt);
  document.addEventListener('visibilitychange', interrupt);

  const navigation = await navigate(shell);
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
