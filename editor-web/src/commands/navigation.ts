/** The browser's history. An entry knows its tab's open level, and one more lets Back close a dialog or a playtest. */
import { places } from '#game';
import { importLink } from '../files/import.ts';
import { library } from '../model/library.ts';
import { page } from '../observable.ts';
import { view } from '../view.ts';

let level: string | undefined;
let isOnOverlay = false;

/** Also drops a link from the address, so that a reload does not copy its level again. */
function write(method: 'pushState' | 'replaceState', overlay = history.state?.overlay === true): void {
  try {
    history[method]({ level, overlay }, '', location.pathname + location.search);
    isOnOverlay = overlay;
  } catch {
    // Safari throws when this is called very often, as by a held arrow key. The stored id stands in.
  }
}

/** Each tab returns to its own level after a reload; a new tab opens the last one used in any. */
export const recallOpenLevel = (): string | undefined => history.state?.level ?? places.get('editor');

function keepInStep(): void {
  const open = library.isEmpty ? library.pack.id : library.openId;
  if (open !== level) {
    level = open;
    void places.put('editor', open);
    write('replaceState');
  }
  if (view.hasOverlay && !isOnOverlay) write('pushState', true);
}

function openLink(fragment: string): void {
  if (fragment.length <= 1) return;
  // First, or an open dialog's entry would go on top of the link's, and Back would copy its level again.
  write('replaceState');
  importLink(fragment);
}

/** `closeOverlay` is true if there was one to close. */
export function followHistory(closeOverlay: () => boolean): void {
  openLink(location.hash);
  keepInStep();
  page.subscribe(keepInStep);
  window.addEventListener('hashchange', ({ newURL }) => openLink(new URL(newURL).hash));
  window.addEventListener('popstate', ({ state }) => {
    const wasOnOverlay = isOnOverlay;
    isOnOverlay = state?.overlay === true;
    // A link that was typed or followed has no state yet.
    if (!state) return;
    write('replaceState');
    // Entries cannot be removed, so a dialog closed by its button leaves one behind. Back passes over it.
    if (wasOnOverlay && !isOnOverlay && !closeOverlay()) history.back();
  });
}
