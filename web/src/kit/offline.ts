/** The page's side of the offline cache. sw.ts is the other. */
import { language } from '../i18n/language.ts';
import { PLAYTEST_HASH } from '../playtest-messages.ts';
import { onSettingsChange } from '../store/settings.ts';

/** The fonts and the sounds come first. */
const REGISTER_AFTER_MS = 2000;
/** A worker that does not answer must not keep the player waiting. */
const LONGEST_ANSWER_MS = 5000;

/** Undefined over plain HTTP, in some private windows, and in the editor's playtest frame, whose page does the work. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return location.hash === PLAYTEST_HASH ? undefined : navigator.serviceWorker;
  } catch {
    // A sandboxed frame may not even ask.
    return undefined;
  }
}

/** If a newer build is stored and no other tab is open, reloads into it. */
async function takeWaitingUpdate(workers: ServiceWorkerContainer): Promise<void> {
  const waiting = (await workers.getRegistration().catch(() => undefined))?.waiting;
  if (!waiting) return;
  const hasSwitched = await new Promise<boolean>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    waiting.postMessage('switch', [port2]);
    setTimeout(resolve, LONGEST_ANSWER_MS, false);
  });
  if (!hasSwitched) return;
  location.reload();
  // Nothing more of this build is to run.
  await new Promise(() => undefined);
}

/**
 * Calls `listener` once the whole site is stored, which may be never. `isNews` is true on the visit that stored it.
 * Call it before the worker is registered.
 */
export async function whenReadyOffline(listener: (isNews: boolean) => void): Promise<void> {
  const workers = serviceWorkers();
  if (!workers) return;
  const script = workerUrl();
  // The worker of another site, further up the same origin, stores nothing of this one.
  const isStored = async (): Promise<boolean> =>
    (await workers.getRegistration().catch(() => undefined))?.active?.scriptURL.split('?')[0] === script;
  if (await isStored()) return listener(false);
  workers.addEventListener('controllerchange', async () => (await isStored()) && listener(true));
}

function workerUrl(): string {
  // The manifest lies in the site's root, whichever page this is.
  const manifest = document.querySelector<HTMLLinkElement>('link[rel=manifest]');
  return new URL('sw.js', manifest?.href).href;
}

/** If the browser refuses, everything still works online. */
function register(workers: ServiceWorkerContainer): void {
  workers.register(`${workerUrl()}?language=${language()}`).catch(() => undefined);
}

/** Builds change only before `start`, so never under a game. The site is stored only after it, so never in its way. */
export async function startWithOfflineCache(start: () => Promise<void>): Promise<void> {
  const workers = serviceWorkers();
  if (workers?.controller) await takeWaitingUpdate(workers);
  await start();
  if (!workers) return;
  setTimeout(() => {
    register(workers);
    // A connection that dropped in the middle leaves nothing stored.
    window.addEventListener('online', () => register(workers));
    onSettingsChange(() => register(workers));
  }, REGISTER_AFTER_MS);
}
