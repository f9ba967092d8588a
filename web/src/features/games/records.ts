/** The saves of both games. Their text is the engine's. */
import * as v from 'valibot';
import type { Engine } from '../../engine/engine.ts';
import { compareSaves } from '../../engine/formats.ts';
import { digest } from '../../store/digest.ts';
import { recordKind } from '../../store/kind.ts';
import { Count, type Ranks, ranked, Time } from '../../store/values.ts';

/** Each place has one game in play, and any number that are put aside. */
const Place = v.object({
  game: v.picklist(['chain', '2048']),
  /** Chain's: the key of the level's result, or `daily` or `endless`. */
  level: v.optional(v.string()),
  /** What fixes the deal: a link's seed, a challenge's or an Endless level's digest, or a day. */
  deal: v.optional(v.string()),
});

const Game = v.object({
  save: v.string(),
  /** How many have been made. */
  moves: Count,
  score: Count,
  /** No further move is possible. */
  over: v.boolean(),
  /** Of its latest move, or of its being put aside. */
  time: Time,
  /** The route that plays this place, as it is written in the address. */
  route: v.optional(v.string()),
  /** What took its place is practice, played on from its review. */
  reviewed: v.optional(v.boolean()),
});

export type Place = v.InferOutput<typeof Place>;
export type Game = v.InferOutput<typeof Game>;
export type GameKey = [place: Place, shelf: string];

/** The shelf of the game in play. One that is put aside lies on a shelf named by its save. */
export const IN_PLAY = '';

export const asideKey = ([place, shelf]: GameKey, { save }: Game): GameKey => [place, digest(shelf + save)];

let judge: Engine | undefined;

/** Only the engine knows whether one save goes on from another. Until there is one, any two that differ are kept. */
export function compareGamesWith(engine: Engine): void {
  judge = engine;
}

const goesOnFrom = (later: Game, earlier: Game): boolean =>
  later.save === earlier.save ||
  (judge !== undefined && compareSaves(judge, later.save, earlier.save).order === 'later');

const claimToStay = ({ moves, over, time, save }: Game): Ranks => [moves > 0, !over, time, moves, save];

export const games = recordKind({
  name: 'game',
  key: v.tuple([Place, v.string()]),
  schema: Game,
  large: true,
  merge(ours, theirs, { key, keep }) {
    const [first, second] = ranked(ours, theirs, claimToStay);
    const route = first.route ?? second.route;
    if (second.moves === 0 || goesOnFrom(first, second)) return { ...first, route };
    // A game that can go on is never given up for one that is over.
    if (!second.over && goesOnFrom(second, first)) return { ...second, route };
    keep(asideKey(key, second), second);
    return { ...first, route };
  },
});

/** A challenge's game stays where it began, also once its level is no longer the campaign's or a kept pack's. */
export async function challengePlace(level: string, route: string): Promise<Place> {
  const deal = digest(route);
  await games.load();
  const places = games.entries().map(([[place]]) => place);
  return places.find((place) => place.game === 'chain' && place.deal === deal) ?? { game: 'chain', level, deal };
}

/** The map offers no way back to a game that has not been played since this time. */
export const hiddenSince = recordKind({ name: 'way back hidden', key: v.null(), schema: Time, scope: 'device' });
