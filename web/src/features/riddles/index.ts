import { type Feature, on } from '../../kit/feature.ts';
import { BOOK_ROUTE, riddleRoute } from './routes.ts';

export const feature: Feature = {
  screens: [
    on(BOOK_ROUTE, async () => (await import('./open.tsx')).openBook),
    on(riddleRoute, async () => (await import('./open.tsx')).openRiddle),
  ],
  dock: () => import('./dock-entry.ts'),
};
