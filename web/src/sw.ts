/**
 * Stores one whole build, in one language, and serves it. A newer build's worker waits until every tab has closed, and
 * only then are the old files deleted. Meanwhile it can lend its pages to the worker in charge, when offline.ts asks.
 *
 * skipWaiting is not used: Chromium sometimes carries it out late, which would be in the middle of a game.
 */
import { cacheNames, clientsClaim } from 'workbox-core';
import { addPlugins, matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { PLAYTEST_HASH } from './playtest-messages.ts';

/** TypeScript cannot load a worker's types beside a page's. */
declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null; integrity?: string }[];
  location: { href: string };
  registration: { scope: string };
  clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]> };
  addEventListener(type: string, listener: (event: MessageEvent & { waitUntil(work: unknown): void }) => void): void;
};

/** The page names its language in this script's address, so choosing another installs a worker that stores that one. */
const language = new URL(self.location.href).searchParams.get('language');
const languageOf = (url: string): string | undefined => /(?:\/texts|^manifest)\.([\w-]+)\./.exec(url)?.[1];
const isWanted = (url: string): boolean => !language || (languageOf(url) ?? language) === language;
const files = self.__WB_MANIFEST.filter(({ url }) => isWanted(url));
const { scope } = self.registration;
/** Workers of different builds meet in this cache, so its name and contents must not change. */
const LENT_PAGES = `chainfall-lent-pages-v1-${scope}`;

/** Some hosts add to pages, so a page has no checksum. It is of this build if the files that it names are. */
function isOfThisBuild(page: string): boolean {
  const named = [...page.matchAll(/["(]\.\.?\/(assets\/[^")]+)/g)];
  return named.length > 0 && named.every(([, name]) => files.some(({ url }) => url === name));
}

/** For the files that have no checksum. Those of every language's texts would lengthen this script for everyone. */
async function isSound(path: string, response: Response): Promise<boolean> {
  if (path.endsWith('.html')) return isOfThisBuild(await response.text());
  return !languageOf(path) || response.json().then(Boolean, () => false);
}

async function isOneTabOpen(): Promise<boolean> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(scope) && !url.endsWith(PLAYTEST_HASH)).length <= 1;
}

/** False if they had been lent already. */
async function lendPages(): Promise<boolean> {
  const lent = await caches.open(LENT_PAGES);
  let changed = false;
  for (const { url } of files.filter((file) => file.url.endsWith('.html'))) {
    const [ours, theirs] = await Promise.all([matchPrecache(url), lent.match(url)]);
    if (!ours || (await ours.clone().text()) === (await theirs?.text())) continue;
    await lent.put(url, ours);
    changed = true;
  }
  return changed;
}

async function answerSwitch(asker: MessagePort | undefined): Promise<void> {
  asker?.postMessage((await isOneTabOpen()) && (await lendPages().catch(() => false)));
}

addPlugins([
  {
    // Refusing one file fails the whole installation, and the build that is stored stays in use.
    async cacheWillUpdate({ request, response }): Promise<Response | null> {
      return response.ok && (await isSound(new URL(request.url).pathname, response.clone())) ? response : null;
    },
    async cachedResponseWillBeUsed({ event, request, cachedResponse }): Promise<Response | undefined> {
      if (event.type !== 'fetch') return cachedResponse;
      return (await caches.match(request.url, { cacheName: LENT_PAGES, ignoreSearch: true })) ?? cachedResponse;
    },
  },
]);
// Shared links often gain a query, such as ?utm_source=.
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
// A host adds a folder's closing slash, but offline there is no host.
registerRoute(
  ({ request, url }) =>
    request.mode === 'navigate' &&
    files.some((file) => new URL(file.url, scope).pathname === `${url.pathname}/index.html`),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);
// What a waiting worker has stored: a lent page's files, or another language's. All builds share one cache.
registerRoute(
  ({ url }) => ['assets/', 'manifest.'].some((start) => url.href.startsWith(scope + start)),
  async ({ request }) =>
    (await caches.match(request.url, { cacheName: cacheNames.precache, ignoreSearch: true })) ?? fetch(request),
);
// The tab of the first visit needs the cache too, for what it loads later.
clientsClaim();

self.addEventListener('activate', (event) => event.waitUntil(caches.delete(LENT_PAGES)));
self.addEventListener('message', (event) => {
  if (event.data === 'switch') event.waitUntil(answerSwitch(event.ports[0]));
});
