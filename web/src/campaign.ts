/** The campaign's order. Only the first level comes with the page; the others are fetched an episode at a time. */
import { episodes, firstLevel } from 'virtual:campaign';
import { downloadJson } from './engine/download.ts';
import { ownGame } from './own-game.ts';

export interface CampaignLevel {
  /** Permanent: progress and links use it. */
  id: string;
  /** From 1, across all episodes. */
  number: number;
  /** From 0, in the order of the episodes' folders. */
  episode: number;
  /** The episode's folder, without its number. It is also the theme. */
  episodeId: string;
}

/** Empty in a downloaded game, which has none of its files. */
export const campaign: readonly CampaignLevel[] = (ownGame ? [] : episodes)
  .flatMap(({ id: episodeId, levelIds }, episode) => levelIds.map((id) => ({ id, episode, episodeId })))
  .map((level, index) => ({ ...level, number: index + 1 }));

export function findLevel(idOrNumber: string): CampaignLevel | undefined {
  return campaign.find(({ id }) => id === idOrNumber) ?? campaign.find(({ number }) => `${number}` === idOrNumber);
}

/** The level's JSON, as the engine reads it. Rejects if it cannot be downloaded; the next call tries again. */
export async function levelText({ id, number, episode }: CampaignLevel): Promise<string> {
  if (number === 1) return firstLevel;
  const { url = '', levelIds = [] } = episodes[episode] ?? {};
  const text = (await downloadJson<string[]>(url))[levelIds.indexOf(id)];
  if (text === undefined) throw new Error(`${url} lacks the level ${id}`);
  return text;
}
