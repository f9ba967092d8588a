/** A road of levels, as the map and the finale show it: the campaign, or a pack. */
import { foes, peaks } from 'virtual:campaign/marks';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { campaign } from '../../campaign.ts';
import { episodeName } from '../../i18n/episode-name.ts';
import { levelName } from '../../i18n/level-name.ts';
import { MENU_ROUTE } from '../../kit/history.ts';
import { setTitle } from '../../kit/messages.ts';
import { type Scenery, sceneryOf } from '../../kit/scenery.ts';
import { useKind } from '../../kit/use-kind.ts';
import { bestResult, results } from '../chain/records.ts';
import { FINALE_ROUTE, levelRoute } from './routes.ts';
import { campaignStandings, type Standing } from './standing.ts';
import { strings } from './strings.ts';

/** A level's place on the road. */
export interface Stop extends Standing {
  number: number;
  name: string;
  route: string;
  isHard?: boolean;
  /** What its foe throws. */
  foe?: string;
}

/** An episode, or a whole pack: one scenery and one banner. */
export interface Stretch {
  scenery: Scenery;
  label: string;
  name: string;
  stops: Stop[];
}

export interface Course {
  title: string;
  stretches: Stretch[];
  /** A pack's road has its levels' names beside it, and is as long as they need. */
  packId?: string;
  /** It is the game's whole journey, and ends in a finale. */
  isJourney: boolean;
  mapRoute: string;
  /** The screen at its end, which opens with the last level's win. */
  endRoute: string;
}

export const stopsOf = ({ stretches }: Course): Stop[] => stretches.flatMap(({ stops }) => stops);

export const starsOf = (stops: Stop[]): { stars: number; most: number } => ({
  stars: stops.reduce((sum, { stars }) => sum + stars, 0),
  most: stops.length * 3,
});

export function StarCount({ stops }: { stops: Stop[] }): JSX.Element {
  const count = starsOf(stops);
  return <span role="img" aria-label={strings().starsOf(count)}>{`${count.stars}/${count.most}`}</span>;
}

/** The course as it stands now, with its title and its stars in the top bar. */
export function useCourse(read: () => Course): Course {
  useKind(results);
  const course = read();
  useLayoutEffect(() => setTitle(course.title, <StarCount stops={stopsOf(course)} />));
  return course;
}

export function campaignCourse(): Course {
  const ids = campaign.map(({ id }) => id);
  const standingOf = campaignStandings(ids, bestResult);
  const stretches = [...new Set(campaign.map(({ episodeId }) => episodeId))].map((id, index) => ({
    scenery: sceneryOf(id),
    label: strings().episodeNumber({ number: index + 1 }),
    name: episodeName(id),
    stops: campaign
      .filter(({ episodeId }) => episodeId === id)
      .map((level) => ({
        ...(standingOf[level.number - 1] as Standing),
        number: level.number,
        name: levelName(level.id),
        route: levelRoute.write(level),
        isHard: peaks.includes(level.id),
        foe: foes[level.id],
      })),
  }));
  return { title: 'Chainfall', stretches, isJourney: true, mapRoute: MENU_ROUTE, endRoute: FINALE_ROUTE };
}
