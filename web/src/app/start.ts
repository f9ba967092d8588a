import type { Engine } from '../engine/engine.ts';
import { Audio } from '../kit/audio.ts';
import { closeDialogs, isDialogOpen, setUpDialogs } from '../kit/dialogs.tsx';
import { Display } from '../kit/display.ts';
import { byId } from '../kit/dom.ts';
import { isFramed } from '../kit/focus.ts';
import { Grid } from '../kit/grid.ts';
import { toast } from '../kit/messages.ts';
import { whenReadyOffline } from '../kit/offline.ts';
import { loadPart } from '../kit/parts.tsx';
import { listenToPointers } from '../kit/pointer.ts';
import { ignoreHeldPresses, ignoreStrayDoubleTaps } from '../kit/repeats.ts';
import type { Shell } from '../kit/shell.ts';
import { hasSilentSwitch } from '../kit/speaker.ts';
import { strings } from '../kit/strings.ts';
import { PLAYTEST_HASH } from '../playtest-messages.ts';
import { features } from './features.ts';
import { Router } from './router.ts';
import { setUpSettings } from './settings-dialog.tsx';

export function showFailure(reason: string): void {
  closeDialogs();
  document.body.dataset.screen = 'failed';
  byId('loading-error').textContent = reason;
}

/** Joins the page's controls to the engine, and opens the first screen. */
export async function startPage(engine: Engine): Promise<void> {
  const noWebGl = (): void => showFailure(strings().noWebGl);
  const display = new Display(engine, noWebGl);
  if (!display.open()) return noWebGl();
  const grid = new Grid((column, row) => display.mode?.onChoose?.(column, row));
  // Any tap starts the sound. The button is there to ask for one.
  const audio = new Audio(display.canvas, (isBlocked) => byId('unmute').toggleAttribute('hidden', !isBlocked));
  const loadDock = () => loadPart(() => Promise.all(features.flatMap(({ dock }) => dock?.() ?? [])));
  const shell: Shell = { engine, display, grid, audio, loadDock };

  ignoreStrayDoubleTaps(() => display.cancelGesture());
  ignoreHeldPresses();
  listenToPointers(shell);
  listenToKeys(display);
  setUpSettings(shell);
  for (const feature of features) feature.start?.(shell);
  void whenReadyOffline((isNews) => {
    byId('offline-ready').hidden = false;
    if (isNews) toast(strings().offlineReady);
  });
  const interrupt = (): void => {
    display.cancelGesture();
    display.mode?.onActivity?.();
  };
  setUpDialogs(interrupt);
  document.addEventListener('visibilitychange', interrupt);

  // In the editor's frame, the editor chooses the screen.
  const isPlaytest = isFramed && location.hash === PLAYTEST_HASH;
  const Navigation = isPlaytest ? (await loadPart(() => import('../features/chain/playtest.ts'))).Playtest : Router;
  const navigation = new Navigation(shell);
  listenToButtons(shell, () => navigation.leaveGame());
  navigation.start();
  // After the first frames, which matter more.
  setTimeout(() => audio.start(), 120);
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
