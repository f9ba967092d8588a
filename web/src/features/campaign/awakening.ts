/** How far an episode's stars have woken it. All of it follows from the results, so nothing is stored or spent. */
import { campaign } from '../../campaign.ts';
import { choices } from '../../store/settings.ts';
import { bestResult } from '../chain/records.ts';
import { type Awakening, awakeningAt } from './thresholds.ts';

export function awakeningOf(episode: string): Awakening {
  const levels = campaign.filter(({ episodeId }) => episodeId === episode);
  const stars = levels.reduce((sum, { id }) => sum + (bestResult(id)?.stars ?? 0), 0);
  return awakeningAt(stars, levels.length);
}

/** An episode's id. Settings may come from another device without the stars, so only an awake episode counts. */
export function chosenBackdrop(): string | undefined {
  const episode = choices.get('backdrop');
  return typeof episode === 'string' && awakeningOf(episode).toGo === 0 ? episode : undefined;
}
