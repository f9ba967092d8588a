/** A backup: every record, each with its own version. */
import * as v from 'valibot';
import type { Engine } from '../../engine/engine.ts';
import type { StoredRecord } from '../../store/disk.ts';
import { kinds } from '../../store/kind.ts';
import { table, together } from '../../store/store.ts';
import { Count } from '../../store/values.ts';
import { localDay } from '../daily/days.ts';
import { compareGamesWith } from '../games/records.ts';
import { loadAllKinds, type Merged, mergeIn } from './merge-in.ts';
import { fromOldRecords } from './old-records.ts';

const KIND = 'chainfall-backup';
const VERSION = 2;

const Header = v.object({ kind: v.literal(KIND), version: Count });
const Backup = v.variant('version', [
  v.object({ version: v.literal(1), records: v.record(v.string(), v.string()) }),
  v.object({
    version: v.literal(VERSION),
    records: v.array(v.object({ kind: v.string(), key: v.unknown(), version: Count, value: v.unknown() })),
  }),
]);

const travels = ({ kind }: StoredRecord): boolean => !kinds.get(kind)?.declared.scope;

export const backupName = (): string => `chainfall-backup-${localDay()}.json`;

/** A record a line. With what storage has refused, and with what this build cannot read. */
export async function makeBackup(): Promise<string> {
  await table.load('');
  const rows = [...table.rows.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  const lines = rows.flatMap(({ record }) => (travels(record) ? JSON.stringify(record) : []));
  return `{"version": ${VERSION}, "kind": "${KIND}", "records": [\n${lines.join(',\n')}\n]}\n`;
}

export type Report =
  | { outcome: 'notBackup' | 'damaged' | 'newer' | 'noRoom' }
  /** `inMemory`: storage is blocked, so it holds only while the page is open. */
  | ({ outcome: 'merged' | 'inMemory' } & Merged);

/** Takes the file's parsed JSON, and merges all of it or none. */
export async function restoreBackup(json: unknown, engine: Engine): Promise<Report> {
  if (!v.is(Header, json)) return { outcome: 'notBackup' };
  if (json.version > VERSION) return { outcome: 'newer' };
  const { success, output: backup } = v.safeParse(Backup, json);
  if (!success) return { outcome: 'damaged' };
  const records = backup.version === 1 ? fromOldRecords(new Map(Object.entries(backup.records))) : backup.records;
  compareGamesWith(engine);
  await loadAllKinds();
  let merged: Merged = mergeIn([]);
  const work = (): void => {
    merged = mergeIn(records.filter(travels));
  };
  const isStored = await together(work, { source: 'elsewhere', tentative: true });
  if (table.isBlocked) return { outcome: 'inMemory', ...merged };
  return isStored ? { outcome: 'merged', ...merged } : { outcome: 'noRoom' };
}
