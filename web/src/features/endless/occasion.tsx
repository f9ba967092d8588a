import type { ChainGame } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { levelLink } from '../../engine/formats.ts';
import type { Action } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';
import type { Loss } from '../../kit/outcome.tsx';
import { askToPersist } from '../../store/device.ts';
import type { Occasion } from '../chain/play.ts';
import { shareRoute } from '../chain/share.ts';
import { type EndlessLevel, endlessRun, noteResult, type Run, ratingOf } from './records.ts';
import { endlessRoute } from './routes.ts';
import { strings } from './strings.ts';

/** What a level does differently in Endless. */
export class EndlessOccasion implements Occasion {
  constructor(
    private readonly engine: Engine,
    private readonly made: EndlessLevel,
  ) {}

  openingNote(): string | undefined {
    const run = endlessRun();
    return run?.played ? strings().rating({ rating: ratingOf(run.difficulty) }) : undefined;
  }

  onMove(game: ChainGame): void {
    const { status, practice } = game.state();
    if (status !== 'playing' && !practice) noteResult(this.made, status === 'won');
    if (status === 'won') askToPersist();
  }

  /** A game that is begun and dropped counts as lost. Otherwise a player who restarts would only ever climb. */
  confirmRestart(game: ChainGame, restart: () => void): void {
    const { movesLeft, practice } = game.state();
    if (movesLeft < game.level().moves && !practice) noteResult(this.made, false);
    restart();
  }

  amend(dialog: Loss, game: ChainGame): void {
    const text = strings();
    const run = endlessRun();
    const inEditor = `./editor/#${levelLink(this.engine, this.made.level).fragment}`;
    if (run?.played) dialog.details.push(<p id="endless-rating">{this.ratingText(run)}</p>);
    if (run) dialog.details.push(<p>{text.tally(run)}</p>);
    if (game.state().status === 'lost') dialog.actions.unshift(this.next());
    // A win has its challenge to share.
    if (!dialog.actions.some(({ id }) => id === 'win-share')) dialog.actions.push(this.share(game, text.share));
    dialog.actions.push({ label: text.editor, icon: 'edit', run: () => location.assign(inEditor) });
  }

  /** A level that has its result waits for as long as it is played, so Settings has the way on. */
  offers(game: ChainGame): Action[] {
    const hasResult = (endlessRun()?.played ?? 0) >= this.made.number;
    return [{ ...this.share(game, strings().shareLevel), id: 'share-level' }, ...(hasResult ? [this.next()] : [])];
  }

  next(): Action {
    return {
      label: strings().next,
      icon: 'play',
      run: () => goTo(endlessRoute.write({ number: this.made.number + 1 })),
    };
  }

  /** With the change that this level's first attempt made. */
  private ratingText({ difficulty }: Run): string {
    const rating = strings().rating({ rating: ratingOf(difficulty) });
    const change = ratingOf(difficulty) - ratingOf(this.made.difficulty);
    if (this.made.difficulty < 0 || change === 0) return rating;
    return `${rating} (${change > 0 ? '+' : '−'}${Math.abs(change)})`;
  }

  private share(game: ChainGame, label: string): Action {
    const route = (): string => `${levelLink(this.engine, this.made.level).fragment}&seed=${game.state().seed}`;
    return { label, icon: 'share', run: () => shareRoute(label, route(), { caption: strings().shareText }) };
  }
}
