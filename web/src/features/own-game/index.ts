import { type Feature, on } from '../../kit/feature.ts';
import { withPart } from '../../kit/parts.tsx';
import { strings } from '../../kit/strings.ts';
import { ownGame } from '../../own-game.ts';
import { tellOnce } from '../../store/device.ts';

const loadOpening = () => import('../packs/opening.tsx');
const showOpening = (): void => withPart(loadOpening, (part) => part.showOpening());

/** A designer's own game answers every other route with its map, or with its level of that number. */
export const feature: Feature = {
  screens: [on({ read: (_, link) => link }, async () => (await import('../packs/open.ts')).openOwnGame)],
  settings: () =>
    ownGame?.opening ? [{ id: 'about-game', label: strings().aboutGame, icon: 'book', run: showOpening }] : [],
  onScreen: () => ownGame?.opening && tellOnce('opening') && showOpening(),
};
