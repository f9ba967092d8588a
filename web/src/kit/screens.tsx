import { type ComponentChildren, render } from 'preact';
import { closeDialogs, showNotice } from './dialogs.tsx';
import { byId } from './dom.ts';
import type { Destination } from './feature.ts';
import { clearToast } from './messages.ts';
import type { Mode } from './mode.ts';
import type { Screen, Shell } from './shell.ts';

/** Ends the screen that is showing and begins another. */
export function changeScreen({ display }: Shell, screen: Screen, begin: () => Mode): void {
  if (display.mode) clearToast();
  display.mode?.leave();
  display.mode = undefined;
  closeDialogs();
  display.canvas.hideGame();
  document.body.dataset.screen = screen;
  display.mode = begin();
  display.show();
}

/**
 * A screen with no board, in Preact. `view` is called again when the language changes, a dialog opens or closes, or
 * the page is shown again. Its components start and stop their timers in effects.
 */
export function page(path: string[], view: () => ComponentChildren, more?: Partial<Mode>): Destination {
  const draw = (): void => render(view(), byId('page'));
  const begin = (): Mode => {
    draw();
    return { ...more, render: draw, onActivity: draw, leave: () => render(null, byId('page')) };
  };
  return { screen: 'menu', path, begin };
}

/** A route that does not open, and why. */
export const refusal = (title: string, reason: string): Destination => ({
  explain: () => showNotice(title, <p>{reason}</p>),
});
