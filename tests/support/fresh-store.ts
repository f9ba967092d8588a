/** The store in Node: IndexedDB and localStorage that start empty, and can be filled, blocked and killed. */
import 'fake-indexeddb/auto';
import { readdirSync } from 'node:fs';
import { test as base } from '@playwright/test';
import { IDBFactory } from 'fake-indexeddb';
import type { StoredRecord } from '../../web/src/store/disk.ts';
import { openStore, table } from '../../web/src/store/store.ts';

const { put, delete: remove } = IDBObjectStore.prototype;

/** As the build's glob does. */
export async function declareAllKinds(): Promise<void> {
  const files = readdirSync('web/src/features', { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((each) => /^[^/]+\/records\.ts$/.test(each))) {
    await import(`../../web/src/features/${file}`);
  }
  for (const name of ['device', 'place', 'settings']) await import(`../../web/src/store/${name}.ts`);
}

export class Device {
  /** The characters that one write to IndexedDB may have. */
  room = Number.POSITIVE_INFINITY;
  /** The tab is killed after so many more writes and removals, of either storage. */
  stepsToLive = Number.POSITIVE_INFINITY;
  /** What localStorage holds. */
  readonly local: Record<string, string> = {};
  private readonly database = new IDBFactory();

  /** Opens a new tab in place of the one that is open, without waiting for that one's writes. */
  async open(name = 'chainfall'): Promise<void> {
    table.close();
    await table.settled();
    this.stepsToLive = Number.POSITIVE_INFINITY;
    this.install();
    await openStore(name);
  }

  /** What the disk holds once the tab has written all that it can. */
  async stored(kind?: string): Promise<StoredRecord[]> {
    await table.settled();
    const records = (await table.readBack()).map(({ record }) => record);
    return records.filter((record) => kind === undefined || record.kind === kind);
  }

  /** Leaves records as releases 1.0 and 1.1 did. */
  plant(records: Record<string, unknown>, prefix = 'chainfall.'): void {
    for (const [key, value] of Object.entries(records)) {
      this.local[prefix + key] = typeof value === 'string' ? value : JSON.stringify(value);
    }
  }

  private install(): void {
    const { local } = this;
    const lives = (): boolean => this.stepsToLive-- > 0;
    const methods = {
      getItem: (key: string) => local[key] ?? null,
      setItem: (key: string, text: string) => lives() && Reflect.set(local, key, text),
      removeItem: (key: string) => lives() && Reflect.deleteProperty(local, key),
    };
    Object.defineProperty(globalThis, 'localStorage', {
      value: Object.setPrototypeOf(local, methods),
      configurable: true,
    });
    globalThis.indexedDB = this.database;
    const check = (value: unknown = ''): void => {
      if (!lives()) throw new DOMException('', 'AbortError');
      if (this.room < Infinity && value && JSON.stringify(value).length > this.room) {
        throw new DOMException('', 'QuotaExceededError');
      }
    };
    IDBObjectStore.prototype.put = function (value) {
      check(value);
      return put.call(this, value);
    };
    IDBObjectStore.prototype.delete = function (key) {
      check();
      return remove.call(this, key);
    };
  }
}

export async function newDevice(): Promise<Device> {
  const device = new Device();
  await device.open();
  return device;
}

/** Leaves the store empty and in memory, as a spec that never opens it expects. */
export async function closeStore(): Promise<void> {
  await newDevice();
  table.close();
  Reflect.deleteProperty(globalThis, 'localStorage');
  Object.assign(IDBObjectStore.prototype, { put, delete: remove });
}

export const test = base.extend<{ device: Device }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  device: async ({}, use) => {
    await declareAllKinds();
    await use(await newDevice());
    await closeStore();
  },
});
