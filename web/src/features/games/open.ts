import { texts } from '#texts/games.ts';
import { findLevel } from '../../campaign.ts';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { refusal } from '../../kit/screens.tsx';
import { openLevel } from '../chain/open.ts';
import { faceOf } from '../chain/play.ts';
import { strings } from '../chain/strings.ts';
import { placeName } from './item.tsx';
import type { Place } from './records.ts';
import { Slot } from './slot.ts';

/** An empty level if the save is damaged, which the engine then says. */
function levelIn(save: string): string {
  try {
    return JSON.stringify(JSON.parse(save).level ?? {});
  } catch {
    return '{}';
  }
}

export async function openSaved(request: Request, place: Place): Promise<Destination> {
  const slot = await Slot.open(request.shell.engine, place);
  if (!slot.game) return refusal(strings().cannotOpenLevel, texts().gone);
  const level = levelIn(slot.game.save);
  const hasNoBest = place.level === 'daily' || place.level === 'endless';
  return openLevel(request, [MENU_ROUTE, request.route], {
    ...faceOf(level, { theme: findLevel(place.level ?? '')?.episodeId }),
    level,
    slot,
    result: hasNoBest ? undefined : place.level,
    subtitle: () => placeName(place) ?? strings().customLevel,
    next: () => ({ label: strings().next.map, icon: 'map', run: () => goTo(MENU_ROUTE) }),
  });
}
