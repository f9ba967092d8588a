/** A kind of record is declared once. Reading, migration, other tabs, backups and their report follow from that. */
import * as v from 'valibot';
import { LARGE, type Row, SMALL, type StoredRecord, WAITING } from './disk.ts';
import { changeListeners, keepUnread, settledListeners, table, tellTrouble, together, writeRow } from './store.ts';
import type { Source } from './table.ts';
import { canonical, isSame } from './values.ts';

export type Room = 0 | 1 | 2;

interface Declaration<Key, Value> {
  /** It is stored, so it never changes. Reports call the kind by the text `backup.kinds.<name>`, if there is one. */
  name: string;
  /** Keys and values are JSON. A key that is a tuple can be looked up by its first part. */
  key: v.GenericSchema<unknown, Key>;
  schema: v.GenericSchema<unknown, Value>;
  /** Each takes a value to the next version. The first version is 1. */
  migrations?: ((value: never) => unknown)[];
  /**
   * Joins two tabs' or devices' values. It must not depend on their order, must change nothing when repeated, and must
   * lower nothing: what cannot be joined goes to `keep`, under a key made from its contents. With no merge the kind is
   * a matter of choice: the latest write holds, and a backup only fills gaps.
   */
  merge?(ours: Value, theirs: Value, also: { key: Key; keep(key: Key, value: Value): void }): Value;
  /** Not read at the start: `load` comes before `get`. */
  large?: true;
  /** Not backed up: true of this `device` alone, or a `cache` that can be made again and may go. */
  scope?: 'device' | 'cache';
  /**
   * What of a record goes in a link to another device: itself, less of it, or undefined. The merge must let less lose
   * to more. What it gives for `room` 0 always goes; for 1 and 2, if the link has space.
   */
  travel?(value: Value, room: Room, key: Key): Value | undefined;
}

/** A whole key, or the first part of a tuple. */
type Start<Key> = Key | (Key extends readonly [infer First, ...unknown[]] ? [First] : never);

type Reading<Key, Value> = { key: Key; value: Value } | 'damaged' | 'newer';

export type AnyKind = Kind<unknown, unknown>;

/** Those whose modules have been imported. */
export const kinds = new Map<string, AnyKind>();

/** Every change shows at once. Its promise tells whether it was stored, and never rejects. */
export class Kind<Key, Value> {
  readonly version: number;
  private readonly readings = new WeakMap<StoredRecord, Reading<Key, Value>>();

  constructor(readonly declared: Declaration<Key, Value>) {
    this.version = (declared.migrations?.length ?? 0) + 1;
  }

  /** Reads a large kind's records, or all of them. From then on they follow other tabs. */
  load(start?: Start<Key>): Promise<void> {
    return table.load(this.idOf(start));
  }

  /** Without loading them. */
  count(start?: Start<Key>): Promise<number> {
    return table.countOf(this.idOf(start));
  }

  /** The same object until the record changes. Undefined also for one that cannot be read. */
  get(key: Key): Value | undefined {
    return this.readRow(table.rows.get(this.loadedId(key)))?.value;
  }

  entries(start?: Start<Key>): [Key, Value][] {
    const prefix = this.loadedId(start);
    return [...table.rows.values()].flatMap((row): [Key, Value][] => {
      const found = row.id.startsWith(prefix) && this.readRow(row);
      return found ? [[found.key, found.value]] : [];
    });
  }

  /** Replaces what this tab has seen there. If another tab has written meanwhile, the two are merged. */
  put(key: Key, value: Value): Promise<boolean> {
    const id = this.idOf(key);
    const record = { kind: this.declared.name, key, version: this.version, value };
    this.readings.set(record, { key, value });
    return together(() => {
      const row = table.rows.get(id);
      if (row && !this.readRow(row)) void keepUnread(row.record);
      void writeRow(id, record);
    });
  }

  /** Merges the value with what is there. It needs no `load`. */
  add(key: Key, value: Value): Promise<boolean> {
    return together(() => this.mergeIn(key, value));
  }

  /** As `add`, inside `together`. Answers how many new records the merge had to keep beside this one. */
  mergeIn(key: Key, value: Value): number {
    let spares = 0;
    const keep = (other: Key, spare: Value): void => {
      spares += Number(!table.rows.has(this.idOf(other))) + this.mergeIn(other, spare);
    };
    const ours = this.readRow(table.rows.get(this.idOf(key)));
    if (ours && isSame(ours.value, value)) return 0;
    const merged = ours ? (this.declared.merge?.(ours.value, value, { key, keep }) ?? ours.value) : value;
    if (!ours || !isSame(merged, ours.value)) void this.put(key, merged);
    return spares;
  }

  /** Only at a person's wish, or of what is worth nothing. It stays if another tab has written it meanwhile. */
  remove(key: Key): Promise<boolean> {
    return writeRow(this.loadedId(key));
  }

  /** For a record that its schema lets through and the engine refuses. It stays in backups. */
  setAside(key: Key): Promise<boolean> {
    const row = table.rows.get(this.loadedId(key));
    return together(() => {
      if (row) void keepUnread({ ...row.record, kind: `unread ${row.record.kind}` });
      void this.remove(key);
    });
  }

  /** Hears once of each change to records that are loaded. The answer stops it. */
  watch(watcher: (keys: Key[], source: Source) => void): () => void {
    const listener = (records: StoredRecord[], source: Source): void => {
      const keys = records.filter(({ kind }) => kind === this.declared.name).map(({ key }) => key as Key);
      if (keys.length > 0) watcher(keys, source);
    };
    changeListeners.add(listener);
    return () => changeListeners.delete(listener);
  }

  /** Checks a record from the disk or a file, and brings it to this version. */
  read({ key, version, value }: StoredRecord): Reading<Key, Value> {
    if (version > this.version) return 'newer';
    try {
      const steps = this.declared.migrations?.slice(version - 1) ?? [];
      const migrated = steps.reduce((old, step) => step(old as never), value);
      return { key: v.parse(this.declared.key, key), value: v.parse(this.declared.schema, migrated) };
    } catch {
      return 'damaged';
    }
  }

  /** Merges a waiting row in, if it can be read and its record has no write under way. */
  adopt(row: Row): void {
    const found = this.readings.get(row.record) ?? this.read(row.record);
    this.readings.set(row.record, found);
    if (typeof found === 'string' || table.unsavedIds.has(this.idOf(found.key))) return;
    const take = (): void => {
      void (this.declared.merge ? this.add(found.key, found.value) : this.put(found.key, found.value));
      void writeRow(row.id);
    };
    void together(take, { source: 'elsewhere' });
  }

  private readRow(row: Row | undefined): { key: Key; value: Value } | undefined {
    if (!row) return undefined;
    const known = this.readings.get(row.record);
    const reading = known ?? this.read(row.record);
    this.readings.set(row.record, reading);
    if (typeof reading !== 'string') return reading;
    if (!known) tellTrouble(reading, this.declared.name);
    return undefined;
  }

  private idOf(start?: Start<Key>): string {
    const parts = start === undefined ? [] : [start].flat().map(canonical);
    return `${this.declared.large ? LARGE : SMALL}${[this.declared.name, ...parts].join('\n')}\n`;
  }

  private loadedId(start?: Start<Key>): string {
    const id = this.idOf(start);
    if (!table.isLoaded(id)) throw new Error(`Records of the kind "${this.declared.name}" must be loaded first`);
    return id;
  }
}

function adoptWaiting(): void {
  const waiting = [...table.rows.values()].filter(({ id }) => id.startsWith(WAITING));
  for (const row of waiting) kinds.get(row.record.kind)?.adopt(row);
}

settledListeners.add(adoptWaiting);

export function recordKind<Key, Value>(declaration: Declaration<Key, Value>): Kind<Key, Value> {
  const kind = new Kind(declaration);
  kinds.set(declaration.name, kind as AnyKind);
  // A kind may be declared long after the start, and its merge may use what its module declares below it.
  queueMicrotask(adoptWaiting);
  return kind;
}
