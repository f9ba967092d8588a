import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { find } from '../../files/find.ts';
import { addFound, isAnything } from '../../files/import.ts';
import { t } from '../../strings/index.ts';
import { Button } from '../controls/button.tsx';
import { closeDialog, Dialog } from '../controls/dialog.tsx';

/** For phones, which cannot paste onto a page, and for mending text that does not read before it is added. */
export function PasteDialog(): JSX.Element {
  const [text, setText] = useState('');
  const [complaint, setComplaint] = useState<string>();

  function add(): void {
    const found = find(text);
    setComplaint(found.complaints[0]);
    if (!isAnything(found)) return;
    closeDialog();
    addFound([found]);
  }

  return (
    <Dialog title={t().paste}>
      <p class="note">{t().pasteHint}</p>
      <textarea
        class="pasted"
        autofocus
        aria-label={t().pasteLabel}
        aria-invalid={complaint !== undefined || undefined}
        spellcheck={false}
        autoCapitalize="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <p class="error" role="alert">
        {complaint}
      </p>
      <Button label={t().addToPack} icon="plus" look="primary" disabled={text.trim() === ''} onClick={add} />
    </Dialog>
  );
}
