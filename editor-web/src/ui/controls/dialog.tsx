import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusOn, hasKeyboard } from '../../focus.ts';
import { t } from '../../strings/index.ts';
import { type Playtest, view } from '../../view.ts';
import { IconButton } from './button.tsx';

/** Closed by the browser, which then returns the focus to where it was. */
export function closeDialog(): void {
  document.querySelector('dialog')?.close();
  view.set({ dialog: undefined });
}

/** An open dialog makes way for it, and comes back afterwards. */
export function startPlaytest(level: string, watched?: Playtest['watched']): void {
  document.querySelector('dialog')?.close();
  view.set({ playtest: { level, watched } });
}

/** For a button whose action leaves the dialog. */
export const closing = (action: () => void) => (): void => {
  closeDialog();
  action();
};

interface DialogProps {
  title: string;
  wide?: boolean;
  /** A selector for the field to begin in, unless that would raise a phone's keyboard. */
  focus?: string;
  children: ComponentChildren;
}

export function Dialog({ title, wide, focus, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const isPressOutside = useRef(false);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    if (focus && hasKeyboard()) focusOn(`dialog ${focus}`);
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a native dialog.
    <dialog
      ref={dialog}
      class={wide ? 'wide' : undefined}
      aria-labelledby="dialog-title"
      // The event comes late, when another dialog may have taken this one's place.
      onClose={({ currentTarget }) => currentTarget.isConnected && view.set({ dialog: undefined })}
      onPointerDown={({ target }) => {
        isPressOutside.current = target === dialog.current;
      }}
      onClick={({ target }) => isPressOutside.current && target === dialog.current && closeDialog()}
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <IconButton label={t().close} icon="close" onClick={closeDialog} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
