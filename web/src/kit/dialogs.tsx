import { type ComponentChildren, Fragment, render } from 'preact';
import { byId } from './dom.ts';
import { mayTakeFocus, takeFocus } from './focus.ts';
import { pushOverlay } from './history.ts';
import { moveMessagesTo } from './messages.ts';

export type DialogId = 'settings' | 'win' | 'lose' | 'notice';

/** The open dialogs, topmost last. */
let stack: HTMLDialogElement[] = [];
let closePanel: (() => void) | undefined;
let onChange = (): void => undefined;

const isOutcome = ({ id }: HTMLDialogElement): boolean => id === 'win' || id === 'lose';

function restack(): void {
  stack = stack.filter((dialog) => dialog.open);
  if (!byId<HTMLDialogElement>('notice').open) render(null, byId('notice-body'));
  moveMessagesTo(stack.at(-1) ?? byId('app'));
  onChange();
}

function close(dialog: HTMLDialogElement): void {
  dialog.close();
  restack();
}

export function isDialogOpen(): boolean {
  return stack.some((dialog) => dialog.open);
}

export function openDialog(id: DialogId): void {
  const dialog = byId<HTMLDialogElement>(id);
  if (dialog.open) return;
  // The end of a game goes under whatever the player has open.
  const over = isOutcome(dialog) ? stack.filter((open) => !isOutcome(open)) : [];
  if (isOutcome(dialog)) for (const open of stack.toReversed()) open.close();
  else pushOverlay();
  stack = stack.filter((open) => open.open);
  for (const shown of [dialog, ...over]) {
    // An inert dialog takes no focus as it opens.
    shown.inert = !mayTakeFocus();
    shown.showModal();
    shown.inert = false;
    stack.push(shown);
  }
  restack();
}

export function closeOutcome(): void {
  for (const dialog of stack.filter(isOutcome)) close(dialog);
}

export function closeDialogs(): void {
  for (const dialog of stack.toReversed()) close(dialog);
}

/** Gives Back a panel to close once no dialog lies over it. Call it with nothing when the panel has gone. */
export function setPanel(close?: () => void): void {
  closePanel = close;
  if (close) pushOverlay();
}

/** Closes what Back should: the topmost dialog but for the end of a game, or else a panel. True if there was one. */
export function closeOverlay(): boolean {
  const [top, under] = stack.filter((dialog) => !isOutcome(dialog)).toReversed();
  if (!top && !closePanel) return false;
  if (top) close(top);
  else closePanel?.();
  if (under || closePanel) pushOverlay();
  return true;
}

/** Closes every dialog but the end of a game. */
export function closeOverlays(): void {
  for (const dialog of stack.toReversed()) if (!isOutcome(dialog)) close(dialog);
}

/** It takes the place of the notice that is open, if any. The body is unmounted when it closes. */
export function showNotice(title: string, ...body: ComponentChildren[]): void {
  byId('notice-title').textContent = title;
  // A new key, so that no state of the last body carries over.
  render(<Fragment key={{}}>{body}</Fragment>, byId('notice-body'));
  openDialog('notice');
  // The button that had the focus may have gone with the notice before.
  if (!byId('notice').contains(document.activeElement)) takeFocus(byId('notice-body'));
}

export function closeNotice(): void {
  close(byId('notice'));
}

/** Tab would otherwise leave the page for the browser's own controls. */
function holdFocus(dialog: HTMLDialogElement, event: KeyboardEvent): void {
  const stops = [
    ...dialog.querySelectorAll<HTMLElement>('button, a[href], textarea, input, summary, [tabindex="0"]'),
  ].filter((stop) => stop.offsetParent !== null);
  const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (document.activeElement !== from) return;
  event.preventDefault();
  to?.focus();
}

export function setUpDialogs(changed: () => void): void {
  onChange = changed;
  for (const dialog of document.querySelectorAll('dialog')) {
    // For a dialog that the browser closed. After `close` below, the event comes late and has nothing to add.
    dialog.addEventListener('close', () => !dialog.open && stack.includes(dialog) && restack());
    dialog.addEventListener('keydown', (event) => event.key === 'Tab' && holdFocus(dialog, event));
    if (isOutcome(dialog)) {
      dialog.addEventListener('cancel', (event) => event.preventDefault());
      continue;
    }
    // The dialog element is the whole dimmed screen; its card is a child.
    dialog.addEventListener('click', ({ target }) => {
      if (target === dialog || (target instanceof Element && target.closest('[data-action="close"]'))) close(dialog);
    });
  }
}
