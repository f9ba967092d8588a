/** The game's backup file, which holds the drafts and packs too. */
import { backupName, downloadFile, makeBackup, reportLines, reportTitle, restoreBackup } from '#game';
import { core } from '../core.ts';
import { library } from '../model/library.ts';
import { notices } from '../notices.ts';
import { t } from '../strings/index.ts';

export function backUp(): void {
  downloadFile(backupName(), makeBackup());
  notices.show({ kind: 'done', text: t().backedUp({ file: backupName() }) });
}

export function restore(text: string): void {
  const report = restoreBackup(text, core());
  const filled = library.packs.find(({ order }) => order.length > 0);
  if (library.isEmpty && filled) library.open(filled.id);
  if (typeof report === 'string') {
    notices.show({ kind: 'error', text: reportTitle(report), details: reportLines(report) });
    return;
  }
  report.leaveUndecided();
  const kind = report.outcome === 'partly' ? 'warning' : 'done';
  notices.show({ kind, text: reportTitle(report), details: reportLines(report), stays: true });
}
