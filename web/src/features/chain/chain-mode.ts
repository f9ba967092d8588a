import { Notice } from '../../engine/canvas.ts';
import { ChainGame, freshSeed, type GameState } from '../../engine/chain.ts';
import { type LevelJson, levelLink } from '../../engine/formats.ts';
import type { Action } from '../../kit/button.tsx';
import { closeDialogs } from '../../kit/dialogs.tsx';
import { announce, toast } from '../../kit/messages.ts';
import type { Mode, Resume } from '../../kit/mode.ts';
import { type Loss, OutcomeShow } from '../../kit/outcome.tsx';
import { explainFailedDownload, loadPart } from '../../kit/parts.tsx';
import { setScenery } from '../../kit/scenery.ts';
import type { Shell } from '../../kit/shell.ts';
import { askToPersist } from '../../store/device.ts';
import { hideBanner, showBanner } from './banner.ts';
import { type ChainEnding, lossOf, winOf } from './ending.ts';
import { Footer } from './footer.ts';
import { Hint } from './hint.ts';
import { ChainHud } from './hud.ts';
import { chooseCell, obeyKey } from './keyboard.ts';
import { sentences, spokenGoals, spokenMove, spokenReach } from './narration.ts';
import type { Play } from './play.ts';
import { bestResult, mergeResult } from './records.ts';
import { Replay } from './replay.ts';
import { rewardsText } from './rewards-view.ts';
import { forgetGame, isPlayedElsewhere, resumeGame, saveGame, watchSavedGame } from './saved-game.ts';
import { strings } from './strings.ts';
import { Teacher } from './teacher.ts';

const LOOK_AT_LAST_MOVE_MILLISECONDS = 1200;

/** One level of Chain, from its opening to its dialog. */
export class ChainMode implements Mode {
  replay?: Replay;
  private readonly game: ChainGame;
  private readonly hud: ChainHud;
  private readonly footer: Footer;
  private readonly teacher: Teacher;
  private readonly hint: Hint;
  private readonly outcome: OutcomeShow;
  private readonly unwatch: () => void;
  /** The player's save, while a friend's game or a review has the board. */
  private ownGame?: string;
  private returnTimer?: number;
  private isRecord = false;
  /** The dialog then opens with no second celebration. */
  private hasEnded = false;
  /** The chain as last drawn: by the time that its move is told of, the engine has dropped it. */
  private cells: string[] = [];
  /** As of `begin` or the last move. Asking the engine again would lengthen the fullest frames. */
  private level!: LevelJson;
  private state!: GameState;

  constructor(
    private readonly shell: Shell,
    private readonly play: Play,
    resume: Resume = 'none',
  ) {
    this.game = new ChainGame(shell.engine);
    this.hud = new ChainHud(shell, this.game, play);
    this.footer = new Footer(play, {
      hint: () => this.askHint(),
      toggleReplay: () => (this.replay ? this.returnToOwnGame() : this.watchChallenge()),
    });
    this.teacher = new Teacher(play);
    this.hint = new Hint(shell.display, this.game, () => this.showFooter());
    this.outcome = new OutcomeShow(shell);
    setScenery(play.theme);
    if (resume === 'none' || !resumeGame(this.game, play) || (this.isOver() && resume !== 'any')) this.deal(play.seed);
    this.unwatch = watchSavedGame(shell.engine, this.game, play, () => this.catchUp());
    this.replay = play.replay && new Replay(shell.display, this.game, play.replay, () => this.takeOver());
    this.begin();
  }

  get editorLink(): string | undefined {
    return this.play.keys && `./editor/#${levelLink(this.shell.engine, this.play.level).fragment}`;
  }

  offers(): Action[] {
    return this.play.offers?.(this.game) ?? [];
  }

  get isReplaying(): boolean {
    return this.replay !== undefined;
  }

  restart(seed = this.play.seed): void {
    const restart = (): void => this.switchGame(() => this.deal(seed));
    if (this.play.occasion?.confirmRestart) this.play.occasion.confirmRestart(this.game, restart);
    else restart();
  }

  leave(): void {
    this.unwatch();
    if (this.ownGame) this.game.resume(this.ownGame);
    if (this.isOver()) forgetGame(this.game, this.play);
    this.stop();
    this.footer.remove();
  }

  render(): void {
    this.hud.build(this.level, this.state);
    this.footer.build(this.level);
    this.showFooter();
  }

  onNotices(notices: number): void {
    if (notices & Notice.moved) this.onMove();
    else if (notices & Notice.linked) this.onLink();
    if (notices & Notice.cascade) this.hud.skipCount(this.state);
    if (notices & Notice.tallied) this.hud.countOn();
    if (notices & Notice.blasted) this.shell.audio.vibrate(45);
    if (notices & Notice.shuffled) toast(strings().shuffling);
  }

  onSettled(): void {
    this.hud.finishCount(this.state);
    if (this.replay) this.replay.onSettled();
    else if (this.state.status === 'playing') this.awaitMove();
    else this.showEnding();
  }

  onLayout(): void {
    this.hud.anchorGoals();
  }

  onActivity(): void {
    hideBanner();
    this.waitToHint();
  }

  onKey(event: KeyboardEvent): boolean {
    // A friend's game or a day's is only watched, but a designer steps through the bot's.
    const replay = this.ownGame || this.play.occasion ? undefined : this.replay;
    return obeyKey(event, this.shell, { replay, askHint: () => this.askHint() });
  }

  onChoose(column: number, row: number): void {
    if (this.replay) return;
    chooseCell(this.game, column, row);
    this.shell.display.update();
    this.onActivity();
  }

  private isOver(): boolean {
    return this.game.state().status !== 'playing';
  }

  private deal(seed: number | undefined): void {
    this.isRecord = false;
    this.hasEnded = false;
    this.game.start(this.play.level, seed);
    saveGame(this.game, this.play);
  }

  private begin(): void {
    const level = this.game.level();
    const state = this.game.state();
    this.level = level;
    this.state = state;
    const isNew = state.movesLeft === level.moves;
    if (!this.replay) this.teacher.open(level, state, isNew);
    const note = this.play.occasion?.openingNote?.();
    if (!this.replay && isNew && state.status === 'playing') showBanner(level, state, note);
    this.render();
    announce(sentences(note, spokenGoals(level, state), spokenReach(state), rewardsText(level), this.tipText()));
  }

  private stop(): void {
    clearTimeout(this.returnTimer);
    this.replay = undefined;
    this.ownGame = undefined;
    this.hint.cancel();
    this.outcome.cancel();
    this.teacher.close();
    hideBanner();
  }

  /** Ends all that belongs to the game on the board, and shows the one that `load` puts there. */
  private switchGame(load: () => void): void {
    this.stop();
    load();
    this.begin();
    closeDialogs();
    this.shell.display.show();
  }

  /** Another tab has a newer game of this level, and a move here would overwrite it. */
  private catchUp(): void {
    if (this.replay || this.ownGame || !resumeGame(this.game, this.play)) return;
    this.switchGame(() => {
      this.isRecord = false;
      this.hasEnded = false;
    });
  }

  /** The move has resolved, and none of it has been drawn yet. */
  private onMove(): void {
    const before = this.state;
    const after = this.game.state();
    this.state = after;
    this.hint.cancel();
    if (this.replay) this.replay.onMove();
    else this.keepMove();
    this.teacher.onMove({ cells: this.cells, before, after });
    this.cells = [];
    this.hud.showState(after);
    this.showFooter();
    announce(spokenMove(this.level, before, after));
  }

  private keepMove(): void {
    const { keys, occasion } = this.play;
    occasion?.onMove?.(this.game);
    if (keys && !occasion && this.state.status === 'won' && !this.state.practice) {
      this.isRecord = this.state.score > (bestResult(keys.progress)?.score ?? Number.POSITIVE_INFINITY);
      mergeResult(keys.progress, this.state);
      askToPersist();
    }
    saveGame(this.game, this.play);
  }

  private awaitMove(): void {
    if (this.teacher.onSettled(this.state)) announce(sentences(spokenGoals(this.level, this.state), this.tipText()));
    this.showFooter();
    this.hint.onSettled();
    this.waitToHint();
  }

  private onLink(): void {
    this.cells = this.game.drawn().cells;
    this.shell.grid.select(this.cells);
    if (this.cells.length > 0) this.shell.audio.vibrate(8);
  }

  private tipText(): string | undefined {
    return this.teacher.tip?.text;
  }

  private showFooter(): void {
    const { state, isReplaying } = this;
    this.footer.show({ state, tip: this.teacher.tip, isReplaying, isThinking: this.hint.isRequested });
  }

  private askHint(): void {
    hideBanner();
    if (!this.replay && this.state.status === 'playing') void this.hint.request();
  }

  private waitToHint(): void {
    if (this.replay || this.teacher.isPointing || this.state.status !== 'playing') this.hint.stopWaiting();
    else this.hint.waitForPause();
  }

  private showEnding(): void {
    const ending: ChainEnding = {
      game: this.game,
      play: this.play,
      isRecord: this.isRecord,
      dealAgain: (seed) => this.restart(seed ?? freshSeed()),
      watchChallenge: () => this.watchChallenge(),
      review: () => void this.review().catch(explainFailedDownload),
      restart: () => this.restart(),
    };
    const amended = <Dialog extends Loss>(dialog: Dialog): Dialog => {
      this.play.occasion?.amend?.(dialog, this.game);
      return dialog;
    };
    if (this.state.status === 'won') this.outcome.win(() => amended(winOf(ending)), this.hasEnded);
    else this.outcome.lose(() => amended(lossOf(ending)), this.hasEnded);
    this.hasEnded = true;
  }

  private async review(): Promise<void> {
    const { shell, game, hud } = this;
    const { openReview } = await loadPart(() => import('../review/chain-review.ts'));
    // The player may have moved on while it was downloaded.
    if (shell.display.mode !== this || this.ownGame || !this.isOver()) return;
    openReview({
      shell,
      game,
      hud,
      mode: this,
      lend: (ownGame) => {
        this.stop();
        this.ownGame = ownGame;
      },
      returnToOwnGame: () => this.returnToOwnGame(),
      playOn: () => this.practise(),
    });
  }

  /** Makes the reviewed position the game in hand, unless that would overwrite another tab's. */
  private practise(): void {
    const { shell, game, play } = this;
    const isTaken = isPlayedElsewhere(shell.engine, game, play);
    this.switchGame(() => {
      this.isRecord = false;
      this.hasEnded = false;
      if (isTaken) resumeGame(game, play);
      else saveGame(game, play);
    });
    if (isTaken) toast(strings().playedElsewhere);
  }

  /** A watched game has run out of moves to play, and is the player's from here. */
  private takeOver(): void {
    this.replay = undefined;
    this.onSettled();
  }

  private watchChallenge(): void {
    const ownGame = this.game.save();
    this.switchGame(() => {
      this.ownGame = ownGame;
      this.game.start(this.play.level, this.play.seed);
      this.replay = new Replay(this.shell.display, this.game, this.play.challenge?.moves ?? [], () => {
        this.returnTimer = window.setTimeout(() => this.returnToOwnGame(), LOOK_AT_LAST_MOVE_MILLISECONDS);
      });
    });
  }

  /** To the stored game where there is one, since another tab may have played on meanwhile. */
  private returnToOwnGame(): void {
    const { ownGame } = this;
    this.switchGame(() => resumeGame(this.game, this.play) || (ownGame && this.game.resume(ownGame)));
  }
}
