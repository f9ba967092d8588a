import type { Link } from '../../engine/formats.ts';
import type { Action } from '../../kit/button.tsx';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { loadPart } from '../../kit/parts.tsx';
import { refusal } from '../../kit/screens.tsx';
import { ownGame } from '../../own-game.ts';
import { keptAs, openLevel } from '../chain/open.ts';
import { faceOf } from '../chain/play.ts';
import { strings } from '../chain/strings.ts';
import { keptPack } from './kept.ts';
import { playtested, sendAction } from './playtested.ts';
import { type Pack, packVisits } from './records.ts';
import { type PackPlace, packRoute } from './routes.ts';

function goOnFrom({ id, levels }: Pack, number: number): Action {
  const { next } = strings();
  const to = (place: PackPlace['place']) => () => goTo(packRoute.write({ id, place }));
  return number < levels.length
    ? { label: next.level, icon: 'play', run: to(number + 1) }
    : { label: ownGame ? next.finale : next.packEnd, icon: 'trophy', run: to('end') };
}

export async function inPack(request: Request, pack: Pack, place?: PackPlace['place']): Promise<Destination> {
  const { id, levels } = pack;
  void packVisits.put(id, Date.now());
  const number = Number(place);
  const level = levels[number - 1];
  if (level) {
    const route = packRoute.write({ id, place });
    const toMap = ownGame ? [MENU_ROUTE] : [MENU_ROUTE, packRoute.write({ id })];
    return openLevel(request, [...toMap, route], {
      ...faceOf(level.text, pack),
      ...(await playtested(level.key, pack)),
      ...(await keptAs({ ...request, route }, level.key)),
      level: level.text,
      finger: 'newcomer',
      subtitle: () => strings().levelNumber({ number }),
      next: () => goOnFrom(pack, number),
    });
  }
  const [{ openCourse }, { packCourse }] = await loadPart(() =>
    Promise.all([import('../campaign/open.tsx'), import('./course.ts')]),
  );
  const read = () => packCourse(pack);
  return openCourse(request, read, () => sendAction(pack));
}

export async function openKeptPack(request: Request, { id, place }: PackPlace): Promise<Destination> {
  const pack = await keptPack(id);
  if (pack) return inPack(request, pack, place);
  // A game that was published again may be left, or bookmarked, at its pack's earlier id.
  return ownGame ? inPack(request, ownGame) : refusal(strings().cannotOpenLink, strings().noSuchPack);
}

export async function openPackedLink(request: Request): Promise<Destination> {
  const { followPackedLink } = await loadPart(() => import('./arrivals.tsx'));
  const arrival = await followPackedLink(request.route);
  return 'id' in arrival ? inPack(request, arrival) : arrival;
}

export const openOwnGame = async (request: Request, link: Link): Promise<Destination | undefined> =>
  ownGame && inPack(request, ownGame, Number(link.campaignId) || undefined);
