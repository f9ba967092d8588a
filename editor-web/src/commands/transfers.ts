/** The clipboard and dropped files, anywhere on the page. */
import { exportText } from '../files/export.ts';
import { find } from '../files/find.ts';
import { addFound, importFiles } from '../files/import.ts';
import { library } from '../model/library.ts';
import { regionIn } from '../model/selection.ts';
import { notices } from '../notices.ts';
import { t } from '../strings/index.ts';
import { finishTyping } from '../typing.ts';
import { view } from '../view.ts';
import { isField } from './keys.ts';
import { copyRegion, hasRegion, pasteRegion } from './region.ts';

function onCopy(event: ClipboardEvent): void {
  if (view.hasOverlay || isField(event.target)) return;
  if (hasRegion()) copyRegion(event.type === 'cut', event.clipboardData);
  else if (event.type === 'copy' && !getSelection()?.toString()) {
    event.clipboardData?.setData('text/plain', exportText(library.draft));
    notices.show({ kind: 'done', text: t().levelCopied });
  } else return;
  event.preventDefault();
}

function importTransfer(data: DataTransfer | null): void {
  const text = data?.getData('text/plain') ?? '';
  const region = regionIn(text);
  finishTyping();
  if (data?.files.length) void importFiles([...data.files]);
  else if (region) pasteRegion(region);
  else if (text) addFound([find(text)]);
}

function onPaste(event: ClipboardEvent): void {
  if (view.hasOverlay || isField(document.activeElement)) return;
  event.preventDefault();
  importTransfer(event.clipboardData);
}

function listenForDrops(): void {
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  const showTarget = (isShown: boolean): void => void document.body.classList.toggle('dropping', isShown);
  window.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(true);
  });
  window.addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) showTarget(false);
  });
  window.addEventListener('drop', (event) => {
    showTarget(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    importTransfer(event.dataTransfer);
  });
}

export function listenForTransfers(): void {
  document.addEventListener('copy', onCopy);
  document.addEventListener('cut', onCopy);
  document.addEventListener('paste', onPaste);
  listenForDrops();
}
