import { byId } from './dom.ts';
import type { Shell } from './shell.ts';

/** VoiceOver's and TalkBack's double tap come with made-up pointer events. They choose a cell, by the click after. */
function isFromScreenReader({ width, height, pressure, pointerType }: PointerEvent): boolean {
  if (!/Android/.test(navigator.userAgent)) return width === 0 && height === 0;
  return width === 1 && height === 1 && pressure === 0 && pointerType === 'mouse';
}

/**
 * Sends Pointer Events to the engine. SDL's own are not used: it reports a cancelled touch as a finger lifted,
 * and doubles each touch as a mouse.
 */
export function listenToPointers({ display, grid }: Shell): void {
  const surface = byId('app');
  /** The pointers that are down, and whether each landed on the goals' card. */
  const down = new Map<number, boolean>();
  let lastUp = Number.NEGATIVE_INFINITY;

  const isForBoard = ({ target }: Event): boolean =>
    target instanceof Element && !target.closest('button, a, #menu, #toast');
  const send = (action: 'down' | 'move' | 'up', { pointerId }: PointerEvent, at: PointerEvent): void => {
    const { x, y } = display.toCanvas(at.clientX, at.clientY);
    display.canvas.pointer[action](pointerId, x, y);
  };

  surface.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !isForBoard(event) || isFromScreenReader(event) || display.mode?.isReplaying) return;
    if (event.pointerType === 'pen') {
      // A palm comes to rest before its pen does.
      down.clear();
      display.canvas.cancelGesture();
    }
    down.set(event.pointerId, byId('banner').contains(event.target as Node));
    // A dialog leaves an unseen caret behind, and Chromium would find its place again in every frame.
    getSelection()?.removeAllRanges();
    send('down', event, event);
    display.update();
    display.mode?.onActivity?.();
  });
  window.addEventListener('pointermove', (event) => {
    if (!down.has(event.pointerId)) return;
    // The samples between frames keep a quick turn from cutting its corner. Plain HTTP does not offer them.
    const samples = event.getCoalescedEvents?.() ?? [];
    // Only a sample's position is used: iOS 18.2 gives it no pointer id.
    for (const sample of samples.length > 0 ? samples : [event]) send('move', event, sample);
    display.update();
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, (event) => {
      // A chain may start under the goals' card, but a tap only sends the card away: the bonus there was not seen.
      const isDismissal = down.get(event.pointerId) && grid.selectedCount < 2;
      if (!down.delete(event.pointerId)) return;
      lastUp = event.timeStamp;
      if (type === 'pointerup' && !isDismissal) send('up', event, event);
      else display.canvas.cancelPointer(event.pointerId);
      display.update();
      display.mode?.onActivity?.();
    });
  }
  window.addEventListener('blur', () => display.cancelGesture());

  // Otherwise a tap is followed by made-up mouse events, and each makes the browser lay the page out again.
  const claimTouch = (event: TouchEvent): void => {
    if (down.size > 0 && event.cancelable && isForBoard(event)) event.preventDefault();
  };
  surface.addEventListener('touchstart', claimTouch, { passive: false });
  // A press has been handled already, and its click must not choose the cell as well.
  const dropTapClick = (event: MouseEvent): void => {
    if (event.detail > 0 && event.timeStamp - lastUp < 500) event.stopPropagation();
  };
  byId('board-area').addEventListener('click', dropTapClick, { capture: true });
  // Otherwise Chromium takes a fast flick for a fling, and drops the next tap's click as if it stopped one.
  surface.addEventListener('touchmove', (event) => isForBoard(event) && event.preventDefault(), { passive: false });
  surface.addEventListener('contextmenu', (event) => down.size > 0 && event.preventDefault());
}
