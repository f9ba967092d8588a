/** Stores one whole build and serves it. A newer build waits, unused, until offline.ts asks for it. */
import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { PLAYTEST_HASH } from './playtest-messages.ts';

/** TypeScript cannot load a worker's types beside a page's. */
declare const self: {
  __WB_MANIFEST: { url: string; revision: string | null; integrity?: string }[];
  registration: { scope: string };
  clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'message', listener: (event: MessageEvent & { waitUntil(work: unknown): void }) => void): void;
};

const files = self.__WB_MANIFEST;

/** Some hosts add to pages, so a page has no checksum. It is of this build if the files that it names are. */
function isOfThisBuild(page: string): boolean {
  const named = [...page.matchAll(/"\.\.?\/(assets\/[^"]+)"/g)];
  return named.length > 0 && named.every(([, name]) => files.some(({ url }) => url === name));
}

async function takeOverIfAlone(asker: MessagePort | undefined): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const pages = windows.filter(({ url }) => url.startsWith(self.registration.scope) && !url.endsWith(PLAYTEST_HASH));
  const isAlone = pages.length <= 1;
  asker?.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

addPlugins([
  {
    // Refusing one file fails the whole installation, and the build that is stored stays in use.
    async cacheWillUpdate({ request, response }): Promise<Response | null> {
      const isPage = new URL(request.url).pathname.endsWith('.html');
      return response.ok && (!isPage || isOfThisBuild(await response.clone().text())) ? response : null;
    },
  },
]);
// Shared links often gain a query, such as ?utm_source=.
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
// The tab of the first visit needs the cache too, for what it loads later.
clientsClaim();

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone(event.ports[0]));
});
