/** What a restore did, in words. */
import { texts } from '#texts/backup.ts';
import type { Report } from './backup-file.ts';

export interface Told {
  isWhole: boolean;
  title: string;
  /** One for each kind of record that the backup changed, or differs in. */
  rows: { label: string; text: string }[];
  notes: string[];
}

export function tellReport(report: Report): Told {
  const { titles, refusals, kinds, counts, nothingNew, unread, inMemory } = texts();
  if (!('tallies' in report))
    return { isWhole: false, title: titles.refused, rows: [], notes: [refusals[report.outcome]] };
  const tallies = [...report.tallies].flatMap(([{ declared }, tally]) =>
    declared.label ? { ...tally, label: kinds[declared.label] } : [],
  );
  const rows = tallies.flatMap((tally) => {
    const parts = (['taken', 'both', 'kept'] as const).flatMap((what) =>
      tally[what] > 0 ? counts[what]({ count: tally[what] }) : [],
    );
    return parts.length > 0 ? { label: tally.label, text: parts.join('; ') } : [];
  });
  const notes = [
    ...(report.unread > 0 ? [unread({ count: report.unread })] : []),
    ...(report.outcome === 'inMemory' ? [inMemory] : []),
  ];
  if (notes.length > 0) return { isWhole: false, title: titles.partly, rows, notes };
  const isNews = tallies.some(({ taken, both }) => taken + both > 0);
  return {
    isWhole: true,
    title: isNews ? titles.restored : titles.nothing,
    rows,
    notes: rows.length > 0 ? [] : [nothingNew],
  };
}
