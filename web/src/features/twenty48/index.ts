import { type Feature, on } from '../../kit/feature.ts';
import { twenty48Route } from './routes.ts';

export const feature: Feature = {
  screens: [on(twenty48Route, async () => (await import('./open.ts')).open2048)],
  dock: () => import('./dock-entry.ts'),
};
