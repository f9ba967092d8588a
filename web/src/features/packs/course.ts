import { nameText } from '../../i18n/language.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import { sceneryOf } from '../../kit/scenery.ts';
import { ownGame } from '../../own-game.ts';
import type { Course } from '../campaign/course.tsx';
import { openStanding, ownGameStandings } from '../campaign/standing.ts';
import { strings } from '../campaign/strings.ts';
import { bestResult } from '../chain/records.ts';
import type { Pack } from './records.ts';
import { packRoute } from './routes.ts';

/** A pack as the map and the finale show it. A published game's is its campaign: each win opens the next level. */
export function packCourse({ id, name, theme, levels }: Pack): Course {
  const keys = levels.map(({ key }) => key);
  const standings = ownGame ? ownGameStandings(keys, bestResult) : keys.map((key) => openStanding(bestResult(key)));
  const stops = standings.map((standing, index) => ({
    ...standing,
    number: index + 1,
    name: nameText(JSON.parse(levels[index]?.text ?? '{}').name),
    route: packRoute.write({ id, place: index + 1 }),
  }));
  const title = nameText(name) || strings().yourPack;
  return {
    title,
    stretches: [
      { scenery: sceneryOf(theme), label: ownGame ? strings().campaign : strings().pack, name: title, stops },
    ],
    packId: id,
    isJourney: ownGame !== undefined,
    mapRoute: ownGame ? MENU_ROUTE : packRoute.write({ id }),
    endRoute: packRoute.write({ id, place: 'end' }),
  };
}
