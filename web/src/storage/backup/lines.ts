/** A restore's report, in words. */
import { fileStrings } from '../../i18n/file-strings.ts';
import { say } from '../../i18n/message.ts';
import type { Refusal } from './backup.ts';
import type { Line, Report } from './report.ts';

export function reportTitle(report: Report | Refusal): string {
  return fileStrings().restoreTitles[typeof report === 'string' ? 'refused' : report.outcome];
}

export function reportLines(report: Report | Refusal): string[] {
  const { restoreLines, refusals, nothingNew } = fileStrings();
  if (typeof report === 'string') return [refusals[report]];
  const lines = (Object.keys(restoreLines) as Line[]).flatMap((line) => {
    const count = report.counts[line];
    return count ? say(restoreLines[line], { count }) : [];
  });
  return lines.length > 0 || report.conflicts.length > 0 ? lines : [nothingNew];
}
