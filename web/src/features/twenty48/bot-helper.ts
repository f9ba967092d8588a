import type { Direction, Twenty48Game, Weighing } from '../../engine/twenty48.ts';
import { reducedMotion } from '../../kit/dom.ts';
import { toast } from '../../kit/messages.ts';
import { searcher } from '../../kit/searcher.ts';
import { strings } from '../../kit/strings.ts';

export type BotState = { is: 'idle' | 'thinking' | 'playing' } | { is: 'hinting'; weighing: Weighing };

interface Listener {
  /** False while the bot must wait: under a dialog, say. Call `resume` when that may have changed. */
  mayPlay(): boolean;
  onMove(direction: Direction): void;
  onChange(state: BotState): void;
}

/** With reduced motion tiles jump, and must not do so more than three times a second. */
const botPause = (): number => (reducedMotion.matches ? 400 : 150);

/** Hints and watching the bot. The search runs in a worker, and an answer about an earlier board is dropped. */
export class BotHelper {
  state: BotState = { is: 'idle' };
  private question = 0;
  private pause?: number;

  constructor(
    private readonly game: Twenty48Game,
    private readonly listener: Listener,
  ) {}

  hint(): void {
    this.become({ is: 'thinking' });
    void this.ask((weighing) => this.become({ is: 'hinting', weighing }));
  }

  play(): void {
    this.become({ is: 'playing' });
    this.resume();
  }

  resume(): void {
    if (this.state.is !== 'playing' || this.pause !== undefined || !this.listener.mayPlay()) return;
    void this.ask(({ best }) => {
      if (!this.listener.mayPlay()) return;
      this.pause = window.setTimeout(() => {
        this.pause = undefined;
        this.resume();
      }, botPause());
      this.game.noteBotMove();
      this.listener.onMove(best);
    });
  }

  /** Call it whenever anyone but the bot changes the board. */
  stop(): void {
    if (this.state.is !== 'idle') this.become({ is: 'idle' });
  }

  private become(state: BotState): void {
    this.question++;
    clearTimeout(this.pause);
    this.pause = undefined;
    this.state = state;
    this.listener.onChange(state);
  }

  private async ask(use: (weighing: Weighing) => void): Promise<void> {
    const question = ++this.question;
    const { board } = this.game.state();
    const answer = await searcher.call((bot) => bot.weighMoves(board)).catch(() => undefined);
    if (question !== this.question) return;
    if (!answer) toast(strings().downloadFailed);
    if (answer?.weighing) use(answer.weighing);
    else this.stop();
  }
}
