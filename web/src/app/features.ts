import { FIRST_LEVEL_ROUTE } from '../features/campaign/index.ts';
import { packRoute } from '../features/packs/routes.ts';
import type { Feature } from '../kit/feature.ts';
import { ownGame } from '../own-game.ts';

/** A designer's own game has its pack in place of these. */
const MODES = ['campaign', 'daily', 'riddles', 'endless', 'twenty48', 'journal', 'editor'];
const EVERYWHERE = ['chain', 'drills', 'packs', 'links', 'games', 'backup', 'transfer'];

const indexes = import.meta.glob<Feature>('../features/*/index.{ts,tsx}', { import: 'feature', eager: true });

function featureIn(folder: string): Feature {
  const feature = indexes[`../features/${folder}/index.ts`] ?? indexes[`../features/${folder}/index.tsx`];
  if (!feature) throw new Error(`features/${folder} has no index.ts`);
  return feature;
}

/** In the order of the dock and of Settings. */
export const features = (ownGame ? [...EVERYWHERE, 'own-game'] : [...MODES, ...EVERYWHERE]).map(featureIn);

/** Where a first visit begins. */
export const FIRST_ROUTE = ownGame ? packRoute.write({ id: ownGame.id, place: 1 }) : FIRST_LEVEL_ROUTE;
