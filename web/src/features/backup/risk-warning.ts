import { isDialogOpen } from '../../kit/dialogs.tsx';
import { loadPart } from '../../kit/parts.tsx';
import { noteWarned, untoldRisk } from '../../storage/risk.ts';

/** Call it as a screen opens, so that it interrupts neither a game nor a celebration. What fails waits for the next. */
export async function warnOfRisk(): Promise<void> {
  const risk = await untoldRisk('game');
  if (!risk) return;
  const judge = await import('./worth-keeping.ts').catch(() => undefined);
  const part = judge?.isWorthKeeping() && (await loadPart(() => import('./backup.ts')).catch(() => undefined));
  if (!part || isDialogOpen()) return;
  noteWarned('game');
  part.showRisk(risk);
}
