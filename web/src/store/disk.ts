/** Rows in IndexedDB. A transaction never overwrites or removes a row that its writer has not seen. */
import { type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

/** A record as it is stored and backed up. */
export interface StoredRecord {
  kind: string;
  key: unknown;
  version: number;
  value: unknown;
}

/** Which tab made a write, and its how-manyth that was. */
export type Stamp = [tab: string, count: number];

export interface Write {
  id: string;
  stamp: Stamp;
  /** The stamp of the row that the writer saw there. */
  over?: Stamp;
  /** Absent in a removal. */
  record?: StoredRecord;
}

export type Row = Required<Omit<Write, 'over'>>;

/** The first letter of an id. A waiting row is one that is still to be merged, or that no build here could read. */
export const [SMALL, WAITING, LARGE] = ['a', 'b', 'c'];

const ROWS = 'rows';

/** The ids that begin with `start`, or with anything up to `last`. */
const range = (start: string, last = start): IDBKeyRange => IDBKeyRange.bound(start, `${last}\uffff`);

type Rows<Mode extends IDBTransactionMode> = IDBPObjectStore<unknown, [typeof ROWS], typeof ROWS, Mode>;

/** Answers the ids that the writer must read again. */
async function apply(store: Rows<'readwrite'>, { id, stamp, over, record }: Write): Promise<string[]> {
  const there: Stamp | undefined = (await store.get(id))?.stamp;
  const isOwn = there?.[0] === stamp[0];
  // A journal may be played twice.
  if (isOwn && there[1] >= stamp[1]) return [id];
  if (isOwn || !there || `${there}` === `${over}`) {
    await (record ? store.put({ id, stamp, record }) : store.delete(id));
    return [];
  }
  const beside = WAITING + id + stamp[0];
  if (record) await store.put({ id: beside, stamp, record });
  return [id, beside];
}

/** A page has one transaction at a time. */
let running: { abort(): void } | undefined;
/** Settles when the page is shown again after its latest stay in the back-forward cache. */
let away: Promise<unknown> | undefined;

function abortRunning(): void {
  try {
    running?.abort();
  } catch {
    // It has ended, or is being committed.
  }
}

// WebKit freezes a cached page with its transaction open, and the next page would wait behind that for good.
globalThis.addEventListener?.('pagehide', ({ persisted }) => {
  if (!persisted) return;
  away = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  abortRunning();
});

export class Disk {
  /** How often the database had to be made: on a first visit, and after the site's data was cleared. */
  creations = 0;
  private connection?: Promise<IDBPDatabase>;

  constructor(private readonly name: string) {}

  read(start: string, last?: string): Promise<Row[]> {
    return this.transact('readonly', (store) => store.getAll(range(start, last)));
  }

  readEach(ids: readonly string[]): Promise<(Row | undefined)[]> {
    return this.transact('readonly', (store) => Promise.all(ids.map((id) => store.get(id))));
  }

  count(start: string): Promise<number> {
    return this.transact('readonly', (store) => store.count(range(start)));
  }

  /** All or none. A write that meets another tab's waits beside it; those ids, and the waiting rows', are the answer. */
  async write(writes: readonly Write[], durability: IDBTransactionDurability): Promise<string[]> {
    // Removals first: a merge removes the row that waited, and may itself have to wait in its place.
    const inOrder = writes.toSorted((a, b) => Number(!b.record) - Number(!a.record));
    const work = (store: Rows<'readwrite'>) => Promise.all(inOrder.map((write) => apply(store, write)));
    return (await this.transact('readwrite', work, durability)).flat();
  }

  close(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
  }

  private async transact<Mode extends IDBTransactionMode, Answer>(
    mode: Mode,
    work: (store: Rows<Mode>) => Promise<Answer>,
    durability?: IDBTransactionDurability,
  ): Promise<Answer> {
    const database = await this.connect();
    const lastAway = away;
    await lastAway;
    const transaction = database.transaction(ROWS, mode, { durability });
    running = transaction;
    try {
      return (await Promise.all([transaction.done, (async () => work(transaction.store))()]))[1];
    } catch (error) {
      // A `put` that throws leaves its transaction running.
      abortRunning();
      if (away !== lastAway) return this.transact(mode, work, durability);
      throw transaction.error ?? error;
    }
  }

  /** Browsers end the connection when the site's data is cleared. */
  private connect(): Promise<IDBPDatabase> {
    this.connection ??= openDB(this.name, 1, {
      upgrade: (database) => {
        database.createObjectStore(ROWS, { keyPath: 'id' });
        this.creations++;
      },
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    return this.connection;
  }
}
