/** What a restore did, in words. */
import { texts } from '#texts/backup.ts';
import { kinds } from '../../store/kind.ts';
import type { Report } from './backup-file.ts';

export interface Told {
  isWhole: boolean;
  title: string;
  /** One for each kind of record that the backup changed, or differs in. */
  rows: { label: string; text: string }[];
  notes: string[];
}

/** How many go under each label. A kind with neither a text nor a merge is not worth a line. */
export function countByLabel(records: readonly { kind: string }[]): Map<string, number> {
  const labels: Record<string, string | undefined> = texts().kinds;
  const counts = new Map<string, number>();
  for (const { kind } of records) {
    const label = labels[kind] ?? (kinds.get(kind)?.declared.merge && texts().otherKinds);
    if (label) counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  return counts;
}

export function tellReport(report: Report): Told {
  const { titles, refusals, counts, nothingNew, unread, inMemory } = texts();
  if (!('taken' in report))
    return { isWhole: false, title: titles.refused, rows: [], notes: [refusals[report.outcome]] };
  const parts = new Map<string, string[]>();
  for (const fate of ['taken', 'both', 'kept'] as const) {
    for (const [label, count] of countByLabel(report[fate])) {
      parts.set(label, [...(parts.get(label) ?? []), counts[fate]({ count })]);
    }
  }
  const rows = [...parts].map(([label, all]) => ({ label, text: all.join('; ') }));
  const notes = report.unread.length > 0 ? [unread({ count: report.unread.length })] : [];
  if (report.outcome === 'inMemory') notes.push(inMemory);
  if (notes.length > 0) return { isWhole: false, title: titles.partly, rows, notes };
  const title = countByLabel([...report.taken, ...report.both]).size > 0 ? titles.restored : titles.nothing;
  return { isWhole: true, title, rows, notes: rows.length > 0 ? [] : [nothingNew] };
}
