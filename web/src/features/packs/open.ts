import type { Link } from '../../engine/formats.ts';
import type { Action } from '../../kit/button.tsx';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { loadPart } from '../../kit/parts.tsx';
import { refusal } from '../../kit/screens.tsx';
import { strings as kit } from '../../kit/strings.ts';
import { ownGame } from '../../own-game.ts';
import { type KeptPack, keptPack, keptPacks, notePackPlayed } from '../../storage/packs.ts';
import { keptAs, openLevel } from '../chain/open.ts';
import { customProgressKey, faceOf, oneLine, type Play } from '../chain/play.ts';
import { isWon } from '../chain/records.ts';
import { strings } from '../chain/strings.ts';
import { playtested, sendAction } from './attempts.ts';
import { type PackPlace, packRoute } from './routes.ts';

function goOnFrom({ id, levels }: KeptPack, number: number): Action {
  const { next } = strings();
  if (number < levels.length)
    return { label: next.level, icon: 'play', run: () => goTo(packRoute.write({ id, place: number + 1 })) };
  return {
    label: ownGame ? next.finale : next.packEnd,
    icon: 'trophy',
    run: () => goTo(packRoute.write({ id, place: 'end' })),
  };
}

/** By its number, and not by its text: a pack may hold one level twice. */
function playOfPack(pack: KeptPack, number: number): Play | undefined {
  const level = pack.levels[number - 1];
  if (level === undefined) return undefined;
  return {
    ...faceOf(level, pack),
    ...playtested({ packId: pack.id, level }),
    level,
    finger: 'newcomer',
    subtitle: () => strings().levelNumber({ number }),
    next: () => goOnFrom(pack, number),
  };
}

async function inPack(request: Request, pack: KeptPack, place?: PackPlace['place']): Promise<Destination> {
  const { id } = pack;
  const toMap = ownGame ? [MENU_ROUTE] : [MENU_ROUTE, packRoute.write({ id })];
  const path = [...toMap, packRoute.write({ id, place })];
  notePackPlayed(id);
  const play = typeof place === 'number' && playOfPack(pack, place);
  if (play)
    return openLevel(request, path, {
      ...play,
      ...(await keptAs({ ...request, route: packRoute.write({ id, place }) }, customProgressKey(play.level))),
    });
  const [{ finaleScreen, mapScreen }, { packCourse }] = await loadPart(() =>
    Promise.all([import('../campaign/open.tsx'), import('./course.ts')]),
  );
  const read = () => packCourse(pack);
  const offers = () => [sendAction({ packId: id })];
  const hasEnded = place === 'end' && isWon(customProgressKey(pack.levels.at(-1) ?? '{}'));
  return hasEnded ? finaleScreen(request, path, read) : mapScreen(request, toMap, read, { offers });
}

export async function openKeptPack(request: Request, { id, place }: PackPlace): Promise<Destination> {
  const pack = keptPack(id);
  return pack ? inPack(request, pack, place) : refusal(kit().cannotOpenLink, kit().noSuchPack);
}

export async function openPackedLink(request: Request): Promise<Destination> {
  const { followPackedLink } = await loadPart(() => import('./packed-link.ts'));
  const found = await followPackedLink(request.shell, request.route);
  return 'id' in found ? inPack(request, found) : found;
}

/** A level of a kept pack is played in that pack, also by its own link. */
export async function openLevelOfPack(request: Request, level: string): Promise<Destination | undefined> {
  const text = oneLine(level);
  const pack = keptPacks().find(({ levels }) => levels.includes(text));
  return pack && inPack(request, pack, pack.levels.indexOf(text) + 1);
}

export const openOwnGame = async (request: Request, link: Link): Promise<Destination | undefined> =>
  ownGame && inPack(request, ownGame, Number(link.campaignId) || undefined);
