import type { DrawnChain, GameState } from '../../engine/chain.ts';
import { type LevelJson, levelLink } from '../../engine/formats.ts';
import type { Action } from '../../kit/button.tsx';
import { announce } from '../../kit/messages.ts';
import { atRest } from '../../kit/rest.ts';
import { setScenery } from '../../kit/scenery.ts';
import type { Shell } from '../../kit/shell.ts';
import { together } from '../../store/store.ts';
import { BoardMode } from './board-mode.ts';
import { spokenMove } from './narration.ts';
import type { Play } from './play.ts';
import { type Move, SavedGame } from './saved-game.ts';
import { Teacher } from './teacher.tsx';

/** A level that the player plays through, with refills or without. Its game is saved, and its lessons are taught. */
export abstract class LevelMode extends BoardMode {
  protected readonly saved: SavedGame;
  protected readonly teacher: Teacher;
  /** As of `readGame` or the last move. Asking the engine again would lengthen the fullest frames. */
  protected level!: LevelJson;
  protected state!: GameState;
  private readonly unwatch?: () => void;

  constructor(
    shell: Shell,
    protected readonly play: Play,
  ) {
    super(shell, () => play.subtitle());
    this.saved = new SavedGame(shell.engine, this.game, play);
    this.teacher = new Teacher(play);
    this.unwatch = play.slot?.watch(() => this.catchUp());
    setScenery(play.theme);
  }

  /** Another tab has changed the stored game. */
  protected abstract catchUp(): void;

  /** Before any of it is shown. */
  protected abstract keepMove(move: Move): void;

  protected abstract showFooter(): void;

  get editorLink(): string | undefined {
    return this.play.slot && `./editor/#${levelLink(this.shell.engine, this.play.level).fragment}`;
  }

  offers(): Action[] {
    return this.play.offers?.(this.game) ?? [];
  }

  leave(): void {
    this.unwatch?.();
    if (this.play.slot?.game?.over) this.play.slot.forget();
    this.teacher.close();
    super.leave();
  }

  render(): void {
    this.hud.build(this.level, this.state);
    this.showFooter();
  }

  /** How many moves have been made. */
  protected get made(): number {
    return this.level.moves - this.state.movesLeft;
  }

  protected readGame(): void {
    this.level = this.game.level();
    this.state = this.game.state();
  }

  protected onMove(drawn?: DrawnChain): void {
    const move = { level: this.level, before: this.state, after: this.game.state(), drawn };
    this.state = move.after;
    // The game, its attempt, its result and its lesson are stored whole or not at all, in one visit to the disk.
    const keep = (): void => {
      this.keepMove(move);
      this.teacher.onMove({ cells: [], ...drawn, ...move });
    };
    void together(keep, { lull: move.after.status === 'playing' ? atRest() : undefined });
    this.hud.showState(move.after);
    this.showFooter();
    announce(this.spoken(move));
  }

  protected spoken({ level, before, after, drawn }: Move): string {
    return spokenMove(level, before, after, drawn?.parried);
  }
}
