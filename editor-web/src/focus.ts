export const BOARD_CURSOR = '.board [tabindex="0"]';

export const focusOn = (selector: string): void => document.querySelector<HTMLElement>(selector)?.focus();

/** Runs after the changes made so far have been rendered. */
export const afterRender = (action: () => void): void => void setTimeout(action);

/** A field may take the focus unasked only where that raises no keyboard over the page. */
export const hasKeyboard = (): boolean => matchMedia('(pointer: fine)').matches;
