import { texts as words } from '#texts/twenty48.ts';
import { Notice } from '../../engine/canvas.ts';
import { type ShownState, Twenty48Game } from '../../engine/twenty48.ts';
import type { Action } from '../../kit/button.tsx';
import { tellDeed } from '../../kit/deeds.ts';
import { closeDialogs, isDialogOpen } from '../../kit/dialogs.tsx';
import { announce, setTitle, toast } from '../../kit/messages.ts';
import type { Mode, Resume } from '../../kit/mode.ts';
import { OutcomeShow } from '../../kit/outcome.tsx';
import { withPart } from '../../kit/parts.tsx';
import { problemTexts } from '../../kit/problems.tsx';
import { setScenery } from '../../kit/scenery.ts';
import type { Shell } from '../../kit/shell.ts';
import { strings } from '../../kit/strings.ts';
import { askToPersist } from '../../store/device.ts';
import { chosenBackdrop } from '../campaign/awakening.ts';
import { backdropOffer } from '../campaign/backdrop.ts';
import type { Slot } from '../games/slot.ts';
import { BotHelper, type BotState } from './bot-helper.ts';
import { spokenRisks } from './comparison.tsx';
import { lossOf, type Twenty48Ending, winOf } from './ending.tsx';
import { adviceOf, Twenty48Hud } from './hud.tsx';
import { type Command, commandOf } from './keys.ts';
import { spokenMove, spokenPosition } from './narration.ts';
import { SavedGame } from './saved-game.ts';

const FIRST_BIG_TILE = 64;
const USUAL_BACKDROP = 'starlit-sea';

type Mover = 'player' | 'bot' | 'undo' | 'redo';

const isEndingOnTop = (): boolean =>
  document.querySelector('#win[open], #lose[open]') !== null && document.querySelector('#notice[open]') === null;

/** A game of 2048, from its deal or its save to its dialogs. */
export class Twenty48Mode implements Mode {
  private readonly game: Twenty48Game;
  private readonly saved: SavedGame;
  private readonly hud: Twenty48Hud;
  private readonly bot: BotHelper;
  private readonly outcome: OutcomeShow;
  private readonly unwatch: () => void;
  private state!: ShownState;
  /** From the start of a celebration or a loss until its dialog is answered. */
  private isEnding = false;
  /** Who is changing the board. A swipe reaches the engine by itself, so it is the player unless told otherwise. */
  private mover: Mover = 'player';

  constructor(
    private readonly shell: Shell,
    private readonly slot: Slot,
    resume: Resume,
  ) {
    this.game = new Twenty48Game(shell.engine);
    this.saved = new SavedGame(this.game, slot, async (problems) => toast((await problemTexts(problems)).join(' ')));
    this.hud = new Twenty48Hud(shell.grid);
    this.outcome = new OutcomeShow(shell);
    this.bot = new BotHelper(this.game, {
      mayPlay: () => !document.hidden && !isDialogOpen() && !this.saved.winDue,
      onMove: (direction) => this.moveAs('bot', () => this.game.move(direction)),
      onChange: (state) => this.showBot(state),
    });
    this.unwatch = slot.watch(() => this.catchUp());
    setScenery(chosenBackdrop() ?? USUAL_BACKDROP);
    setTitle('2048');
    const goesOn = this.saved.resume() && (resume === 'any' || (resume === 'unfinished' && this.game.state().canMove));
    if (!goesOn) this.saved.deal();
    window.addEventListener('keydown', this.onDialogKey, { capture: true });
    this.begin();
  }

  offers(): Action[] {
    return [backdropOffer(USUAL_BACKDROP)];
  }

  restart(): void {
    this.saved.deal();
    this.beginAgain();
  }

  leave(): void {
    window.removeEventListener('keydown', this.onDialogKey, { capture: true });
    this.unwatch();
    this.bot.stop();
    this.outcome.cancel();
    this.hud.remove();
  }

  render(): void {
    this.hud.show({ state: this.state, bot: this.bot.state, saved: this.saved, run: (command) => this.run(command) });
  }

  /** The move, undo or redo has resolved, and none of it has been drawn yet. */
  onNotices(notices: number): void {
    if (!(notices & Notice.moved)) return;
    const { state: before, mover, saved } = this;
    const state = this.game.state();
    this.state = state;
    const hasJustWon = state.status === 'won' && before.status === 'playing';
    saved.winDue = hasJustWon || (saved.winDue && state.status === 'won');
    saved.write(mover === 'undo' || mover === 'redo');
    if (hasJustWon) askToPersist();
    const isBigTile = state.maxTile > before.maxTile && state.maxTile >= FIRST_BIG_TILE;
    if (isBigTile && !state.botHelped) tellDeed({ kind: 'tile', tile: state.maxTile });
    if (mover === 'undo') this.cancelEnding();
    if (mover !== 'bot') {
      this.bot.stop();
      if (state.merged.length > 0) this.shell.audio.vibrate(8);
      announce(mover === 'undo' ? `${words().undone} ${spokenPosition(state)}` : spokenMove(state));
    }
    this.render();
  }

  onSettled(): void {
    const { canMove } = this.state;
    if (!canMove) this.bot.stop();
    if (this.isEnding || (canMove && !this.saved.winDue)) return;
    this.isEnding = true;
    this.showEnding();
  }

  onActivity(): void {
    this.catchUp();
    this.bot.resume();
  }

  onKey(event: KeyboardEvent): boolean {
    if (event.shiftKey && event.key.startsWith('Arrow')) return this.shell.grid.navigate(event);
    const command = commandOf(event);
    if (command) this.run(command, event.repeat);
    return command !== undefined;
  }

  /** The win and lose dialogs offer Undo and a new game, so the keys for those work there too. */
  private readonly onDialogKey = (event: KeyboardEvent): void => {
    const command = commandOf(event);
    if ((command !== 'undo' && command !== 'new') || event.repeat || !isEndingOnTop()) return;
    event.preventDefault();
    // The dialog will have closed by the time that the key reaches `onKey`.
    event.stopPropagation();
    this.run(command);
  };

  private run(command: Command, isHeld = false): void {
    if (command === 'undo') this.undo(isHeld);
    else if (command === 'redo') this.redo(isHeld);
    else if (command === 'new') this.restart();
    else if (command === 'hint') this.bot.hint();
    else if (command === 'bot') this.toggleBot();
    else if (command === 'own') this.switchIf(this.saved.bringBack(), words().nothingToUndo);
    else {
      this.bot.stop();
      if (!this.game.move(command)) announce(words().nothingMoves);
    }
    this.shell.display.update();
  }

  /** True if it changed the board. */
  private moveAs(mover: Mover, change: () => boolean): boolean {
    this.mover = mover;
    const changed = change();
    this.shell.display.update();
    this.mover = 'player';
    return changed;
  }

  /** A held key stops at the deal: it takes another press to go back to the game before. */
  private undo(isHeld: boolean): void {
    if (this.state.moves > 0) {
      if (isEndingOnTop()) this.answerDialog();
      this.moveAs('undo', () => this.game.undo());
    } else if (!isHeld) this.switchIf(this.saved.bringBack(), words().nothingToUndo);
  }

  private redo(isHeld: boolean): void {
    if (this.moveAs('redo', () => this.game.redo()) || isHeld) return;
    this.switchIf(this.saved.dealAgain(), words().nothingToRedo);
  }

  private switchIf(hasChanged: boolean, otherwise: string): void {
    if (hasChanged) this.beginAgain();
    else announce(otherwise);
  }

  private toggleBot(): void {
    const wasPlaying = this.bot.state.is === 'playing';
    if (wasPlaying) this.bot.stop();
    else this.bot.play();
    announce(wasPlaying ? `${words().botStopped} ${spokenPosition(this.state)}` : words().botPlays);
  }

  private showBot(bot: BotState): void {
    this.render();
    if (bot.is !== 'hinting') return;
    const { best } = bot.weighing;
    this.game.hint(best);
    announce(`${strings().hint({ cells: words().directions[best].toLowerCase() })} ${spokenRisks(bot.weighing)}`);
    this.shell.display.update();
  }

  private showEnding(again = false): void {
    const ending = (): Twenty48Ending => ({
      state: this.state,
      isRecord: this.saved.isRecord(this.state),
      undo: () => this.run('undo'),
      keepGoing: () => this.answerDialog(),
      review: () => this.review(),
    });
    if (this.state.status === 'lost') this.outcome.lose(() => lossOf(ending()), again);
    else this.outcome.win(() => winOf(ending()), again);
  }

  private cancelEnding(): void {
    this.isEnding = false;
    this.outcome.cancel();
  }

  private review(): void {
    const { state, shell, game, hud } = this;
    withPart(
      () => import('./review/review.tsx'),
      ({ review2048 }) => {
        // The player may have moved on during the download.
        if (state !== this.state || shell.display.mode !== this || !isEndingOnTop()) return;
        review2048(shell, game, hud, (from) => this.endReview(from));
      },
    );
  }

  private endReview(practiceFrom?: string): void {
    // Another tab may have played on meanwhile.
    this.catchUp();
    if (practiceFrom) {
      this.saved.practise(practiceFrom);
      this.beginAgain();
      return;
    }
    this.render();
    this.shell.display.show();
    if (this.isEnding) this.showEnding(true);
  }

  private answerDialog(): void {
    this.isEnding = false;
    this.saved.startAfresh();
    closeDialogs();
  }

  /** Follows another tab's moves, unless a review has the board for now. */
  private catchUp(): void {
    const isShowing = this.shell.display.mode === this && !document.hidden;
    if (isShowing && this.slot.isStale && this.saved.resume()) this.beginAgain();
  }

  private begin(): void {
    this.state = this.game.state();
    this.bot.stop();
    this.cancelEnding();
    this.render();
    const { state, bot, saved } = this;
    announce(`${spokenPosition(state)} ${adviceOf({ state, bot: bot.state, saved })}`);
  }

  private beginAgain(): void {
    this.begin();
    closeDialogs();
    this.shell.display.show();
  }
}
