import { campaign } from '../../campaign.ts';
import { type Feature, on } from '../../kit/feature.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import { openCampaignLevel } from './level.ts';
import { FINALE_ROUTE, levelRoute } from './routes.ts';

export const FIRST_LEVEL_ROUTE = campaign[0] ? levelRoute.write(campaign[0]) : MENU_ROUTE;

export const feature: Feature = {
  screens: [
    on(levelRoute, () => openCampaignLevel),
    ...[MENU_ROUTE, FINALE_ROUTE].map((route) => on(route, async () => (await import('./open.tsx')).openCampaign)),
  ],
};
