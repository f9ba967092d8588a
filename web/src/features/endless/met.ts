import { campaign, levelText } from '../../campaign.ts';
import { USUAL_EARNS } from '../../engine/tables.ts';
import { SPECIALS } from '../chain/elements.ts';
import { idOf, specialsMet } from '../chain/lessons.ts';
import { isWon, seenTips } from '../chain/records.ts';

/** Those of the campaign levels that are won, and those whose lesson was learnt anywhere. Any level has the usual rewards. */
export async function elementsMet(): Promise<string[]> {
  // An episode that cannot be fetched leaves its elements to the lessons.
  const won = await Promise.allSettled(campaign.filter(({ id }) => isWon(id)).map(levelText));
  const inWins = won.flatMap((text) => (text.status === 'fulfilled' ? specialsMet(JSON.parse(text.value)) : []));
  const tips = seenTips();
  const met = SPECIALS.filter(({ name }) => inWins.includes(name) || tips.has(idOf(name)));
  return [...new Set(met.map(({ element }) => element))].filter((element) => !(element in USUAL_EARNS));
}
