import type { Feature } from '../../kit/feature.ts';
import { withPart } from '../../kit/parts.tsx';
import { strings } from '../../kit/strings.ts';

export const savedGames: Feature = {
  settings: ({ engine }) => [
    {
      id: 'your-games',
      label: strings().yourGames,
      icon: 'grid',
      run: () =>
        withPart(
          () => import('./list.tsx'),
          ({ showGames }) => showGames(engine),
        ),
    },
  ],
};
