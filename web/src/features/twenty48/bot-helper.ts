import type { Direction, Twenty48Game, Weighing } from '../../engine/twenty48.ts';
import { reducedMotion } from '../../kit/dom.ts';
import { toast } from '../../kit/messages.ts';
import { strings } from '../../kit/strings.ts';
import { coach } from './coach.ts';

interface Listener {
  /** False while the bot must wait: under a dialog, say. Call `resume` when that may have changed. */
  mayPlay(): boolean;
  onHint(weighing: Weighing): void;
  onBotMove(direction: Direction): void;
  /** `watching`, `thinking` or `hinted` changed. */
  onChange(): void;
}

/** With reduced motion tiles jump, and must not do so more than three times a second. */
const botPause = (): number => (reducedMotion.matches ? 400 : 150);

/** Hints and watching the bot. The search runs in a worker, and an answer about an earlier board is dropped. */
export class BotHelper {
  watching = false;
  /** A hint is on its way. */
  thinking = false;
  /** The hint for the board as it stands. */
  hinted?: Weighing;
  private question = 0;
  private timer?: number;

  constructor(
    private readonly game: Twenty48Game,
    private readonly listener: Listener,
  ) {}

  hint(): void {
    this.stop();
    this.thinking = true;
    this.listener.onChange();
    this.ask((weighing) => {
      this.thinking = false;
      this.hinted = weighing;
      this.listener.onChange();
      this.listener.onHint(weighing);
    });
  }

  watch(): void {
    this.stop();
    this.watching = true;
    this.listener.onChange();
    this.resume();
  }

  resume(): void {
    if (!this.watching || this.timer !== undefined || !this.listener.mayPlay()) return;
    this.ask(({ best }) => {
      if (!this.listener.mayPlay()) return;
      this.timer = window.setTimeout(() => {
        this.timer = undefined;
        this.resume();
      }, botPause());
      this.listener.onBotMove(best);
    });
  }

  /** Call it whenever anyone but the bot changes the board. */
  stop(): void {
    const changes = this.watching || this.thinking || this.hinted !== undefined;
    this.question++;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.watching = false;
    this.thinking = false;
    this.hinted = undefined;
    if (changes) this.listener.onChange();
  }

  private ask(use: (weighing: Weighing) => void): void {
    const question = ++this.question;
    const { board } = this.game.state();
    coach
      .call((bot) => bot.weigh(board))
      .then(
        (weighing) => {
          if (question !== this.question) return;
          if (weighing) use(weighing);
          else this.stop();
        },
        () => {
          if (question !== this.question) return;
          this.stop();
          toast(strings().downloadFailed);
        },
      );
  }
}
