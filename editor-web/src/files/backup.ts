/** The game's backup file, which holds the drafts and packs too. */
import { backupName, downloadFile, makeBackup, restoreBackup, tellReport } from '#game';
import { core } from '../core.ts';
import { library } from '../model/library.ts';
import { notices } from '../notices.ts';
import { t } from '../strings/index.ts';

export async function backUp(): Promise<void> {
  downloadFile(backupName(), await makeBackup());
  notices.show({ kind: 'done', text: t().backedUp({ file: backupName() }) });
}

export async function restore(json: unknown): Promise<void> {
  const { isWhole, title, rows, notes } = tellReport(await restoreBackup(json, core()));
  const filled = library.packs.find(({ order }) => order.length > 0);
  if (library.isEmpty && filled) library.open(filled.id);
  const details = [...rows.map(({ label, text }) => `${label}: ${text}`), ...notes];
  notices.show({ kind: isWhole ? 'done' : 'warning', text: title, details, stays: true });
}
