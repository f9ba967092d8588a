import { byId } from '../../kit/dom.ts';
import type { Feature } from '../../kit/feature.ts';
import { onFileChosen } from '../../kit/files.ts';
import { toast } from '../../kit/messages.ts';
import { loadPart, withPart } from '../../kit/parts.tsx';
import { strings } from '../../kit/strings.ts';
import { presentRisk, wasTold } from '../../store/device.ts';
import { onTrouble, type Trouble, table } from '../../store/store.ts';
import { showHomeScreenSteps } from '../transfer/index.ts';

const load = () => import('./dialogs.tsx');
const showNoRoom = (): void => withPart(load, (part) => part.showNoRoom());

/** Saving fails again on every move, so each trouble is told once. */
const told = new Set<Trouble>();

function tell(trouble: Trouble): void {
  if (told.has(trouble)) return;
  if (trouble === 'full') showNoRoom();
  else toast(strings().storageTrouble[trouble]);
  // A change that was undone leaves nothing to fail again.
  if (trouble !== 'full' || table.hasRefused) told.add(trouble);
}

/** What fails waits for the next screen. */
async function warnOfRisk(): Promise<void> {
  const risk = !wasTold('risk game') && (await presentRisk());
  if (!risk || !(await import('./worth-keeping.ts')).isWorthKeeping()) return;
  (await loadPart(load)).showRisk(risk, showHomeScreenSteps);
}

export const feature: Feature = {
  settings: () => [
    { id: 'back-up', label: strings().backUp, icon: 'download', run: () => withPart(load, ({ backUp }) => backUp()) },
    { id: 'restore', label: strings().restore, icon: 'upload', run: () => byId('backup-file').click() },
    ...(told.has('full')
      ? [{ id: 'make-room', label: strings().storageTrouble.full, icon: 'trash', run: showNoRoom }]
      : []),
  ],
  start({ engine }) {
    onFileChosen('backup-file', (file) => withPart(load, ({ restoreFile }) => restoreFile(file, engine)));
    onTrouble(tell);
  },
  onScreen() {
    if (!table.hasRefused) told.delete('full');
    warnOfRisk().catch(() => undefined);
  },
};
