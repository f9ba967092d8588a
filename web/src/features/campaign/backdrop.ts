/** The backdrop that the player has chosen for the modes outside the campaign. */
import '../../kit/shared-icons.css';
import { texts } from '#texts/backdrops.ts';
import type { Action } from '../../kit/button.tsx';
import { withPart } from '../../kit/parts.tsx';
import { sceneryOf, setScenery } from '../../kit/scenery.ts';
import { choices } from '../../store/settings.ts';
import type { Play } from '../chain/play.ts';
import { awakeningOf } from './awakening.ts';

/** An episode's id. Settings may come from another device without the stars, so only an awake episode counts. */
export function chosenBackdrop(): string | undefined {
  const episode = choices.get('backdrop');
  return typeof episode === 'string' && awakeningOf(episode).toGo === 0 ? episode : undefined;
}

/** The way to the picker, for Settings. A screen that shows the choice passes its `usual` theme, and changes at once. */
export function backdropOffer(usual?: string): Action {
  const label = texts().title;
  const choose = (episode?: string): void => {
    void choices.put('backdrop', episode ?? '');
    if (usual) setScenery(episode ?? usual);
  };
  const run = (): void =>
    withPart(
      () => import('./backdrop-picker.tsx'),
      ({ showBackdrops }) => showBackdrops(label, chosenBackdrop, choose),
    );
  return { id: 'choose-backdrop', label, icon: 'picture', run };
}

export const withBackdrop = (play: Play): Play => ({
  ...play,
  theme: chosenBackdrop() ?? play.theme,
  offers: (game) => [...(play.offers?.(game) ?? []), backdropOffer(sceneryOf(play.theme))],
});
