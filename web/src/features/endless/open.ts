/** What `endless` and `endless=N` open. */

import type { Engine } from '../../engine/engine.ts';
import { validateLevel } from '../../engine/formats.ts';
import { THEMES } from '../../engine/tables.ts';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import type { Mode } from '../../kit/mode.ts';
import { strings as kit } from '../../kit/strings.ts';
import { digest } from '../../store/digest.ts';
import { keepUnread } from '../../store/store.ts';
import { ChainMode } from '../chain/chain-mode.tsx';
import { faceOf, type Play } from '../chain/play.ts';
import { Slot } from '../games/slot.ts';
import { EndlessOccasion } from './occasion.ts';
import { type EndlessLevel, endlessRun, saveRun } from './records.ts';
import { endlessRoute } from './routes.ts';
import { strings } from './strings.ts';
import { nextPlace, prepare, prepareAhead, readyAt } from './supply.ts';

const LEVELS_A_SCENERY = 5;

const routeOf = ({ number }: EndlessLevel): string => endlessRoute.write({ number });

/** The level that was opened last, if the route names it or it has no result yet; else the next. */
async function levelFor(engine: Engine, route: string): Promise<EndlessLevel> {
  const plays = (made: EndlessLevel): boolean => validateLevel(engine, made.level).level !== null;
  const place = nextPlace();
  const current = endlessRun()?.current;
  if (current && (current.number === place.number || route === routeOf(current))) {
    if (plays(current)) return current;
    void keepUnread({ kind: 'unread endless level', key: null, version: 1, value: current });
    toast(strings().storageTrouble.damaged);
  }
  const ready = readyAt(place);
  if (ready && plays(ready)) return ready;
  toast(strings().making);
  return prepare(place, true);
}

/** Rejects if the generator cannot be downloaded. */
export async function findEndless({ shell, route, arrival }: Request): Promise<Destination> {
  const made = await levelFor(shell.engine, route);
  const { level, seed, number, difficulty } = made;
  const name = `endless.deal-${digest(level)}`;
  const occasion = new EndlessOccasion(shell.engine, made);
  const play: Play = {
    ...faceOf(level, { theme: THEMES[Math.floor((number - 1) / LEVELS_A_SCENERY) % THEMES.length] }),
    level,
    slot: await Slot.open(
      shell.engine,
      { game: 'chain', level: 'endless', deal: name.split('.deal-')[1] },
      routeOf(made),
    ),
    occasion,
    finger: 'newcomer',
    subtitle: () => strings().subtitle({ number }),
    offers: (game) => [{ id: 'share-level', label: kit().shareLevel, icon: 'share', run: () => occasion.share(game) }],
    next: () => ({ label: strings().next, icon: 'play', run: () => goTo(endlessRoute.write({})) }),
  };
  const begin = (): Mode => {
    const run = endlessRun();
    // Another tab may have gone further while this level was made.
    if (!run || run.current.number <= number) saveRun({ seed, played: 0, won: 0, difficulty, ...run, current: made });
    if (!run) toast(strings().welcome);
    prepareAhead();
    return new ChainMode(shell, play, arrival === 'reload' ? 'any' : 'unfinished');
  };
  return { screen: 'chain', path: [MENU_ROUTE, routeOf(made)], begin };
}
