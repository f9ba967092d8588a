import type { Feature } from '../../kit/feature.ts';
import { withPart } from '../../kit/parts.tsx';
import { strings } from './strings.ts';

/** Chain has no route of its own: other features come by a level, and give it to `openLevel`. */
export const feature: Feature = {
  settings: (shell) => [
    {
      id: 'how-to-play',
      label: strings().howToPlay,
      icon: 'book',
      run: () =>
        withPart(
          () => import('./how-to-play.tsx'),
          (part) => part.showHowToPlay(shell),
        ),
    },
  ],
};
