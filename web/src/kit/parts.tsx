/** The parts of the game that are downloaded when first needed. */
import { unlessStalled } from '../engine/download.ts';
import { textsReady } from '../i18n/language.ts';
import { showNotice } from './dialogs.tsx';
import { atRest } from './rest.ts';
import { strings } from './strings.ts';

const arrived = new WeakSet<EventTarget>();
let failures = 0;
let underWay = 0;

document.addEventListener('load', ({ target }) => target && arrived.add(target), { capture: true });

/** Vite goes on waiting for a stylesheet that stalled, so its link must be made to load. */
function refetchStylesheets(): Promise<unknown> {
  const links = [...document.querySelectorAll<HTMLLinkElement>('link[rel="stylesheet"]')];
  const refetch = (link: HTMLLinkElement): Promise<unknown> =>
    new Promise((onload, onerror) => {
      // Under its old address it would only join the request that stalled.
      const href = new URL(`?attempt=${failures}`, link.href).href;
      Object.assign(link, { href, onload, onerror });
    });
  return Promise.all(links.filter((link) => !arrived.has(link)).map(refetch));
}

function count(change: number): void {
  underWay += change;
  document.body.toggleAttribute('data-downloading', underWay > 0);
}

/** Runs `load`, a dynamic import, and fetches the part's texts. Rejects if either fails or stalls. */
export async function loadPart<Part>(load: () => Promise<Part>): Promise<Part> {
  count(1);
  try {
    const part = await unlessStalled(failures > 0 ? refetchStylesheets().then(load) : load());
    await textsReady();
    return part;
  } catch (error) {
    failures++;
    throw error;
  } finally {
    count(-1);
  }
}

/** For a part that will be needed later. A failure is left to be told then. */
export function fetchAhead(load: () => Promise<unknown>): void {
  atRest()
    .then(load)
    .then(textsReady)
    .catch(() => undefined);
}

/** Some browsers never ask again for a script that failed. After the reload, the game in hand is resumed. */
export function offerReload(beforeReload?: () => void): void {
  showNotice(
    strings().notDownloaded,
    <p>{strings().downloadFailed}</p>,
    <button class="button primary" type="button" data-retry onClick={beforeReload}>
      {strings().retry}
    </button>,
  );
}

export const explainFailedDownload = (): void => offerReload();

/** For a button whose work lies in a part of its own. A download that fails is explained. */
export function withPart<Part>(load: () => Promise<Part>, use: (part: Part) => unknown): void {
  loadPart(load).then(use, explainFailedDownload);
}
