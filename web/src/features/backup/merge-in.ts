/** How records from outside come into the store: a backup's, an earlier release's, or another device's. */
import type { StoredRecord } from '../../store/disk.ts';
import { kinds } from '../../store/kind.ts';
import { keepUnread } from '../../store/store.ts';
import { isRecord, isSame } from '../../store/values.ts';

/** The records by what became of them, less those that were here already. */
export interface Merged {
  /** They were missing, or brought something. */
  taken: StoredRecord[];
  /** They could not be joined with what is here, so there are now two. */
  both: StoredRecord[];
  /** They differ, and what is here stays as it was. */
  kept: StoredRecord[];
  /** Damaged, too new, or of an unknown kind. They are kept as they are. */
  unread: StoredRecord[];
}

export const loadAllKinds = (): Promise<unknown> => Promise.all([...kinds.values()].map((kind) => kind.load()));

/** When a record was written, and which others it has outdone, is nothing that a person would see restored. */
const gist = (value: unknown): unknown => (isRecord(value) ? { ...value, time: undefined, others: undefined } : value);

/** Call it inside `together`, with all kinds loaded. */
export function mergeIn(records: readonly StoredRecord[]): Merged {
  const merged: Merged = { taken: [], both: [], kept: [], unread: [] };
  for (const record of records) {
    const kind = kinds.get(record.kind);
    const theirs = kind?.read(record);
    if (!kind || typeof theirs !== 'object') {
      void keepUnread(record);
      merged.unread.push(record);
      continue;
    }
    const before = gist(kind.get(theirs.key));
    if (kind.mergeIn(theirs.key, theirs.value) > 0) merged.both.push(record);
    else if (!isSame(before, gist(kind.get(theirs.key)))) merged.taken.push(record);
    else if (!isSame(before, gist(theirs.value))) merged.kept.push(record);
  }
  return merged;
}
