/** A best move, played again on the real board. Nothing of it is kept. */
import './watch.css';
import { texts } from '#texts/journal.ts';
import { summarizeSave } from '../../engine/formats.ts';
import { Button } from '../../kit/button.tsx';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { announce, toast } from '../../kit/messages.ts';
import type { Mode } from '../../kit/mode.ts';
import { setScenery } from '../../kit/scenery.ts';
import { refusal } from '../../kit/screens.tsx';
import type { Shell } from '../../kit/shell.ts';
import { BoardMode } from '../chain/board-mode.ts';
import { spokenCells } from '../chain/moves.ts';
import { bestMoves, type Measure, type Moment, sizeToWatch } from './records.ts';
import { JOURNAL_ROUTE } from './routes.ts';

const LOOK_MILLISECONDS = 700;

interface Watched extends Moment {
  measure: Measure;
  size: number;
  /** How many moves came before it. */
  earlier: number;
}

class Watch extends BoardMode {
  readonly isReplaying = true;
  private timer = 0;

  constructor(
    shell: Shell,
    private readonly watched: Watched,
  ) {
    super(shell, () => texts().moves[watched.measure]);
    setScenery(watched.theme);
    this.begin();
  }

  restart(): void {
    this.begin();
    this.shell.display.show();
  }

  render(): void {
    const { moves, title } = texts();
    this.hud.build(this.game.level(), { ...this.game.state(), practice: false });
    this.footer.show(
      <div id="moment" class="panel">
        <Button look="round" icon="book" label={title} run={() => goTo(JOURNAL_ROUTE)} />
        <p>{this.sizeText()}</p>
        <Button
          id="watch-again"
          look="button primary small"
          icon="restart"
          label={moves.again}
          run={() => this.restart()}
        />
      </div>,
    );
  }

  leave(): void {
    clearTimeout(this.timer);
    super.leave();
  }

  onKey(event: KeyboardEvent): boolean {
    if (event.key !== 'Escape') return this.shell.grid.navigate(event);
    void goTo(JOURNAL_ROUTE);
    return true;
  }

  protected onMove(): void {
    this.hud.showState(this.game.state());
  }

  private sizeText(): string {
    return texts().moves[`${this.watched.measure}Size`]({ count: this.watched.size });
  }

  private begin(): void {
    const { game, watched } = this;
    clearTimeout(this.timer);
    if (game.rewind(watched.save, watched.earlier)) {
      this.timer = window.setTimeout(
        () => game.demonstrate(watched.move) && this.shell.display.update(),
        LOOK_MILLISECONDS,
      );
    } else {
      // Under other rules, only the position after it is known.
      game.resume(watched.save);
      toast(texts().moves.cannotWatch);
    }
    this.render();
    announce(`${texts().moves[watched.measure]}: ${this.sizeText()}. ${spokenCells(watched.move)}`);
  }
}

export async function openMoment({ shell, route }: Request, measure: Measure): Promise<Destination> {
  await bestMoves.load();
  const best = bestMoves.get(measure);
  const moment = best?.moment;
  const game = moment && summarizeSave(shell.engine, moment.save);
  if (!moment || !game) return refusal(texts().moves[measure], texts().moves[best?.size ? 'cannotWatch' : 'empty']);
  const begin = (): Mode => new Watch(shell, { ...moment, measure, size: sizeToWatch(best), earlier: game.moves - 1 });
  return { screen: 'chain', path: [MENU_ROUTE, JOURNAL_ROUTE, route], begin };
}
