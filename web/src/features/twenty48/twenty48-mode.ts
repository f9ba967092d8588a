import { Notice } from '../../engine/canvas.ts';
import { type Direction, type ShownState, Twenty48Game, type Weighing } from '../../engine/twenty48.ts';
import { closeDialogs, isDialogOpen } from '../../kit/dialogs.tsx';
import { announce } from '../../kit/messages.ts';
import type { Mode, Resume } from '../../kit/mode.ts';
import { OutcomeShow } from '../../kit/outcome.tsx';
import { explainFailedDownload, loadPart } from '../../kit/parts.tsx';
import { setScenery } from '../../kit/scenery.ts';
import type { Shell } from '../../kit/shell.ts';
import { strings } from '../../kit/strings.ts';
import { askToPersist } from '../../store/device.ts';
import { BotHelper } from './bot-helper.ts';
import { spokenRisks } from './comparison.ts';
import { lossOf, type Twenty48Ending, tileGoalText, winOf } from './ending.ts';
import { spokenBoard, spokenMove, Twenty48Hud } from './hud.ts';
import { type Command, commandOf } from './keys.ts';
import { bestScore } from './records.ts';
import { SavedGame } from './saved-game.ts';
import { words } from './words.ts';

/** By this score the player has seen how tiles join. */
const SCORE_TO_LEARN = 20;

const isEndingOnTop = (): boolean =>
  document.querySelector('#win[open], #lose[open]') !== null && document.querySelector('#notice[open]') === null;

/** A game of 2048, from its deal or its save to its dialogs. */
export class Twenty48Mode implements Mode {
  private readonly game: Twenty48Game;
  private readonly saved: SavedGame;
  private readonly hud: Twenty48Hud;
  private readonly bot: BotHelper;
  private readonly outcome: OutcomeShow;
  private state: ShownState;
  /** From the start of a celebration or a loss until its dialog is answered. */
  private isEnding = false;
  /** New games that Undo has taken back, for Redo. Any move ends that. */
  private takenBack: string[] = [];
  /** What is changing the board now, if it is not a move of the player's. */
  private mover?: 'bot' | 'undo' | 'redo';

  constructor(
    private readonly shell: Shell,
    seed: number | undefined,
    resume: Resume,
  ) {
    this.game = new Twenty48Game(shell.engine);
    this.saved = new SavedGame(this.game, seed);
    this.saved.onStale = () => this.catchUp();
    this.hud = new Twenty48Hud(shell.grid, (command) => this.run(command));
    this.outcome = new OutcomeShow(shell);
    this.bot = new BotHelper(this.game, {
      mayPlay: () => !document.hidden && !isDialogOpen() && !this.saved.winDue,
      onHint: (weighing) => this.showHint(weighing),
      onBotMove: (direction) => this.playBotMove(direction),
      onChange: () => this.render(),
    });
    setScenery('starlit-sea');
    if (!this.saved.resume()) this.saved.deal();
    else if (resume === 'none' || (resume === 'unfinished' && !this.game.state().canMove)) this.saved.replace();
    this.state = this.game.state();
    window.addEventListener('keydown', this.onDialogKey, { capture: true });
    this.begin();
  }

  restart(): void {
    this.takenBack = [];
    this.saved.replace();
    this.beginAgain();
  }

  leave(): void {
    window.removeEventListener('keydown', this.onDialogKey, { capture: true });
    this.saved.onStale = undefined;
    this.bot.stop();
    this.outcome.cancel();
    this.hud.remove();
  }

  render(): void {
    const { state } = this;
    const { watching, thinking, hinted } = this.bot;
    const { isPractice } = this.saved;
    const canUndo = state.moves > 0 || this.saved.hasReplaced;
    const canRedo = state.canRedo || this.takenBack.length > 0;
    this.hud.show({
      state,
      best: bestScore(),
      advice: this.advice(),
      canUndo,
      canRedo,
      watching,
      thinking,
      hinted,
      isPractice,
    });
  }

  /** The move, undo or redo has resolved, and none of it has been drawn yet. */
  onNotices(notices: number): void {
    if (!(notices & Notice.moved)) return;
    const before = this.state;
    const state = this.game.state();
    this.state = state;
    if (state.status !== 'won') this.saved.winDue = false;
    else if (before.status === 'playing') this.noteWin();
    this.saved.write(state);
    if (this.mover === 'undo') {
      this.outcome.cancel();
      this.isEnding = false;
    } else if (this.mover !== 'redo') this.takenBack = [];
    if (this.mover !== 'bot') {
      this.bot.stop();
      if (state.merged.length > 0) this.shell.audio.vibrate(8);
      announce(this.mover === 'undo' ? `${words().undone} ${this.summary()}` : spokenMove(state));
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
    else if (command === 'own') this.endPractice();
    else this.move(command);
    this.shell.display.update();
  }

  private move(direction: Direction): void {
    this.bot.stop();
    if (!this.game.move(direction)) announce(words().nothingMoves);
  }

  /** True if it changed the board. */
  private moveAs(mover: 'bot' | 'undo' | 'redo', change: () => boolean): boolean {
    this.mover = mover;
    const changed = change();
    this.shell.display.update();
    this.mover = undefined;
    return changed;
  }

  /** A held key stops at the deal: it takes another press to go back to the game before. */
  private undo(isHeld: boolean): void {
    if (this.state.moves > 0) {
      if (isEndingOnTop()) this.answerDialog();
      this.moveAs('undo', () => this.game.undo());
    } else if (!isHeld) {
      const left = this.game.save();
      if (this.saved.bringBack()) {
        this.takenBack.push(left);
        this.beginAgain();
      } else announce(words().nothingToUndo);
    }
  }

  private redo(isHeld: boolean): void {
    if (this.moveAs('redo', () => this.game.redo()) || isHeld) return;
    const save = this.takenBack.pop();
    if (save === undefined) {
      announce(words().nothingToRedo);
      return;
    }
    this.saved.replace(save);
    this.beginAgain();
  }

  private toggleBot(): void {
    if (this.bot.watching) this.bot.stop();
    else this.bot.watch();
    announce(this.bot.watching ? words().botPlays : `${words().botStopped} ${this.summary()}`);
  }

  private showHint(weighing: Weighing): void {
    this.game.hint(weighing.best);
    announce(`${strings().hint({ cells: words().directions[weighing.best].toLowerCase() })} ${spokenRisks(weighing)}`);
    this.shell.display.update();
  }

  private playBotMove(direction: Direction): void {
    this.game.noteBotMove();
    this.moveAs('bot', () => this.game.move(direction));
  }

  private noteWin(): void {
    this.saved.winDue = true;
    askToPersist();
  }

  private showEnding(again = false): void {
    if (this.state.status === 'lost') this.outcome.lose(() => lossOf(this.ending()), again);
    else this.outcome.win(() => winOf(this.ending()), again);
  }

  private async review(): Promise<void> {
    const { state, shell, game, hud } = this;
    const code = await loadPart(() => import('./review/review.tsx')).catch(explainFailedDownload);
    // The player may have moved on during the download.
    if (!code || state !== this.state || shell.display.mode !== this || !isEndingOnTop()) return;
    code.review2048(shell, game, hud, {
      close: () => {
        // Another tab may have played on meanwhile.
        this.catchUp();
        this.render();
        shell.display.show();
        if (this.isEnding) this.showEnding(true);
      },
      playOn: (save) => {
        this.catchUp();
        this.takenBack = [];
        this.saved.practise(save);
        this.beginAgain();
      },
    });
  }

  private endPractice(): void {
    this.takenBack = [];
    this.saved.endPractice();
    this.beginAgain();
  }

  private ending(): Twenty48Ending {
    return {
      state: this.state,
      isRecord: this.saved.isRecord(this.state),
      undo: () => this.run('undo'),
      keepGoing: () => this.answerDialog(),
      review: () => void this.review(),
    };
  }

  private answerDialog(): void {
    this.isEnding = false;
    this.saved.startAfresh();
    closeDialogs();
  }

  /** Follows another tab's moves, so that this one never writes an older game over them. */
  private catchUp(): void {
    // A review has the board for now.
    if (this.shell.display.mode !== this) return;
    if (!this.saved.stale || document.hidden || !this.saved.resume()) return;
    this.takenBack = [];
    this.beginAgain();
  }

  private begin(): void {
    this.state = this.game.state();
    this.isEnding = false;
    this.bot.stop();
    this.outcome.cancel();
    this.render();
    announce(`${this.summary()} ${this.advice()}`);
  }

  private beginAgain(): void {
    this.begin();
    closeDialogs();
    this.shell.display.show();
  }

  private summary(): string {
    return `${strings().scoreNow({ score: this.state.score })} ${spokenBoard(this.state)}`;
  }

  private advice(): string {
    const text = words();
    const { moves, score, botHelped } = this.state;
    if (this.bot.watching) return text.botPlays;
    if (this.saved.isPractice) return text.practice;
    if (botHelped && score > bestScore()) return text.botHelped;
    if (moves === 0 && this.saved.hasReplaced) return text.lastGameKept;
    if (score >= SCORE_TO_LEARN) return tileGoalText(this.state);
    return matchMedia('(pointer: coarse)').matches ? text.howToSwipe : text.howToPress;
  }
}
