import { campaign, levelText } from '../../campaign.ts';
import { USUAL_EARNS } from '../../engine/tables.ts';
import { SPECIALS } from '../chain/elements.ts';
import { idOf, powersOf, specialsMet } from '../chain/lessons.ts';
import { isWon, seenTips } from '../chain/records.ts';

/** By lesson, what the generator calls it. */
const TAUGHT = [
  ...SPECIALS.filter(({ element }) => !(element in USUAL_EARNS)).map(({ name, element }) => [name, element] as const),
  ...([
    ['combo', 'combos'],
    ['ring', 'ring'],
    ['foe', 'foe'],
  ] as const),
];

/** Those of the campaign levels that are won, and those whose lesson was learnt anywhere. Any level has the usual rewards. */
export async function elementsMet(): Promise<string[]> {
  // An episode that cannot be fetched leaves its elements to the lessons.
  const won = await Promise.allSettled(campaign.filter(({ id }) => isWon(id)).map(levelText));
  const levels = won.flatMap((text) => (text.status === 'fulfilled' ? JSON.parse(text.value) : []));
  const inWins = levels.flatMap((level) => [...specialsMet(level), ...powersOf(level)]);
  const tips = seenTips();
  const met = TAUGHT.filter(([lesson]) => inWins.includes(lesson) || tips.has(idOf(lesson)));
  return [...new Set(met.map(([, element]) => element))];
}
