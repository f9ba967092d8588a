/** Rows in IndexedDB. A transaction never overwrites or removes a row that its writer has not seen. */
import { type IDBPDatabase, openDB } from 'idb';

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

export class Disk {
  /** How often the database had to be made: on a first visit, and after the site's data was cleared. */
  creations = 0;
  private connection?: Promise<IDBPDatabase>;

  constructor(private readonly name: string) {}

  async read(start: string, last?: string): Promise<Row[]> {
    return (await this.connect()).getAll(ROWS, range(start, last));
  }

  async readEach(ids: readonly string[]): Promise<(Row | undefined)[]> {
    const { store } = (await this.connect()).transaction(ROWS);
    return Promise.all(ids.map((id) => store.get(id)));
  }

  async count(start: string): Promise<number> {
    return (await this.connect()).count(ROWS, range(start));
  }

  /** All or none. A write that meets another tab's waits beside it; those ids, and the waiting rows', are the answer. */
  async write(writes: readonly Write[], durability: IDBTransactionDurability): Promise<string[]> {
    const transaction = (await this.connect()).transaction(ROWS, 'readwrite', { durability });
    const { store } = transaction;
    const met: string[] = [];
    const apply = async ({ id, stamp, over, record }: Write): Promise<unknown> => {
      const there: Stamp | undefined = (await store.get(id))?.stamp;
      const isOwn = there?.[0] === stamp[0];
      // A journal may be played twice.
      if (isOwn && there[1] >= stamp[1]) return met.push(id);
      if (isOwn || !there || `${there}` === `${over}`)
        return record ? store.put({ id, stamp, record }) : store.delete(id);
      const beside = WAITING + id + stamp[0];
      met.push(id, beside);
      return record && store.put({ id: beside, stamp, record });
    };
    // Removals first: a merge removes the row that waited, and may itself have to wait in its place.
    const inOrder = writes.toSorted((a, b) => Number(!b.record) - Number(!a.record));
    const applied = Promise.all(inOrder.map(apply)).catch((error: unknown) => {
      // A `put` that throws leaves its transaction running.
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    await Promise.all([applied, transaction.done]);
    return met;
  }

  close(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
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
