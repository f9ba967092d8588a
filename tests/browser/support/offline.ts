import type { Page } from '@playwright/test';

/** Waits until the whole site is stored and this tab is served from it. */
export function untilStored(page: Page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, { polling: 100 });
}

/** Looks for a new build now, as the browser does by itself after a page loads. Says how its installation ended. */
export function lookForUpdate(page: Page): Promise<'installed' | 'redundant'> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Error('No update was found');
    while (['parsed', 'installing'].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    }
    return worker.state;
  });
}
