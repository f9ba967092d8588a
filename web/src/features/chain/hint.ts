import type { ChainGame } from '../../engine/chain.ts';
import { isDialogOpen } from '../../kit/dialogs.tsx';
import type { Display } from '../../kit/display.ts';
import { announce } from '../../kit/messages.ts';
import { explainFailedDownload } from '../../kit/parts.tsx';
import { settings } from '../../store/settings.ts';
import { spokenCells } from './moves.ts';
import { strings } from './strings.ts';

const IDLE_MILLISECONDS = 7000;
/** Then it leaves the player, and the battery, alone. */
const MOST_REPEATS = 3;

async function suggestMove(save: string): Promise<string | null> {
  const { searcher } = await import('../../kit/searcher.ts');
  return (await searcher.call(async (bot) => bot.hint(save))).value ?? null;
}

/** Traces a good chain: on request, and for a player who has paused. */
export class Hint {
  /** One that has been asked for, until it is shown. Its `move` waits for the pieces to rest. */
  private request?: { move?: string };
  private timer?: number;

  constructor(
    private readonly display: Display,
    private readonly game: ChainGame,
    private readonly onChange: () => void,
    private readonly onShown?: (save: string) => void,
  ) {}

  get isRequested(): boolean {
    return this.request !== undefined;
  }

  /** Works also with Hints off in Settings, which is about those that come unasked. */
  async ask(): Promise<void> {
    if (this.request) return;
    const request = {};
    this.request = request;
    this.onChange();
    const move = await suggestMove(this.game.save()).catch(() => undefined);
    if (request !== this.request) return;
    if (move === undefined) explainFailedDownload();
    if (!move) return this.cancel();
    this.request = { move };
    if (!this.display.canvas.isBusy()) this.onSettled();
  }

  onSettled(): void {
    const move = this.request?.move;
    if (!move) return;
    this.cancel();
    this.display.cancelGesture();
    this.trace(move, true);
  }

  /** The board has changed, so any answer on its way is about an old one. */
  cancel(): void {
    this.stopWaiting();
    if (!this.request) return;
    this.request = undefined;
    this.onChange();
  }

  /** Starts the idle wait anew. */
  waitForPause(repeats = MOST_REPEATS): void {
    this.stopWaiting();
    const wanted = settings().hints && !document.hidden && !isDialogOpen();
    if (wanted && repeats > 0) this.timer = window.setTimeout(() => this.showUnasked(repeats), IDLE_MILLISECONDS);
  }

  stopWaiting(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private async showUnasked(repeats: number): Promise<void> {
    const { timer } = this;
    const move = await suggestMove(this.game.save()).catch(() => null);
    if (timer === this.timer && move && this.trace(move, repeats === MOST_REPEATS)) this.waitForPause(repeats - 1);
  }

  private trace(move: string, isSpoken: boolean): boolean {
    if (!this.game.hint(move)) return false;
    this.onShown?.(this.game.save());
    if (isSpoken) announce(strings().hint({ cells: spokenCells(move) }));
    this.display.update();
    return true;
  }
}
