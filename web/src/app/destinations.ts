/** What each route opens. A new kind of link is one line in `LINKS`, and a new screen one in `OWN_SCREENS`. */
import { campaign } from '../campaign.ts';
import { hasErrors, type Link, readLink, validateLevel } from '../engine/formats.ts';
import { ChainMode } from '../features/chain/chain-mode.ts';
import { challengeKey, customProgressKey, oneLine, type Play, playOfLink, playOfPack } from '../features/chain/play.ts';
import { gameKey, moveGame } from '../features/chain/saved-game.ts';
import type { Destination, Request } from '../kit/destination.ts';
import { showNotice } from '../kit/dialogs.ts';
import { element } from '../kit/dom.ts';
import { MENU_ROUTE } from '../kit/history.ts';
import type { Mode, Resume } from '../kit/mode.ts';
import { loadPart } from '../kit/parts.ts';
import { showProblems } from '../kit/problems.ts';
import { ownGame } from '../own-game.ts';
import { FINALE_ROUTE, packRoute, readPackRoute } from '../routes.ts';
import { linkGames, listLinkGames } from '../storage/link-games.ts';
import { type KeptPack, keptPack, keptPacks, notePackPlayed } from '../storage/packs.ts';
import { isWon } from '../storage/progress.ts';
import { strings } from './strings.ts';

const refusal = (text: string): Destination => ({
  explain: () => showNotice(strings().cannotOpenLink, element('p', {}, text)),
});

/** A link that fixes the deal starts it anew. A challenge goes on, as does the link of a tab that was killed. */
function resumeOf({ arrival, route, leftAt }: Request, link?: Link): Resume {
  if (arrival === 'reload') return 'any';
  const dealsAnew = arrival === 'link' && link && link.seed !== null && link.kind !== 'challenge' && route !== leftAt;
  return dealsAnew ? 'none' : 'unfinished';
}

function level({ shell }: Request, path: string[], play: Play, resume: Resume, after?: () => void): Destination {
  const { problems } = validateLevel(shell.engine, play.level);
  if (hasErrors(problems)) return { explain: () => showProblems(strings().cannotOpenLevel, problems) };
  const begin = (): Mode => {
    const mode = new ChainMode(shell, play, resume);
    after?.();
    return mode;
  };
  return { screen: 'chain', path, begin };
}

async function campaignMap(): Promise<Destination> {
  const { MapMode } = await loadPart(() => import('../features/campaign/map-mode.ts'));
  return { screen: 'menu', path: [MENU_ROUTE], begin: () => new MapMode() };
}

async function finale({ shell }: Request): Promise<Destination> {
  if (!isWon(campaign.at(-1)?.id ?? '')) return campaignMap();
  const { FinaleMode } = await loadPart(() => import('../features/campaign/finale.ts'));
  return { screen: 'menu', path: [MENU_ROUTE, FINALE_ROUTE], begin: () => new FinaleMode(shell) };
}

async function inPack(request: Request, pack: KeptPack, place?: number | 'end'): Promise<Destination> {
  const toMap = ownGame ? [MENU_ROUTE] : [MENU_ROUTE, packRoute(pack.id)];
  const path = [...toMap, packRoute(pack.id, place)];
  notePackPlayed(pack.id);
  const play = typeof place === 'number' && playOfPack(pack, place);
  if (play) return level(request, path, play, resumeOf(request));
  if (place === 'end' && isWon(customProgressKey(pack.levels.at(-1) ?? '{}'))) {
    const { FinaleMode } = await loadPart(() => import('../features/campaign/finale.ts'));
    return { screen: 'menu', path, begin: () => new FinaleMode(request.shell, pack) };
  }
  const { MapMode } = await loadPart(() => import('../features/campaign/map-mode.ts'));
  return { screen: 'menu', path: toMap, begin: () => new MapMode(pack) };
}

function packScreen(request: Request): Promise<Destination> | Destination | false {
  const named = readPackRoute(request.route);
  if (!named) return false;
  const pack = keptPack(named.id);
  return pack ? inPack(request, pack, named.place) : refusal(strings().noSuchPack);
}

async function packedLink(request: Request): Promise<Destination> {
  const { followPackedLink } = await loadPart(() => import('./packed-link.ts'));
  const found = await followPackedLink(request.shell, request.route);
  return 'id' in found ? inPack(request, found) : found;
}

const daily = async (request: Request): Promise<Destination> =>
  (await loadPart(() => import('../features/daily/open.ts'))).findDaily(request);

const endless = async (request: Request): Promise<Destination> =>
  (await loadPart(() => import('../features/endless/open.ts'))).findEndless(request);

/** Each answers the routes that are its own. */
const OWN_SCREENS: ((request: Request) => Promise<Destination> | Destination | false)[] = [
  ({ route }) => route === MENU_ROUTE && campaignMap(),
  (request) => request.route === FINALE_ROUTE && finale(request),
  (request) => /^(calendar$|watch=)/.test(request.route) && daily(request),
  (request) => /^endless(=\d+)?$/.test(request.route) && endless(request),
  packScreen,
];

async function chainLink(request: Request, link: Link, asWritten: string): Promise<Destination> {
  const { route } = request;
  const play = await playOfLink(request.shell.engine, link, route);
  if (!play) return refusal(strings().noSuchLevel(link.campaignId ?? '', campaign.length));
  const isChallenge = link.kind === 'challenge';
  // The first release named a challenge's game by its link as it came, with whatever a chat program had added.
  if (isChallenge && play.keys && asWritten !== route) moveGame(challengeKey(play.keys.progress, asWritten), play);
  return level(request, [MENU_ROUTE, route], play, resumeOf(request, link), () => {
    const key = gameKey(play);
    if (key && (link.kind !== 'level' || link.seed !== null)) {
      listLinkGames([{ route, key, name: JSON.parse(play.level).name ?? '', isChallenge }, ...linkGames()]);
    }
    if (isChallenge && !link.result) void showProblems(strings().notVerified, link.problems);
  });
}

/** A level of a kept pack is played in that pack, also by its own link. */
function customLink(request: Request, link: Link, asWritten: string): Promise<Destination> {
  const text = link.seed === null && link.level !== null ? oneLine(link.level) : '';
  const pack = text ? keptPacks().find(({ levels }) => levels.includes(text)) : undefined;
  return pack ? inPack(request, pack, pack.levels.indexOf(text) + 1) : chainLink(request, link, asWritten);
}

async function twenty48Link(request: Request, link: Link): Promise<Destination> {
  const { Twenty48Mode } = await loadPart(() => import('../features/twenty48/twenty48-mode.ts'));
  const begin = (): Mode => new Twenty48Mode(request.shell, link.seed ?? undefined, resumeOf(request, link));
  return { screen: 'twenty48', path: [MENU_ROUTE, request.route], begin };
}

/** The request's route is the link's clean fragment. */
const LINKS: Record<Link['kind'], (request: Request, link: Link, asWritten: string) => Promise<Destination>> = {
  none: async () => ({ explain: () => undefined }),
  level: chainLink,
  custom: customLink,
  challenge: chainLink,
  '2048': twenty48Link,
  daily,
};

function explainLink(link: Link, route: string): Promise<void> {
  if (ownGame || !link.draft || link.kind !== 'custom') return showProblems(strings().cannotOpenLink, link.problems);
  const mend = element('a', { class: 'button', 'data-icon': 'edit', href: `./editor/#${route}` }, strings().editLevel);
  return showProblems(strings().cannotOpenLevel, link.problems, mend);
}

/** Rejects if a part of the game cannot be downloaded. */
export async function findDestination(request: Request): Promise<Destination> {
  for (const answer of ownGame ? [packScreen] : OWN_SCREENS) {
    const destination = answer(request);
    if (destination) return destination;
  }
  const link = readLink(request.shell.engine, request.route);
  const route = link.fragment ?? request.route;
  if (link.kind === 'none' && /(pack|attempts)[=%]/i.test(route)) return packedLink(request);
  // A downloaded game has its map and its levels, and plays the levels that links carry.
  if (ownGame && link.kind !== 'custom' && link.kind !== 'challenge') {
    return inPack(request, ownGame, Number(link.campaignId) || undefined);
  }
  // A challenge whose result is in doubt still has a level to play.
  const opensAnyway = link.kind === 'challenge' && link.level !== null;
  if (hasErrors(link.problems) && !opensAnyway) return { explain: () => explainLink(link, route) };
  return LINKS[link.kind]({ ...request, route }, link, request.route);
}
