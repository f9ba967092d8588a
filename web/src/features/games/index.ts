import { type Feature, on } from '../../kit/feature.ts';
import { withPart } from '../../kit/parts.tsx';
import { strings } from '../../kit/strings.ts';
import { savedRoute } from './routes.ts';

const load = () => import('./list.tsx');

export const feature: Feature = {
  screens: [on(savedRoute, async () => (await import('./open.ts')).openSaved)],
  dock: () => import('./way-back.tsx'),
  settings({ engine }) {
    const run = (): void => withPart(load, ({ showGames }) => showGames(engine));
    return [{ id: 'your-games', label: strings().yourGames, icon: 'play', run }];
  },
};
