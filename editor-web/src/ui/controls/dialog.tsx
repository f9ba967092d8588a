import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button } from './button.tsx';

/** Closed by the browser, which then returns the focus to where it was. */
export function closeDialog(): void {
  document.querySelector('dialog')?.close();
  view.set({ dialog: undefined });
}

interface DialogProps {
  title: string;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, wide, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const isPressOutside = useRef(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a native dialog.
    <dialog
      ref={dialog}
      class={wide ? 'wide' : undefined}
      aria-labelledby="dialog-title"
      onClose={() => view.set({ dialog: undefined })}
      onPointerDown={({ target }) => {
        isPressOutside.current = target === dialog.current;
      }}
      onClick={({ target }) => isPressOutside.current && target === dialog.current && closeDialog()}
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <Button label={t().close} icon="close" shows="icon" look="quiet" onClick={closeDialog} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
