import { type Feature, on } from '../../kit/feature.ts';
import { CALENDAR_ROUTE, dayRoute } from './routes.ts';

export const feature: Feature = {
  screens: [
    on(CALENDAR_ROUTE, async () => (await import('./open.tsx')).openCalendar),
    on(dayRoute, async () => (await import('./open.tsx')).openDay),
  ],
  dock: () => import('./dock-entry.tsx'),
};
