import type { ChainGame } from '../../engine/chain.ts';
import { isDialogOpen } from '../../kit/dialogs.tsx';
import type { Display } from '../../kit/display.ts';
import { announce } from '../../kit/messages.ts';
import { explainFailedDownload } from '../../kit/parts.tsx';
import { settings } from '../../store/settings.ts';
import { strings } from './strings.ts';

const IDLE_MILLISECONDS = 7000;
/** Then it leaves the player, and the battery, alone. */
const MOST_REPEATS = 3;

const suggestMove = async (save: string) => (await import('./hints/suggest-move.ts')).suggestMove(save);

/** Traces a good chain: on request, and for a player who has paused. */
export class Hint {
  /** One has been asked for, and is not yet shown. */
  isRequested = false;
  private timer = 0;
  private wait = 0;
  private question = 0;
  /** The answer to a request, while pieces are still moving. */
  private held?: string;

  constructor(
    private readonly display: Display,
    private readonly game: ChainGame,
    private readonly onChange: () => void,
    private readonly onShown?: (save: string) => void,
  ) {}

  /** Works also with Hints off in Settings, which is about those that come unasked. */
  async request(): Promise<void> {
    if (this.isRequested) return;
    const question = ++this.question;
    this.setRequested(true);
    const move = await suggestMove(this.game.save()).catch(() => undefined);
    if (question !== this.question) return;
    if (move === undefined) explainFailedDownload();
    if (!move) return this.setRequested(false);
    this.held = move;
    if (!this.display.canvas.isBusy()) this.onSettled();
  }

  onSettled(): void {
    const move = this.held;
    if (move === undefined) return;
    this.cancel();
    this.display.cancelGesture();
    this.trace(move, true);
  }

  /** The board has changed, so any answer on its way is about an old one. */
  cancel(): void {
    this.stopWaiting();
    this.question++;
    this.held = undefined;
    this.setRequested(false);
  }

  /** Starts the idle wait anew. */
  waitForPause(repeats = MOST_REPEATS): void {
    this.stopWaiting();
    const wanted = settings().hints && !document.hidden && !isDialogOpen();
    if (wanted && repeats > 0) this.timer = window.setTimeout(() => this.showUnasked(repeats), IDLE_MILLISECONDS);
  }

  stopWaiting(): void {
    clearTimeout(this.timer);
    this.wait++;
  }

  private async showUnasked(repeats: number): Promise<void> {
    const wait = this.wait;
    const move = await suggestMove(this.game.save()).catch(() => null);
    if (wait === this.wait && move && this.trace(move, repeats === MOST_REPEATS)) this.waitForPause(repeats - 1);
  }

  private trace(move: string, isSpoken: boolean): boolean {
    if (!this.game.hint(move)) return false;
    this.onShown?.(this.game.save());
    if (isSpoken) announce(strings().hint({ cells: move.replaceAll('-', ', ') }));
    this.display.update();
    return true;
  }

  private setRequested(isRequested: boolean): void {
    if (isRequested === this.isRequested) return;
    this.isRequested = isRequested;
    this.onChange();
  }
}
