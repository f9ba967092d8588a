import { Notice } from '../../engine/canvas.ts';
import { ChainGame, type DrawnChain } from '../../engine/chain.ts';
import { letterOf } from '../../kit/keys.ts';
import { announce, toast } from '../../kit/messages.ts';
import type { Mode } from '../../kit/mode.ts';
import { mount } from '../../kit/mount.ts';
import type { Shell } from '../../kit/shell.ts';
import { hideBanner } from './banner.tsx';
import { ChainHud } from './hud.ts';
import { spokenChain } from './narration.ts';
import { strings } from './strings.ts';

/** Any screen with a board of Chain. Its HUD follows the engine, and keys and screen readers draw chains. */
export abstract class BoardMode implements Mode {
  abstract readonly isReplaying: boolean;
  protected readonly game: ChainGame;
  protected readonly hud: ChainHud;
  protected readonly footer = mount('footer');
  protected readonly overBoard = mount('board-area');
  /** The chain as last drawn: by the time that its move is told of, the engine has dropped it. */
  private drawn?: DrawnChain;

  constructor(
    protected readonly shell: Shell,
    subtitle: () => string,
  ) {
    this.game = new ChainGame(shell.engine);
    this.hud = new ChainHud(shell, this.game, { subtitle });
  }

  abstract render(): void;

  /** The move has resolved, and none of it has been drawn yet. */
  protected abstract onMove(drawn?: DrawnChain): void;

  protected askHint?(): void;

  leave(): void {
    hideBanner();
    for (const part of [this.hud, this.footer, this.overBoard]) part.remove();
  }

  onNotices(notices: number): void {
    if (notices & Notice.cascade) this.hud.skipCount();
    if (notices & Notice.moved) {
      const { drawn } = this;
      this.drawn = undefined;
      this.onMove(drawn);
    } else if (notices & Notice.linked) {
      this.drawn = this.game.drawn();
      this.hud.showChain(this.drawn);
      if (this.drawn.cells.length > 0) this.shell.audio.vibrate(8);
    }
    if (notices & Notice.tallied) this.hud.countOn();
    if (notices & Notice.threw) this.hud.showThrow();
    if (notices & Notice.blasted) this.shell.audio.vibrate(45);
    if (notices & Notice.shuffled) toast(strings().shuffling);
  }

  onSettled(): void {
    this.hud.finishCount();
  }

  onLayout(): void {
    this.hud.anchor();
  }

  onActivity(): void {
    hideBanner();
  }

  onKey(event: KeyboardEvent): boolean {
    if (event.altKey || event.ctrlKey || event.metaKey) return false;
    if (letterOf(event) === 'h') {
      if (!event.repeat) this.askHint?.();
    } else if (event.key === 'Escape') {
      this.shell.display.cancelGesture();
      announce(strings().chainDropped);
    } else return this.shell.grid.navigate(event);
    return true;
  }

  onChoose(column: number, row: number): void {
    if (this.isReplaying) return;
    const before = this.game.drawn().cells.length;
    const accepted = this.game.choose(column, row);
    const drawn = this.game.drawn();
    if (!accepted) announce(drawn.cells.length < before ? strings().chainDropped : strings().cannotLink);
    else if (drawn.cells.length > 0) announce(spokenChain(drawn));
    this.shell.display.update();
    this.onActivity();
  }
}
