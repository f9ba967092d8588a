import type { ChainGame } from '../../engine/chain.ts';
import type { Display } from '../../kit/display.ts';
import type { ReplayStatus } from '../../playtest-messages.ts';

/** A game that plays by itself, from the opening that is on the board. It can be paused and stepped. */
export class Replay {
  onChange?: (status: ReplayStatus) => void;
  private played = 0;
  private paused = false;
  /** Steps asked for while a move was under way. */
  private steps = 0;
  private isAtRest = false;

  constructor(
    private readonly display: Display,
    private readonly game: ChainGame,
    private readonly moves: readonly string[],
    private readonly onEnd: () => void,
  ) {}

  pause(paused: boolean, steps = 0): void {
    this.paused = paused;
    this.steps = steps;
    this.tell();
    this.goOn();
  }

  step(): void {
    this.pause(true, this.steps + 1);
  }

  /** True if the key was used. */
  onKey({ key, target, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (altKey || ctrlKey || metaKey) return false;
    if (key === 'ArrowRight') this.step();
    else if (key !== ' ' || target instanceof HTMLButtonElement) return false;
    else if (!repeat) this.pause(!this.paused);
    return true;
  }

  onMove(): void {
    this.played++;
    this.tell();
  }

  onSettled(): void {
    this.isAtRest = true;
    this.goOn();
  }

  private tell(): void {
    this.onChange?.({ played: this.played, total: this.moves.length, paused: this.paused });
  }

  private goOn(): void {
    const move = this.moves[this.played];
    if (!this.isAtRest || (move !== undefined && this.paused && this.steps === 0)) return;
    this.isAtRest = false;
    this.steps = Math.max(0, this.steps - 1);
    if (move !== undefined && this.game.demonstrate(move)) this.display.update();
    else this.onEnd();
  }
}
