/** How records from outside come into the store: a backup's, an earlier release's, or another device's. */
import type { StoredRecord } from '../../store/disk.ts';
import { type Kind, kinds } from '../../store/kind.ts';
import { keepUnread } from '../../store/store.ts';
import { isRecord, isSame } from '../../store/values.ts';

/** What became of one kind's records. */
export interface Tally {
  /** They were missing, or brought something. */
  taken: number;
  /** They differ, and what is here stays as it was. */
  kept: number;
  /** They could not be joined with what is here, so there are now two. */
  both: number;
}

export interface Merged {
  tallies: Map<Kind<unknown, unknown>, Tally>;
  /** Damaged, too new, or of an unknown kind. They are kept as they are. */
  unread: number;
}

export const loadAllKinds = (): Promise<unknown> => Promise.all([...kinds.values()].map((kind) => kind.load()));

/** When a record was written, and which others it has outdone, is nothing that a person would see restored. */
const gist = (value: unknown): unknown => (isRecord(value) ? { ...value, time: undefined, others: undefined } : value);

/** Call it inside `together`, with all kinds loaded. */
export function mergeIn(records: readonly StoredRecord[]): Merged {
  const merged: Merged = { tallies: new Map(), unread: 0 };
  for (const record of records) {
    const kind = kinds.get(record.kind);
    const theirs = kind?.read(record);
    if (!kind || typeof theirs !== 'object') {
      void keepUnread(record);
      merged.unread++;
      continue;
    }
    const tally = merged.tallies.get(kind) ?? { taken: 0, kept: 0, both: 0 };
    merged.tallies.set(kind, tally);
    const before = gist(kind.get(theirs.key));
    if (kind.mergeIn(theirs.key, theirs.value) > 0) tally.both++;
    else if (!isSame(before, gist(kind.get(theirs.key)))) tally.taken++;
    else if (!isSame(before, gist(theirs.value))) tally.kept++;
  }
  return merged;
}
