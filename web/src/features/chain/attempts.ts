/** Playtests. Levels from packs and links have a designer to tell; the code for it is fetched when one is played. */
import { explainFailedDownload, loadPart } from '../../kit/parts.ts';
import type { Play } from './play.ts';

export const isPlaytested = ({ keys }: Play): boolean => keys?.progress.startsWith('custom.') ?? false;

/** If this fails, the save still has the moves, and the game's next move records them all. */
export function noteAttempt(savedGame: string): void {
  import('../../storage/attempts.ts').then(({ recordAttempt }) => recordAttempt(savedGame)).catch(() => undefined);
}

/** Offers the attempts at this pack, or at the pack that has this level, or else at all linked levels. */
export function sendAttempts(about: { packId?: string; level?: string }): void {
  loadPart(() => import('../packs/send.ts'))
    .then(({ offerAttempts }) => offerAttempts(about))
    .catch(explainFailedDownload);
}
