import { type Feature, on } from '../../kit/feature.ts';
import { onFileChosen, onFileDropped } from '../../kit/files.ts';
import { itchPage } from '../../kit/itch.ts';
import { withPart } from '../../kit/parts.tsx';
import { strings } from '../../kit/strings.ts';
import { ownGame } from '../../own-game.ts';
import { tellOnce } from '../../store/device.ts';
import { loadArrivals, openLinkAction } from './open-link.ts';
import { packRoute } from './routes.ts';

const load = () => import('./open.ts');

export const packs: Feature = {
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

const loadOpening = () => import('./opening.tsx');
const showOpening = (): void => withPart(loadOpening, (part) => part.showOpening());

/** A designer's own game answers every other route with its map, or with its level of that number. */
export const ownLevels: Feature = {
  screens: [on({ read: (_, link) => link }, async () => (await load()).openOwnGame)],
  settings: () =>
    ownGame?.opening ? [{ id: 'about-game', label: strings().aboutGame, icon: 'book', run: showOpening }] : [],
  onScreen: () => ownGame?.opening && tellOnce('opening') && showOpening(),
};
