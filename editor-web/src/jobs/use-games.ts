import { useLayoutEffect } from 'preact/hooks';
import type { Bot } from '#game';
import { useChanges } from '../observable.ts';
import { type Demand, RANK } from './scheduler.ts';
import type { Series } from './series.ts';
import { workers } from './workers.ts';

/** For the open level. 2,000 games narrow the 95% interval to about two points either way. */
export const FULL_GAMES: Record<Bot, number> = { casual: 2000, skilled: 2000, expert: 400 };

/** For each level in the list and in the pack's chart. */
export const SURVEY_GAMES = 200;

/** After this much play by each of the open level's bots, the list gets its figures before they go on. */
const HEAD_START_MS = 500;

const RANKS = {
  dialog: () => RANK.dialog,
  list: () => RANK.list,
  // The fraction lets the bots share the time, so that all three figures fill in together.
  openLevel: ({ milliseconds }: Series) =>
    (milliseconds < HEAD_START_MS ? RANK.firstFigures : RANK.allGames) + milliseconds / (milliseconds + 1),
};

/**
 * Has the games played for as long as the component is shown, and renders it again as results arrive.
 * Returns why the bots stopped, if they did.
 */
export function useGames(
  shownIn: keyof typeof RANKS,
  wishes: { series: Series | undefined; games: number }[],
): string | undefined {
  useChanges(workers);
  const failure = wishes.find(({ series }) => series?.failure)?.series?.failure;
  const demandOf = (series: Series, games: number): Demand => ({
    rank: () => (series.started < games && !failure && !series.failure ? RANKS[shownIn](series) : undefined),
    meet: (hand) => series.play(hand, games),
  });
  useLayoutEffect(() =>
    workers.demand(...wishes.flatMap(({ series, games }) => (series ? demandOf(series, games) : []))),
  );
  return failure;
}
