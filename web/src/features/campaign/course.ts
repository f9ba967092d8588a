/** The campaign or a pack, as the map and the finale show it. */
import names from 'virtual:campaign/names';
import { texts as episodeNames } from '#texts/episodes.ts';
import { campaign } from '../../campaign.ts';
import { nameText } from '../../i18n/language.ts';
import { element } from '../../kit/dom.ts';
import { type Scenery, sceneryOf } from '../../kit/scenery.ts';
import { ownGame } from '../../own-game.ts';
import type { KeptPack } from '../../storage/packs.ts';
import { customProgressKey } from '../chain/play.ts';
import { bestResult } from '../chain/records.ts';
import { packRoute } from '../packs/routes.ts';
import { FINALE_ROUTE, levelRoute } from './routes.ts';
import { campaignStandings, openStanding, ownGameStandings, type Standing } from './standing.ts';
import { strings } from './strings.ts';

/** A level's place on the road. */
export interface Stop extends Standing {
  number: number;
  name: string;
  route: string;
}

/** An episode, or a whole pack: one scenery and one banner. */
export interface Stretch {
  scenery: Scenery;
  label: string;
  name: string;
  stops: Stop[];
}

export interface Course {
  isPack: boolean;
  stretches: Stretch[];
  stops: Stop[];
  /** The screen at its end, which opens with the last level's win. */
  endRoute: string;
}

function campaignCourse(): Course {
  const standings = campaignStandings(
    campaign.map(({ id }) => id),
    bestResult,
  );
  const { episodeNumber } = strings();
  const episodes = episodeNames();
  const stretches: Stretch[] = [];
  for (const [index, level] of campaign.entries()) {
    const { episode, episodeId, number } = level;
    const stretch = stretches[episode] ?? {
      scenery: sceneryOf(episodeId),
      label: episodeNumber({ number: episode + 1 }),
      name: (episodes as Record<string, string>)[episodeId] ?? episodeId.replaceAll('-', ' '),
      stops: [],
    };
    stretches[episode] = stretch;
    const standing = standings[index] ?? openStanding(undefined);
    stretch.stops.push({ ...standing, number, name: nameText(names[index]), route: levelRoute.write(level) });
  }
  return { isPack: false, stretches, stops: stretches.flatMap(({ stops }) => stops), endRoute: FINALE_ROUTE };
}

export const packName = ({ name }: KeptPack): string => nameText(name) || strings().yourPack;

function packCourse(pack: KeptPack): Course {
  const keys = pack.levels.map(customProgressKey);
  // A downloaded game's pack is its campaign, in which each win opens the next level.
  const standings = ownGame ? ownGameStandings(keys, bestResult) : keys.map((key) => openStanding(bestResult(key)));
  const stops = pack.levels.map((level, index) => ({
    ...(standings[index] ?? openStanding(undefined)),
    number: index + 1,
    name: nameText(JSON.parse(level).name),
    route: packRoute.write({ id: pack.id, place: index + 1 }),
  }));
  const stretch = {
    scenery: sceneryOf(pack.theme),
    label: strings()[ownGame ? 'campaign' : 'pack'],
    name: packName(pack),
    stops,
  };
  return { isPack: true, stretches: [stretch], stops, endRoute: packRoute.write({ id: pack.id, place: 'end' }) };
}

/** With no pack, the campaign. */
export const courseOf = (pack?: KeptPack): Course => (pack ? packCourse(pack) : campaignCourse());

export const starsOf = (stops: Stop[]): number => stops.reduce((sum, { stars }) => sum + stars, 0);

export function starCount(stops: Stop[]): HTMLElement {
  const [stars, most] = [starsOf(stops), stops.length * 3];
  return element('span', { role: 'img', 'aria-label': strings().starsOf({ stars, most }) }, `${stars}/${most}`);
}
