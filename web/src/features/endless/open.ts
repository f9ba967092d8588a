import { texts } from '#texts/endless.ts';
import type { Engine } from '../../engine/engine.ts';
import { validateLevel } from '../../engine/formats.ts';
import { THEMES } from '../../engine/tables.ts';
import { withOwnLanguage } from '../../i18n/generated-names.ts';
import type { Destination, Request } from '../../kit/feature.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import { keepUnread, tellTrouble } from '../../store/store.ts';
import { withBackdrop } from '../campaign/backdrop.ts';
import { openLevel } from '../chain/open.ts';
import { faceOf, type Play } from '../chain/play.ts';
import { Slot } from '../games/slot.ts';
import { endlessOccasion } from './occasion.tsx';
import { type EndlessLevel, endlessRun, levelInHand, placeOf, saveRun } from './records.ts';
import { endlessRoute } from './routes.ts';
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
  toast(texts().making);
  return prepare(place, true);
}

/** Rejects if the generator cannot be downloaded. */
export async function openEndless(request: Request, asked: { number?: number }): Promise<Destination> {
  const { engine } = request.shell;
  const made = await levelFor(engine, asked.number);
  const { level, seed, number, difficulty } = made;
  const route = endlessRoute.write(made);
  const play: Play = {
    ...faceOf(level, { theme: THEMES[Math.floor((number - 1) / LEVELS_A_SCENERY) % THEMES.length] }),
    ...endlessOccasion(engine, made),
    level: withOwnLanguage(level),
    slot: await Slot.open(engine, placeOf(made), route),
    finger: 'newcomer',
    subtitle: () => texts().subtitle(made),
  };
  return openLevel(request, [MENU_ROUTE, route], withBackdrop(play), () => {
    const run = endlessRun();
    // Another tab may have gone further while this level was made.
    if (!run || run.current.number <= number) saveRun({ seed, played: 0, won: 0, difficulty, ...run, current: made });
    if (!run) toast(texts().welcome);
    prepareAhead();
  });
}
