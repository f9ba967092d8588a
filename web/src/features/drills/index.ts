import { type Feature, on } from '../../kit/feature.ts';
import { drillsRoute } from './routes.ts';

export const feature: Feature = {
  screens: [on(drillsRoute, async () => (await import('./open.ts')).openDrills)],
};
