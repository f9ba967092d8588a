/** Fetches this build's player and zips it with a pack. */
import { zipSync } from 'fflate';
import { offlineWorkerUrl } from '#game/offline-worker';
import { filesToCopy, type GameKit, gameFiles, type PublishedGame } from './game-files.ts';

/** Compressed already. Storing them, and a light level for the rest, keeps the zipping to a blink. */
const DENSE = /\.(ogg|png|woff2)$/;

const kitUrl = (): string => document.querySelector<HTMLMetaElement>('meta[name="chainfall-game-kit"]')?.content ?? '';

/** The host has another build by now, and so no longer has this one's files. */
export async function isBuildReplaced(): Promise<boolean> {
  const reply = await fetch(location.pathname, { cache: 'no-store' }).catch(() => undefined);
  const page = reply?.ok ? await reply.text().catch(() => '') : '';
  return page.includes('chainfall-game-kit') && !page.includes(kitUrl());
}

/** Rejects if a file does not arrive whole, or if `signal` is aborted. `onProgress` is told the share that is done. */
export async function gameZip(
  game: PublishedGame,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  async function get(url: string, integrity?: string): Promise<Response> {
    const response = await fetch(url, { signal, integrity });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    return response;
  }
  const kit: GameKit = await (await get(kitUrl())).json();
  const worker = await (await get(offlineWorkerUrl)).text();
  const wanted = filesToCopy(kit, game);
  let arrived = 0;
  const copies = wanted.map(async ({ url, integrity }) => {
    const bytes = new Uint8Array(await (await get(`../${url}`, integrity)).arrayBuffer());
    onProgress(++arrived / wanted.length);
    return [url, bytes];
  });
  const files = gameFiles(kit, Object.fromEntries(await Promise.all(copies)), worker, game);
  const entries = Object.entries(files).map(([url, bytes]) => [url, [bytes, { level: DENSE.test(url) ? 0 : 1 }]]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
