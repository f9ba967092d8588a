import type { Engine } from '../../engine/engine.ts';
import { validateLevel } from '../../engine/formats.ts';
import { THEMES } from '../../engine/tables.ts';
import { withOwnLanguage } from '../../i18n/generated-names.ts';
import type { Destination, Request } from '../../kit/feature.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import type { Mode } from '../../kit/mode.ts';
import { keepUnread, tellTrouble } from '../../store/store.ts';
import { withBackdrop } from '../campaign/backdrop.ts';
import { ChainMode } from '../chain/chain-mode.tsx';
import { faceOf, type Play } from '../chain/play.ts';
import { Slot } from '../games/slot.ts';
import { EndlessOccasion } from './occasion.tsx';
import { type EndlessLevel, endlessRun, levelInHand, placeOf, saveRun } from './records.ts';
import { endlessRoute } from './routes.ts';
import { strings } from './strings.ts';
import { nextPlace, prepare, prepareAhead, readyAt } from './supply.ts';

const LEVELS_A_SCENERY = 5;

async function levelFor(engine: Engine, number: number | undefined): Promise<EndlessLevel> {
  const plays = (made: EndlessLevel): boolean => validateLevel(engine, made.level).level !== null;
  const inHand = await levelInHand(number);
  if (inHand && plays(inHand)) return inHand;
  if (inHand) {
    void keepUnread({ kind: 'unread endless level', key: null, version: 1, value: inHand });
    tellTrouble('damaged', 'endless');
  }
  const place = nextPlace();
  const ready = readyAt(place);
  if (ready && plays(ready)) return ready;
  toast(strings().making);
  return prepare(place, true);
}

/** Rejects if the generator cannot be downloaded. */
export async function openEndless({ shell, arrival }: Request, asked: { number?: number }): Promise<Destination> {
  const made = await levelFor(shell.engine, asked.number);
  const { level, seed, number, difficulty } = made;
  const route = endlessRoute.write(made);
  const occasion = new EndlessOccasion(shell.engine, made);
  const play: Play = {
    ...faceOf(level, { theme: THEMES[Math.floor((number - 1) / LEVELS_A_SCENERY) % THEMES.length] }),
    level: withOwnLanguage(level),
    slot: await Slot.open(shell.engine, placeOf(made), route),
    occasion,
    finger: 'newcomer',
    subtitle: () => strings().subtitle(made),
    offers: (game) => occasion.offers(game),
    next: () => occasion.next(),
  };
  const begin = (): Mode => {
    const run = endlessRun();
    // Another tab may have gone further while this level was made.
    if (!run || run.current.number <= number) saveRun({ seed, played: 0, won: 0, difficulty, ...run, current: made });
    if (!run) toast(strings().welcome);
    prepareAhead();
    return new ChainMode(shell, withBackdrop(play), arrival === 'reload' ? 'any' : 'unfinished');
  };
  return { screen: 'chain', path: [MENU_ROUTE, route], begin };
}
