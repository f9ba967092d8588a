import type { ChainGame } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { levelLink } from '../../engine/formats.ts';
import { element } from '../../kit/dom.ts';
import { goTo } from '../../kit/history.ts';
import type { Loss } from '../../kit/outcome.tsx';
import { askToPersist } from '../../store/device.ts';
import type { Occasion } from '../chain/play.ts';
import { shareRoute } from '../chain/share.ts';
import { type EndlessLevel, endlessRun, noteResult } from './records.ts';
import { endlessRoute } from './routes.ts';
import { strings } from './strings.ts';

/** What a level does differently in Endless. */
export class EndlessOccasion implements Occasion {
  constructor(
    private readonly engine: Engine,
    private readonly made: EndlessLevel,
  ) {}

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

  share(game: ChainGame): void {
    const { fragment } = levelLink(this.engine, this.made.level);
    shareRoute(strings().share, `${fragment}&seed=${game.state().seed}`, { caption: strings().shareText });
  }

  amend(dialog: Loss, game: ChainGame): void {
    const text = strings();
    const { status } = game.state();
    const { fragment } = levelLink(this.engine, this.made.level);
    const run = endlessRun();
    if (run) dialog.details.push(element('p', {}, text.tally({ won: run.won, played: run.played })));
    if (status === 'lost')
      dialog.actions.unshift({ label: text.next, icon: 'play', run: () => goTo(endlessRoute.write({})) });
    // A win has its challenge to share.
    if (!dialog.actions.some(({ id }) => id === 'win-share')) {
      dialog.actions.push({ label: text.share, icon: 'share', run: () => this.share(game) });
    }
    dialog.actions.push({ label: text.editor, icon: 'edit', run: () => location.assign(`./editor/#${fragment}`) });
  }
}
