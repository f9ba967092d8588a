import { byId } from '../../kit/dom.ts';
import type { Feature } from '../../kit/feature.ts';
import { onFileChosen } from '../../kit/files.ts';
import { toast } from '../../kit/messages.ts';
import { withPart } from '../../kit/parts.tsx';
import { strings } from '../../kit/strings.ts';
import { MOST_LINK_GAMES, onGamesDropped } from '../../storage/games.ts';
import { onRoomMade, onStorageTrouble } from '../../storage/store.ts';
import { warnOfRisk } from './risk-warning.ts';

const load = () => import('./backup.ts');

/** Once for each kind of trouble: saving fails again on every move. */
function reportStorageTrouble(): void {
  const told = new Set<string>();
  onStorageTrouble((trouble) => {
    if (!told.has(trouble)) toast(strings().storageTrouble[trouble]);
    told.add(trouble);
  });
}

export const backup: Feature = {
  settings: () => [
    { id: 'back-up', label: strings().backUp, icon: 'download', run: () => withPart(load, ({ backUp }) => backUp()) },
    { id: 'restore', label: strings().restore, icon: 'upload', run: () => byId('backup-file').click() },
  ],
  start({ engine }) {
    onFileChosen('backup-file', (file) => withPart(load, ({ restore }) => restore(file, engine)));
    reportStorageTrouble();
    onRoomMade((removed) => toast(strings().roomMade(removed)));
    onGamesDropped((count) => toast(strings().gamesDropped({ count, most: MOST_LINK_GAMES })));
  },
  onScreen: warnOfRisk,
};
