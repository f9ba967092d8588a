import { byId } from './dom.ts';

/** Hears the files that are chosen in one of the page's hidden inputs. */
export function onFileChosen(inputId: string, use: (file: File) => unknown): void {
  const input = byId<HTMLInputElement>(inputId);
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    if (file) use(file);
    // So that the same file, mended, can be chosen again.
    input.value = '';
  });
}

export function onFileDropped(use: (file: File) => unknown): void {
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) use(file);
  });
}
