/** Playtests. Levels from packs and links have a designer to tell; the code for it is fetched when one is played. */
import type { Action } from '../../kit/button.tsx';
import { explainFailedDownload, loadPart } from '../../kit/parts.tsx';
import { strings } from '../../kit/strings.ts';
import type { Play } from '../chain/play.ts';

type About = { packId?: string; level?: string };

/** If this fails, the save still has the moves, and the game's next move records them all. */
function noteAttempt(savedGame: string): void {
  import('../../storage/attempts.ts').then(({ recordAttempt }) => recordAttempt(savedGame)).catch(() => undefined);
}

/** Offers the attempts at this pack, or at the pack that has this level, or else at all linked levels. */
export function sendAction(about: About): Action {
  const run = () =>
    loadPart(() => import('./send.ts'))
      .then(({ offerAttempts }) => offerAttempts(about))
      .catch(explainFailedDownload);
  return { id: 'send-attempts', label: strings().sendAttempts, icon: 'share', run };
}

export const playtested = (about: About): Pick<Play, 'onSave' | 'offers'> => ({
  onSave: noteAttempt,
  offers: () => [sendAction(about)],
});
