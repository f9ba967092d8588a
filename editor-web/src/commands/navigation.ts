/** The browser's history. An entry knows its tab's open level, and one more lets Back close a dialog or a playtest. */
import { isRecord, places } from '#game';
import { page } from '../observable.ts';
import { view } from '../view.ts';

const entry = (): Record<string, unknown> | undefined => (isRecord(history.state) ? history.state : undefined);

let level: string | undefined;
let isOnOverlay = false;

/** Also drops a link from the address, so that a reload does not copy its level again. */
function write(method: 'pushState' | 'replaceState', overlay: boolean): void {
  try {
    history[method]({ level, overlay }, '', location.pathname + location.search);
    isOnOverlay = overlay;
  } catch {
    // Safari throws when this is called very often, as by a held arrow key. The stored id stands in.
  }
}

/** Each tab returns to its own level after a reload; a new tab opens the last one used in any. */
export function recallOpenLevel(): string | undefined {
  const own = entry()?.level;
  return typeof own === 'string' ? own : places.get('editor');
}

export function rememberOpenLevel(id: string): void {
  level = id;
  void places.put('editor', id);
  write('replaceState', entry()?.overlay === true);
}

/** `closeOverlay` is true if there was one to close. */
export function listenForBack(closeOverlay: () => boolean): void {
  isOnOverlay = entry()?.overlay === true;
  page.subscribe(() => {
    if (view.hasOverlay && !isOnOverlay) write('pushState', true);
  });
  window.addEventListener('popstate', () => {
    const wasOnOverlay = isOnOverlay;
    isOnOverlay = entry()?.overlay === true;
    // A link that was typed or followed has no state yet.
    if (!entry()) return;
    write('replaceState', isOnOverlay);
    // Entries cannot be removed, so a dialog closed by its button leaves one behind. Back passes over it.
    if (wasOnOverlay && !isOnOverlay && !closeOverlay()) history.back();
  });
}
