import { type CampaignLevel, campaign, findLevel, levelText } from '../../campaign.ts';
import type { Action } from '../../kit/button.tsx';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { refusal } from '../../kit/screens.tsx';
import { strings as kit } from '../../kit/strings.ts';
import { keptAs, openLevel } from '../chain/open.ts';
import { faceOf, type Play } from '../chain/play.ts';
import { isWon } from '../chain/records.ts';
import { strings } from '../chain/strings.ts';
import { FINALE_ROUTE, levelRoute } from './routes.ts';

const toMap = (): Action => ({ label: strings().next.map, icon: 'map', run: () => goTo(MENU_ROUTE) });

function goOnTo(next: CampaignLevel | undefined): Action {
  if (!next) return { label: strings().next.finale, icon: 'trophy', run: () => goTo(FINALE_ROUTE) };
  // While the win is celebrated. If this fails, opening the level tries again and tells.
  levelText(next).catch(() => undefined);
  return { label: strings().next.level, icon: 'play', run: () => goTo(levelRoute.write(next)) };
}

export function campaignPlay({ id, number, episodeId }: CampaignLevel, level: string): Play {
  const isLastToWin = campaign.every((other) => isWon(other.id) === (other.id !== id));
  // A link may lead straight to the last level, which is then no journey's end.
  const isShortCut = number === campaign.length && !isLastToWin && !isWon(campaign[number - 2]?.id ?? id);
  return {
    ...faceOf(level, { theme: episodeId }),
    level,
    campaignId: id,
    finger: number === 1 && !isWon(id) ? 'always' : undefined,
    subtitle: () => strings().levelNumber({ number }),
    next: () => (isShortCut ? toMap() : goOnTo(isLastToWin ? undefined : campaign[number])),
  };
}

export const noSuchLevel = (id: string): Destination =>
  refusal(kit().cannotOpenLink, kit().noSuchLevel({ name: id, count: campaign.length }));

export async function openCampaignLevel(request: Request, { id }: { id: string }): Promise<Destination> {
  const found = findLevel(id);
  if (!found) return noSuchLevel(id);
  const [level, kept] = await Promise.all([levelText(found), keptAs(request, found.id)]);
  return openLevel(request, [MENU_ROUTE, request.route], { ...campaignPlay(found, level), ...kept });
}
