/** How far an episode's stars have woken it. All of it follows from the results, so nothing is stored or spent. */
import { campaign } from '../../campaign.ts';
import { bestResult } from '../chain/records.ts';
import { type Awakening, awakeningAt } from './thresholds.ts';

/** With `otherwise`, as it would be if that level had those stars. */
export function awakeningOf(episode: string, otherwise?: { id: string; stars: number }): Awakening {
  const levels = campaign.filter(({ episodeId }) => episodeId === episode);
  const stars = levels.reduce(
    (sum, { id }) => sum + ((id === otherwise?.id ? otherwise : bestResult(id))?.stars ?? 0),
    0,
  );
  return awakeningAt(stars, levels.length);
}
