/** The backdrop that the player has chosen for the modes outside the campaign. */
import '../../kit/shared-icons.css';
import { texts } from '#texts/backdrops.ts';
import type { Action } from '../../kit/button.tsx';
import { withPart } from '../../kit/parts.tsx';
import { sceneryOf } from '../../kit/scenery.ts';
import type { Play } from '../chain/play.ts';
import { chosenBackdrop } from './awakening.ts';

/** The way to the picker, for Settings. A screen that shows the choice passes its `usual` theme, and changes at once. */
export function backdropOffer(usual?: string): Action {
  const label = texts().title;
  const run = (): void =>
    withPart(
      () => import('./backdrop-picker.tsx'),
      ({ showBackdrops }) => showBackdrops(label, usual),
    );
  return { id: 'choose-backdrop', label, icon: 'picture', run };
}

export const withBackdrop = (play: Play): Play => ({
  ...play,
  theme: chosenBackdrop() ?? play.theme,
  offers: (game) => [...(play.offers?.(game) ?? []), backdropOffer(sceneryOf(play.theme))],
});
