import { type Feature, on } from '../../kit/feature.ts';
import { onFileChosen, onFileDropped } from '../../kit/files.ts';
import { itchPage } from '../../kit/itch.ts';
import { withPart } from '../../kit/parts.tsx';
import { ownGame } from '../../own-game.ts';
import { loadArrivals, openLinkAction } from './open-link.ts';
import { packRoute } from './routes.ts';

const load = () => import('./open.ts');

export const feature: Feature = {
  screens: [
    on(packRoute, async () => (await load()).openKeptPack),
    on(
      { read: (text, { kind }) => (kind === 'none' && /(pack|attempts)[=%]/i.test(text)) || undefined },
      async () => (await load()).openPackedLink,
    ),
  ],
  dock: () => import('./dock-entry.tsx'),
  settings: () => (ownGame || itchPage() ? [openLinkAction()] : []),
  start() {
    const open = (file: File): void => withPart(loadArrivals, ({ openFile }) => openFile(file));
    onFileChosen('level-file', open);
    onFileDropped(open);
  },
};
