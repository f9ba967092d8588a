/** The page's store, from outside the game. */
import type { Page } from '@playwright/test';
import type { StoredRecord } from '../../../web/src/store/disk.ts';

/** What IndexedDB holds now, of one kind or of all. A change gets there a moment after it shows, so poll this. */
export async function storedRecords(page: Page, kind?: string, store = 'chainfall'): Promise<StoredRecord[]> {
  const records = await page.evaluate(async (name) => {
    const answer = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
    const database = await answer(indexedDB.open(name));
    const rows = await answer(database.transaction('rows').objectStore('rows').getAll());
    database.close();
    return rows.map(({ record }) => record);
  }, store);
  return records.filter((record) => kind === undefined || record.kind === kind);
}

/** What the journal holds for IndexedDB, as it does a move until its animation ends. A killed tab keeps these too. */
export function notedRecords(page: Page): Promise<StoredRecord[]> {
  return page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('journal:'))
      .flatMap(([, writes]) => JSON.parse(writes).flatMap(({ record }) => record ?? [])),
  );
}

/** Leaves records as release 1.1 did, by its keys. The next page that opens takes them in. */
export function plantOldRecords(page: Page, records: Record<string, unknown>): Promise<void> {
  return page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) {
      localStorage[`chainfall.${key}`] = typeof value === 'string' ? value : JSON.stringify(value);
    }
  }, records);
}

/** Leaves the game first, so that nothing is written afterwards. */
export async function clearStore(page: Page): Promise<void> {
  await page.goto(new URL('licenses.txt', page.url().replace(/editor\/.*/, '')).href);
  await page.evaluate(async () => {
    localStorage.clear();
    await new Promise((resolve) => Object.assign(indexedDB.deleteDatabase('chainfall'), { onsuccess: resolve }));
  });
}

/** For `addInitScript` or `evaluate`. Setting `window.hasRoom` ends it. */
export function fillStorage(): void {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (!Reflect.get(window, 'hasRoom')) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, values);
  };
}

/** For `addInitScript`: as a browser that is told to keep no site data. */
export function blockStorage(): void {
  const refuse = () => {
    throw new DOMException('', 'SecurityError');
  };
  Object.defineProperty(window, 'localStorage', { get: refuse });
  IDBFactory.prototype.open = refuse;
}
