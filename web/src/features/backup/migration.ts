/** Moves the records of releases 1.0 and 1.1 out of localStorage. It may be killed at any point, and run again. */
import * as v from 'valibot';
import { tellOnce } from '../../store/device.ts';
import { digest } from '../../store/digest.ts';
import { recordKind } from '../../store/kind.ts';
import { table, tellTrouble, together } from '../../store/store.ts';
import { isSame } from '../../store/values.ts';
import { loadAllKinds, mergeIn } from './merge-in.ts';
import { COPIED, type Copy, oldKeys } from './old-keys.ts';
import { fromOldRecords } from './old-records.ts';

/**
 * The marks of the texts that are in the store and may still be in localStorage. Were the rest of a half-removed copy
 * read again, a draft would come without its pack.
 */
const moved = recordKind({ name: 'moved', key: v.null(), schema: v.array(v.string()), scope: 'device' });

type Entry = [key: string, text: string];

const markOf = ([key, text]: Entry): string => `${key} ${digest(text)}`;

/** Each copy's texts by its prefix. A key with none is 1.1's note of how copies shared out what 1.0 had stored. */
function byPrefix(entries: Entry[]): Map<string, Map<string, string>> {
  const copies = new Map<string, Map<string, string>>();
  for (const [whole, text] of entries) {
    const [, prefix, key] = /^(chainfall\.|chainfall[@#][^:]*:)(.*)$/s.exec(whole) ?? [];
    if (prefix && key) copies.set(prefix, (copies.get(prefix) ?? new Map()).set(key, text));
  }
  return copies;
}

/** The page's own comes first, so that its settings are the ones that hold. */
function copiesFor({ name, folder, levels }: Copy, entries: Entry[]): Map<string, string>[] {
  // A published game's prefix had its folder after its name, and loose drafts were named by a title that nobody kept.
  const own = levels ? `chainfall#${encodeURIComponent(`${name}/`)}` : `chainfall@${encodeURIComponent(folder)}:`;
  const nearness = (prefix: string): number => (prefix.startsWith(own) ? 2 : Number(prefix === 'chainfall.'));
  const sharesLevel = (texts: Map<string, string>): boolean =>
    !levels || levels.some((key) => texts.has(`progress.${key}`) || texts.has(`game.${key}`));
  return [...byPrefix(entries)]
    .filter(([prefix, texts]) => prefix.startsWith(own) || sharesLevel(texts))
    .sort(([a], [b]) => nearness(b) - nearness(a))
    .map(([, texts]) => texts);
}

async function isAllOnDisk(): Promise<boolean> {
  await table.settled();
  const onDisk = new Map((await table.readBack()).map(({ id, record }) => [id, record]));
  return [...table.rows.values()].every(({ id, record }) => isSame(record, onDisk.get(id)));
}

/** Every kind must have been declared. With storage full or blocked, the records play from memory and stay where they are. */
export async function migrate(copy: Copy): Promise<void> {
  await loadAllKinds();
  const entries = oldKeys(copy).map((key): Entry => [key, localStorage.getItem(key) ?? '']);
  const known = new Set(moved.get(null));
  const copies = copiesFor(
    copy,
    entries.filter((entry) => !known.has(markOf(entry))),
  );
  const records = copies.flatMap((texts, index) => fromOldRecords(texts, copies.length - index));
  const isStored = await together(() => {
    mergeIn(records);
    if (copy.levels) tellOnce(COPIED);
    else void moved.put(null, entries.map(markOf));
  });
  if (records.some(({ kind, key }) => kind === 'unread' && !`${key}`.startsWith('aside.'))) tellTrouble('damaged');
  if (copy.levels || !isStored || !(await isAllOnDisk())) return;
  for (const [key, text] of entries) if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  await moved.remove(null);
}
