import { type CampaignLevel, campaign, findLevel, levelText } from '../../campaign.ts';
import { language } from '../../i18n/language.ts';
import type { Action } from '../../kit/button.tsx';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { loadPart } from '../../kit/parts.tsx';
import { refusal } from '../../kit/screens.tsx';
import { keptAs, openLevel } from '../chain/open.ts';
import { faceOf, type Play } from '../chain/play.ts';
import { bestResult, isWon } from '../chain/records.ts';
import { strings } from '../chain/strings.ts';
import { FINALE_ROUTE, levelRoute } from './routes.ts';

export const toMap = (): Action => ({ label: strings().next.map, icon: 'map', run: () => goTo(MENU_ROUTE) });

function goOnTo(next: CampaignLevel | undefined): Action {
  if (!next) return { label: strings().next.finale, icon: 'trophy', run: () => goTo(FINALE_ROUTE) };
  // While the win is celebrated. If this fails, opening the level tries again and tells.
  levelText(next).catch(() => undefined);
  return { label: strings().next.level, icon: 'play', run: () => goTo(levelRoute.write(next)) };
}

export async function campaignPlay(found: CampaignLevel, level: string): Promise<Play> {
  const { id, number, episodeId } = found;
  let stars = bestResult(id)?.stars ?? 0;
  const isLastToWin = campaign.every((other) => isWon(other.id) === (other.id !== id));
  // A link may lead straight to the last level, which is then no journey's end.
  const isShortCut = number === campaign.length && !isLastToWin && !isWon(campaign[number - 2]?.id ?? id);
  return {
    ...faceOf(level, { theme: episodeId }),
    level: await inOwnLanguage(id, level),
    campaignId: id,
    finger: number === 1 && !isWon(id) ? 'always' : undefined,
    subtitle: () => strings().levelNumber({ number }),
    afterword: async () => {
      const { nextWonder } = await loadPart(() => import('./next-wonder.tsx'));
      const before = stars;
      // A restart keeps this play, and its win must not wake the same wonder again.
      stars = bestResult(id)?.stars ?? 0;
      return nextWonder(episodeId, stars - before);
    },
    next: () => (isShortCut ? toMap() : goOnTo(isLastToWin ? undefined : campaign[number])),
  };
}

/** A level's file has a few languages, and the catalogs have the rest. Those are fetched only for a player who needs them. */
async function inOwnLanguage(id: string, text: string): Promise<string> {
  const json = JSON.parse(text);
  if (typeof json.name !== 'object' || json.name[language()]) return text;
  const { levelName } = await loadPart(() => import('../../i18n/level-name.ts'));
  return JSON.stringify({ ...json, name: { ...json.name, [language()]: levelName(id) } });
}

export const noSuchLevel = (id: string): Destination =>
  refusal(strings().cannotOpenLink, strings().noSuchLevel({ name: id, count: campaign.length }));

export async function openCampaignLevel(request: Request, { id }: { id: string }): Promise<Destination> {
  const found = findLevel(id);
  if (!found) return noSuchLevel(id);
  const [level, kept] = await Promise.all([levelText(found), keptAs(request, found.id)]);
  return openLevel(request, [MENU_ROUTE, request.route], { ...(await campaignPlay(found, level)), ...kept });
}
