/** What a level does differently in Endless. */
import { texts } from '#texts/endless.ts';
import type { ChainGame } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { levelLink } from '../../engine/formats.ts';
import type { Action } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';
import { strings } from '../../kit/strings.ts';
import { askToPersist } from '../../store/device.ts';
import type { Occasion, Play } from '../chain/play.ts';
import { shareRoute } from '../chain/share.ts';
import { type EndlessLevel, endlessRun, noteResult, ratingOf } from './records.ts';
import { endlessRoute } from './routes.ts';

/** With the change from the difficulty `before`, if there was one. */
function ratingText(difficulty: number, before = -1): string {
  const rating = texts().rating({ rating: ratingOf(difficulty) });
  const change = before < 0 ? 0 : ratingOf(difficulty) - ratingOf(before);
  return change === 0 ? rating : `${rating} (${change > 0 ? '+' : '−'}${Math.abs(change)})`;
}

export function endlessOccasion(engine: Engine, made: EndlessLevel): Pick<Play, 'next' | 'offers' | 'occasion'> {
  const link = levelLink(engine, made.level).fragment;
  const nextRoute = endlessRoute.write({ number: made.number + 1 });
  const next = (): Action => ({ label: texts().next, icon: 'play', run: () => goTo(nextRoute) });
  const share = (game: ChainGame, label: string): Action => ({
    label,
    icon: 'share',
    run: () => shareRoute(label, `${link}&seed=${game.state().seed}`, { caption: texts().shareText }),
  });
  // A level that has its result waits for as long as it is played, so Settings has the way on.
  const offers = (game: ChainGame): Action[] => [
    { ...share(game, strings().shareLevel), id: 'share-level' },
    ...((endlessRun()?.played ?? 0) >= made.number ? [next()] : []),
  ];
  const occasion: Occasion = {
    openingNote() {
      const run = endlessRun();
      return run?.played ? ratingText(run.difficulty) : undefined;
    },
    onMove(game) {
      const { status, practice } = game.state();
      if (status !== 'playing' && !practice) noteResult(made, status === 'won');
      if (status === 'won') askToPersist();
    },
    // A game that is begun and dropped counts as lost. Otherwise a player who restarts would only ever climb.
    confirmRestart(game, restart) {
      const { movesLeft, practice } = game.state();
      if (movesLeft < game.level().moves && !practice) noteResult(made, false);
      restart();
    },
    amend({ details, actions }, game) {
      const run = endlessRun();
      if (run?.played) details.push(<p id="endless-rating">{ratingText(run.difficulty, made.difficulty)}</p>);
      if (run) details.push(<p>{texts().tally(run)}</p>);
      if (game.state().status === 'lost') actions.unshift(next());
      // A win has its challenge to share.
      if (!actions.some(({ id }) => id === 'win-share')) actions.push(share(game, strings().share));
      actions.push({ label: strings().editor, icon: 'edit', run: () => location.assign(`./editor/#${link}`) });
    },
  };
  return { next, offers, occasion };
}
