import type { Action } from '../../kit/button.tsx';
import { explainFailedDownload, loadPart } from '../../kit/parts.tsx';
import { strings } from '../../kit/strings.ts';
import type { Play } from '../chain/play.ts';
import { type InHand, recorder } from './attempts.ts';

export function sendAction(inHand: InHand): Action {
  const run = () =>
    loadPart(() => import('./send.tsx'))
      .then(({ offerAttempts }) => offerAttempts(inHand))
      .catch(explainFailedDownload);
  return { id: 'send-attempts', label: strings().sendAttempts, icon: 'share', run };
}

/** `key` is the level's. */
export const playtested = async (key: string, inHand: InHand): Promise<Partial<Play>> => ({
  ...(await recorder(key, inHand.id)),
  offers: () => [sendAction(inHand)],
});
