import { backup } from '../features/backup/index.ts';
import { campaignFeature, FIRST_LEVEL_ROUTE } from '../features/campaign/index.ts';
import { chain } from '../features/chain/index.ts';
import { daily } from '../features/daily/index.ts';
import { drills } from '../features/drills/index.ts';
import { editor } from '../features/editor/index.tsx';
import { endless } from '../features/endless/index.ts';
import { savedGames } from '../features/games/index.ts';
import { journal } from '../features/journal/index.ts';
import { links } from '../features/links/index.ts';
import { ownLevels, packs } from '../features/packs/index.ts';
import { packRoute } from '../features/packs/routes.ts';
import { riddles } from '../features/riddles/index.ts';
import { transfer } from '../features/transfer/index.ts';
import { twenty48 } from '../features/twenty48/index.ts';
import type { Feature } from '../kit/feature.ts';
import { ownGame } from '../own-game.ts';

/** In the order of the dock and of Settings. A designer's own game has its pack in place of the other modes. */
export const features: readonly Feature[] = ownGame
  ? [chain, drills, packs, links, savedGames, backup, transfer, ownLevels]
  : [
      chain,
      drills,
      campaignFeature,
      daily,
      riddles,
      endless,
      twenty48,
      journal,
      editor,
      packs,
      links,
      savedGames,
      backup,
      transfer,
    ];

/** Where a first visit begins. */
export const FIRST_ROUTE = ownGame ? packRoute.write({ id: ownGame.id, place: 1 }) : FIRST_LEVEL_ROUTE;
