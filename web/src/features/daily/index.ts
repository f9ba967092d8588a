import { type Feature, isLinkTo, on } from '../../kit/feature.ts';
import { CALENDAR_ROUTE } from './routes.ts';

const load = async () => (await import('./open.ts')).findDaily;

export const daily: Feature = {
  screens: [
    on(CALENDAR_ROUTE, load),
    on({ read: (text, link) => isLinkTo('daily', link) || text.startsWith('watch=') || undefined }, load),
  ],
  dock: () => import('./dock-entry.tsx'),
};
