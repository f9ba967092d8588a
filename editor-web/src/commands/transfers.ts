/** The clipboard and dropped files, anywhere on the page. */
import { exportText } from '../files/export.ts';
import { find } from '../files/find.ts';
import { addFound, importFiles } from '../files/import.ts';
import { library } from '../model/library.ts';
import { regionIn } from '../model/selection.ts';
import { tell } from '../notices.ts';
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
    tell('done', t().levelCopied);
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

const showTarget = (isShown: boolean): void => void document.body.classList.toggle('dropping', isShown);

/** While files are dragged over the page, and as they are dropped. */
function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  showTarget(event.type === 'dragover');
  if (event.type === 'drop') importTransfer(event.dataTransfer);
}

export function listenForTransfers(): void {
  document.addEventListener('copy', onCopy);
  document.addEventListener('cut', onCopy);
  document.addEventListener('paste', onPaste);
  window.addEventListener('dragover', onDrag);
  window.addEventListener('drop', onDrag);
  window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || showTarget(false));
}
