/** The one list of unfinished games, and of those that were put aside. */
import { texts } from '#texts/games.ts';
import type { Engine } from '../../engine/engine.ts';
import { showNotice } from '../../kit/dialogs.tsx';
import { goTo } from '../../kit/history.ts';
import { strings } from '../../kit/strings.ts';
import { isSame } from '../../store/values.ts';
import { endlessRun, placeOf } from '../endless/records.ts';
import { endlessRoute } from '../endless/routes.ts';
import { keptPack } from '../packs/kept.ts';
import { packRoute } from '../packs/routes.ts';
import { gameItem } from './item.tsx';
import { type Game, type GameKey, games, IN_PLAY, type Place } from './records.ts';
import { savedRoute } from './routes.ts';
import { Items } from './rows.tsx';
import { Slot } from './slot.ts';

/** The latest first. A challenge waits from when it is opened, since its link may be hard to find again. */
export function waitingGames(): [GameKey, Game][] {
  const waits = ([[, shelf], game]: [GameKey, Game]): boolean =>
    shelf !== IN_PLAY || (!game.over && (game.moves > 0 || isChallenge(game)));
  return games
    .entries()
    .filter(waits)
    .sort(([, a], [, b]) => b.time - a.time);
}

export const isChallenge = ({ route }: Game): boolean => route?.startsWith('challenge=') ?? false;

/** Endless moves on, and a pack may be removed or reordered, so their routes may no longer lead to the game. */
async function routeTo(place: Place, route: string | undefined): Promise<string | undefined> {
  const current = endlessRun()?.current;
  if (place.level === 'endless')
    return current && isSame(placeOf(current), place) ? endlessRoute.write(current) : undefined;
  const id = route && packRoute.read(route, undefined as never)?.id;
  if (!id) return route;
  const index = (await keptPack(id))?.levels.findIndex(({ key }) => key === place.level) ?? -1;
  return index < 0 ? undefined : packRoute.write({ id, place: index + 1 });
}

export async function resume(engine: Engine, key: GameKey, game: Game): Promise<void> {
  const [place, shelf] = key;
  const route = await routeTo(place, game.route);
  if (shelf !== IN_PLAY) (await Slot.open(engine, place)).bringBack(key);
  // As after a reload, since one that is over is wanted too.
  await goTo(route ?? savedRoute.write(place), 'reload');
}

export async function showGames(engine: Engine): Promise<void> {
  await games.load();
  const items = waitingGames().map(([key, game]) => ({
    ...gameItem(key, game),
    open: () => resume(engine, key, game),
  }));
  showNotice(strings().yourGames, items.length > 0 ? <Items items={items} /> : <p>{texts().none}</p>);
}
