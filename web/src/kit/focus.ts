/** In another site's page, the history and the focus are the host's. */
export const isFramed = window.parent !== window;

let wasPressed = false;

/** In a frame, not before a press: taking it would scroll the host here, and out of the field that it was in. */
export const mayTakeFocus = (): boolean => !isFramed || wasPressed || document.hasFocus();

/** For the focus that a screen takes as it opens. */
export function takeFocus(target: HTMLElement | null | undefined): void {
  if (mayTakeFocus()) target?.focus({ preventScroll: true });
}

/** Focus rings show from a key press until the next touch or click. */
export function watchPresses(): void {
  for (const type of ['keydown', 'pointerdown']) {
    const onPress = (): void => {
      wasPressed = true;
      document.body.toggleAttribute('data-keyboard', type === 'keydown');
    };
    window.addEventListener(type, onPress, { capture: true });
  }
}
