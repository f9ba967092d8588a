import { type Feature, on } from '../../kit/feature.ts';
import { endlessRoute } from './routes.ts';

export const feature: Feature = {
  screens: [on(endlessRoute, async () => (await import('./open.ts')).openEndless)],
  dock: () => import('./dock-entry.tsx'),
};
