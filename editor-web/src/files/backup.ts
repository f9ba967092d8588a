/** The game's backup file, which holds the drafts and packs too. */
import { restoreBackup, tellReport } from '#game';
import { core } from '../core.ts';
import { library } from '../model/library.ts';
import { notices } from '../notices.ts';

export async function restore(json: unknown): Promise<void> {
  const { isWhole, title, rows, notes } = tellReport(await restoreBackup(json, core()));
  const filled = library.packs.find(({ order }) => order.length > 0);
  if (library.isEmpty && filled) library.open(filled.id);
  const details = [...rows.map(({ label, text }) => `${label}: ${text}`), ...notes];
  notices.show({ kind: isWhole ? 'done' : 'warning', text: title, details, stays: true });
}
