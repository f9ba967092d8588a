/** Back up and Restore, as the player meets them. */
import './backup.css';
import { findLevel } from '../../campaign.ts';
import type { Engine } from '../../engine/engine.ts';
import { fileText, type SaveSummary } from '../../engine/formats.ts';
import { fileStrings } from '../../i18n/file-strings.ts';
import { closeOverlays, showNotice } from '../../kit/dialogs.tsx';
import { byId, element } from '../../kit/dom.ts';
import { downloadFile } from '../../kit/download-file.ts';
import { firstBytes } from '../../kit/first-bytes.ts';
import { reopen } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import { strings } from '../../kit/strings.ts';
import { backupName, MOST_BACKUP_BYTES, makeBackup, type Refusal, restoreBackup } from '../../storage/backup/backup.ts';
import { reportLines, reportTitle } from '../../storage/backup/lines.ts';
import type { Conflict, Report } from '../../storage/backup/report.ts';
import type { Risk } from '../../storage/risk.ts';

export function backUp(): void {
  const name = backupName();
  downloadFile(name, makeBackup());
  toast(fileStrings().backedUp({ name }));
}

export function showRisk(risk: Risk): void {
  const text = fileStrings();
  const now = element('button', { type: 'button', class: 'button primary', 'data-icon': 'download' }, strings().backUp);
  now.addEventListener('click', () => {
    closeOverlays();
    backUp();
  });
  const later = element('button', { type: 'button', class: 'button', 'data-action': 'close' }, text.notNow);
  showNotice(text.riskTitle, element('p', {}, text.risk[risk]), now, later);
}

function gameName(key: string): string {
  const { linkedLevel, linkedDeal, dailyLevel, endlessLevel } = fileStrings();
  const [own = '', deal] = key.split('.deal-');
  if (own === 'game.daily' && deal) return dailyLevel({ day: deal });
  if (own === 'game.endless') return endlessLevel;
  const level = findLevel(own.replace(/^game\./, ''));
  const name = own.startsWith('twenty48.') ? '2048' : level && strings().levelNumber({ number: level.number });
  if (name === undefined) return linkedLevel;
  return deal === undefined ? name : linkedDeal({ game: name });
}

function question(conflict: Conflict, report: Report): HTMLElement {
  const { keepMine, takeBackups, gameSoFar } = fileStrings();
  const answer = (choice: 'here' | 'backup', label: string, { moves, score }: SaveSummary): HTMLElement => {
    const summary = element('small', {}, gameSoFar({ moves, score }));
    const button = element('button', { type: 'button', class: 'button' }, label, ' ', summary);
    button.addEventListener('click', async () => {
      if (!report.conflicts.includes(conflict)) return;
      report.settle(conflict, choice);
      if (choice === 'backup') await reopen();
      showReport(report);
      byId('notice-body').focus();
    });
    return button;
  };
  return element(
    'fieldset',
    { class: 'two-games' },
    element('legend', {}, gameName(conflict.key)),
    answer('here', keepMine, conflict.here),
    answer('backup', takeBackups, conflict.backup),
  );
}

function showReport(report: Report | Refusal): void {
  const lines = reportLines(report).map((line) => element('li', {}, line));
  const questions = typeof report === 'string' ? [] : report.conflicts.map((conflict) => question(conflict, report));
  showNotice(
    reportTitle(report),
    ...(questions.length > 0 ? [element('p', {}, fileStrings().twoGames), ...questions] : []),
    ...(lines.length > 0 ? [element('ul', { class: 'problems' }, ...lines)] : []),
  );
}

export async function restore(file: File, engine: Engine): Promise<void> {
  const bytes = await firstBytes(file, MOST_BACKUP_BYTES);
  if (!bytes) return toast(fileStrings().cannotRead({ name: file.name }));
  const report = restoreBackup(fileText(engine, bytes), engine);
  if (typeof report !== 'string') await reopen();
  showReport(report);
}
