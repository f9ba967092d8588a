import type { Page } from '@playwright/test';

/** Runs in the page before anything else, while the frames are still the browser's own. */
function takeOverChance(seed: number) {
  let state = seed;
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state;
  };
  Math.random = () => next() / 2 ** 32;
  crypto.getRandomValues = (values) => {
    values.set(Array.from(values, next));
    return values;
  };
  // Copy then answers at once.
  delete Navigator.prototype.clipboard;

  const awaited = new Map<object, number>();
  const expectAnswer = (from: object, change: number) =>
    awaited.set(from, Math.max(0, (awaited.get(from) ?? 0) + change));
  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      this.addEventListener('message', () => expectAnswer(this, -1));
    }
    postMessage(...values) {
      expectAnswer(this, 1);
      super.postMessage(...values);
    }
    terminate() {
      awaited.delete(this);
      super.terminate();
    }
  };
  const download = fetch;
  window.fetch = async (...values) => {
    const request = {};
    awaited.set(request, 1);
    try {
      const response = await download(...values);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      awaited.delete(request);
    }
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    const begun = transaction.apply(this, values);
    awaited.set(begun, 1);
    for (const end of ['complete', 'abort']) begun.addEventListener(end, () => awaited.delete(begun));
    return begun;
  };
  const { go } = History.prototype;
  History.prototype.go = (steps) => {
    // Never out of the site.
    if (!navigation.entries()[navigation.currentEntry.index + steps]) return;
    awaited.set(history, 1);
    go.call(history, steps);
  };
  History.prototype.back = () => history.go(-1);
  addEventListener('popstate', () => awaited.delete(history));

  const requestFrame = requestAnimationFrame.bind(window);
  const isWaiting = () =>
    [...awaited.values()].some((count) => count > 0) ||
    document.body.matches('[data-downloading], [data-screen="loading"]') ||
    document.fonts.status === 'loading';
  window.catchUp = async () => {
    // One answer may lead to the next request, so a wait ends only with a whole frame that had none.
    for (let waited = true; waited; ) {
      waited = isWaiting();
      await new Promise(requestFrame);
      waited ||= isWaiting();
    }
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
  };
}

/**
 * Makes a page depend on nothing but its input: its chance is seeded, and its time moves only in the function returned.
 * That function also waits for whatever runs by the real clock: downloads, workers, the store, the history and CSS.
 */
export async function inLockstep(page: Page, seed: number) {
  await page.context().addInitScript(takeOverChance, seed);
  await page.clock.install({ time: '2027-01-15T11:00Z' });
  await page.clock.pauseAt('2027-01-15T12:00Z');
  const catchUp = () => page.evaluate(() => window.catchUp());
  return async (milliseconds: number) => {
    await catchUp();
    // In leaps, since every frame that is drawn costs time.
    for (let left = milliseconds; left > 0; left -= 100) {
      await page.clock.fastForward(Math.min(left, 100));
      await catchUp();
    }
  };
}
