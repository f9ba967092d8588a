/** The page's one store, as a whole. Its records are read and changed through their kinds. */
import { digest } from './digest.ts';
import { type Row, type StoredRecord, WAITING, type Write } from './disk.ts';
import { type Refusal, type Source, Table, type TableEvents } from './table.ts';
import { canonical } from './values.ts';

export type Trouble = Refusal | 'damaged' | 'newer';

/** They hear of each change to records that are loaded. */
export const changeListeners = new Set<TableEvents['onChange']>();
export const settledListeners = new Set<TableEvents['onSettled']>();
const troubleListeners = new Set<(trouble: Trouble, kind?: string) => void>();
/** The store opens before the page can say anything. */
const untold: [Trouble, kind?: string][] = [];

/** `kind` names that of a record which is damaged, or too new. The answer stops the listening. */
export function onTrouble(listener: (trouble: Trouble, kind?: string) => void): () => void {
  troubleListeners.add(listener);
  for (const trouble of untold.splice(0)) listener(...trouble);
  return () => troubleListeners.delete(listener);
}

export function tellTrouble(trouble: Trouble, kind?: string): void {
  if (troubleListeners.size === 0 && !untold.some(([other]) => other === trouble)) untold.push([trouble, kind]);
  for (const listener of troubleListeners) listener(trouble, kind);
}

function onChange(records: StoredRecord[], source: Source): void {
  for (const listener of [...changeListeners]) listener(records, source);
}

function onSettled(): void {
  for (const listener of settledListeners) listener();
}

const newTable = (): Table => new Table({ onChange, onSettled, onRefusal: tellTrouble });

/** Until the store is opened, as in a worker, it is empty and in memory. */
export let table = newTable();

/** Never rejects: where storage is blocked, the records live in memory. */
export function openStore(name: string): Promise<void> {
  table.close();
  untold.length = 0;
  table = newTable();
  return table.open(name);
}

/** The change that is being made. `before` has its rows as they were, to undo it if its work throws. */
let gathering: { writes: Write[]; before: Map<string, Row | undefined>; done: Promise<boolean> } | undefined;

interface Manner {
  source?: Source;
  /** If it is refused, it is undone. */
  tentative?: boolean;
  /** A better moment for the disk's work. Only a lone tab's change that is safe in the journal waits for it. */
  lull?: Promise<void>;
}

/**
 * Stores all that `work` changes, or none of it, and answers which. What is refused holds for as long as the page is
 * open, goes into backups, and is stored once there is room.
 */
export function together(
  work: () => unknown,
  { source = 'here', tentative = false, lull }: Manner = {},
): Promise<boolean> {
  if (gathering) {
    work();
    return gathering.done;
  }
  let finish: ((isSaved: Promise<boolean>) => void) | undefined;
  const done = new Promise<boolean>((resolve) => {
    finish = resolve;
  });
  gathering = { writes: [], before: new Map(), done };
  const { writes, before } = gathering;
  try {
    work();
  } catch (error) {
    for (const [id, row] of before) table.hold(id, row);
    throw error;
  } finally {
    gathering = undefined;
  }
  finish?.(table.commit(writes, tentative, lull));
  const changed = [...before].flatMap(([id, row]) =>
    id.startsWith(WAITING) ? [] : ((table.rows.get(id) ?? row)?.record ?? []),
  );
  onChange(changed, source);
  return done;
}

/** With no record, removes the row. */
export function writeRow(id: string, record?: StoredRecord): Promise<boolean> {
  return together(() => {
    const row = table.rows.get(id);
    if (!gathering || !(row || record)) return;
    if (!gathering.before.has(id)) gathering.before.set(id, row);
    gathering.writes.push(table.write(id, record));
  });
}

/** Keeps a record that this build cannot read, as it is and once, for backups and for a build that can. */
export function keepUnread(record: StoredRecord): Promise<boolean> {
  const id = `${WAITING}${record.kind}\n${digest(canonical(record))}`;
  return together(() => table.rows.has(id) || writeRow(id, record));
}

/** False while storage is blocked, or has refused a change that is still in memory alone. */
export const isSaved = (): boolean => !table.isBlocked && !table.hasRefused;

/** Offers storage again what it has refused. */
export const retryRefused = (): Promise<void> => table.retry();

/** It rises when a write finds that the site's data was cleared, so that the other records are in memory alone. */
export const timesCreated = (): number => table.creations;
