import { texts } from '#texts/riddles.ts';
import { Notice } from '../../engine/canvas.ts';
import { ChainGame, type DrawnChain, type GameState } from '../../engine/chain.ts';
import { type LevelJson, levelLink } from '../../engine/formats.ts';
import type { Action } from '../../kit/button.tsx';
import { closeDialogs, closeOutcome } from '../../kit/dialogs.tsx';
import { reducedMotion } from '../../kit/dom.ts';
import { announce } from '../../kit/messages.ts';
import type { Mode, Resume } from '../../kit/mode.ts';
import { mount } from '../../kit/mount.ts';
import { OnDemandWorker } from '../../kit/on-demand-worker.ts';
import { OutcomeShow, type Win } from '../../kit/outcome.tsx';
import { explainFailedDownload } from '../../kit/parts.tsx';
import { setScenery } from '../../kit/scenery.ts';
import type { Shell } from '../../kit/shell.ts';
import { askToPersist } from '../../store/device.ts';
import { hideBanner, showBanner } from '../chain/banner.tsx';
import { ChainHud } from '../chain/hud.ts';
import { chooseCell, obeyKey } from '../chain/keyboard.ts';
import { sentences, spokenGoals, spokenMove } from '../chain/narration.ts';
import type { Play } from '../chain/play.ts';
import { rewardsText } from '../chain/rewards.tsx';
import { SavedGame } from '../chain/saved-game.ts';
import { Teacher } from '../chain/teacher.ts';
import { commandOf } from '../twenty48/keys.ts';
import { type Advice, firstAdvice, nextAdvice } from './advice.ts';
import { adviceText, Footer, lossText, StartMark } from './footer.tsx';
import { onSolving, riddles, type Standing } from './records.ts';
import type { Solver } from './worker.ts';

const solver = new OnDemandWorker<Solver>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

const movesOf = (save: string): string[] => JSON.parse(save).moves;

/** A level with no refills. Its moves can be taken back, so only a win ends it. */
export class RiddleMode implements Mode {
  private readonly game: ChainGame;
  private readonly saved: SavedGame;
  private readonly hud: ChainHud;
  private readonly teacher: Teacher;
  private readonly outcome: OutcomeShow;
  private readonly footer = mount('footer');
  private readonly overBoard = mount('board-area');
  private readonly unwatch?: () => void;
  /** The save of the furthest position that Redo leads to. */
  private line = '';
  private advice?: Advice;
  /** On this visit. A playtest stores nothing, and knows no more. */
  private wasHinted = false;
  private hasCelebrated = false;
  private drawn?: DrawnChain;
  private level!: LevelJson;
  private state!: GameState;

  constructor(
    private readonly shell: Shell,
    private readonly play: Play,
    resume: Resume = 'none',
  ) {
    const game = new ChainGame(shell.engine);
    this.game = game;
    this.saved = new SavedGame(shell.engine, game, play);
    this.hud = new ChainHud(shell, game, play);
    this.teacher = new Teacher(play);
    this.outcome = new OutcomeShow(shell);
    this.unwatch = play.slot?.watch(() => this.catchUp());
    setScenery(play.theme);
    const isResumed = resume !== 'none' && this.saved.resume() && (resume === 'any' || game.state().status !== 'won');
    if (!isResumed) this.saved.deal(play.seed);
    this.line = game.save();
    this.begin();
    if (this.made === 0) showBanner(this.level, this.state);
  }

  get editorLink(): string | undefined {
    return this.play.slot && `./editor/#${levelLink(this.shell.engine, this.play.level).fragment}`;
  }

  offers(): Action[] {
    return this.play.offers?.(this.game) ?? [];
  }

  /** Redo still leads back to where the player was, unless that was the win. */
  restart(): void {
    closeDialogs();
    if (this.state.status !== 'won' && this.game.playsLike(this.play.level) && this.goTo(0)) return;
    this.saved.deal(this.play.seed);
    this.line = this.game.save();
    this.showAnew();
  }

  leave(): void {
    this.unwatch?.();
    if (this.play.slot?.game?.over || this.made === 0) this.play.slot?.forget();
    this.advice = undefined;
    if (!solver.isIdle) solver.stop();
    this.outcome.cancel();
    this.teacher.close();
    hideBanner();
    for (const part of [this.hud, this.footer, this.overBoard]) part.remove();
  }

  render(): void {
    this.hud.build(this.level, this.state);
    this.draw();
  }

  onNotices(notices: number): void {
    if (notices & Notice.moved) this.onMove();
    else if (notices & Notice.linked) {
      this.drawn = this.game.drawn();
      this.hud.showChain(this.drawn);
      if (this.drawn.cells.length > 0) this.shell.audio.vibrate(8);
    }
    if (notices & Notice.cascade) this.hud.skipCount();
    if (notices & Notice.tallied) this.hud.countOn();
    if (notices & Notice.blasted) this.shell.audio.vibrate(45);
  }

  onSettled(): void {
    this.hud.finishCount();
    this.teacher.onSettled(this.state);
    this.draw();
    if (this.state.status !== 'won' || this.hasCelebrated) return;
    this.hasCelebrated = true;
    this.outcome.win(() => this.win());
  }

  onLayout(): void {
    this.hud.anchor();
  }

  onActivity(): void {
    hideBanner();
  }

  onKey(event: KeyboardEvent): boolean {
    const command = commandOf(event);
    if (command !== 'undo' && command !== 'redo')
      return obeyKey(event, this.shell, { askHint: () => void this.askHint() });
    this.goTo(this.made + (command === 'undo' ? -1 : 1));
    return true;
  }

  onChoose(column: number, row: number): void {
    chooseCell(this.game, column, row);
    this.shell.display.update();
    hideBanner();
  }

  private get made(): number {
    return this.level.moves - this.state.movesLeft;
  }

  private get standing(): Standing | undefined {
    const key = this.play.slot?.place.level;
    return key === undefined ? undefined : riddles.get(key);
  }

  private note(standing: Standing): void {
    const key = this.play.slot?.place.level;
    if (key) void riddles.add(key, standing);
  }

  private begin(): void {
    const level = this.game.level();
    const state = this.game.state();
    Object.assign(this, { level, state, advice: undefined, hasCelebrated: false });
    this.outcome.cancel();
    this.teacher.open(level, state, this.made === 0);
    this.render();
    const opening = this.made === 0 && sentences(rewardsText(level), this.teacher.tip?.text);
    announce(sentences(spokenGoals(level, state), opening, lossText(state)));
  }

  private showAnew(): void {
    closeOutcome();
    this.begin();
    this.shell.display.show();
  }

  /** Follows another tab, also when it takes moves back. */
  private catchUp(): void {
    if (!this.saved.resume()) return;
    this.line = this.game.save();
    this.showAnew();
  }

  /** Undo, Redo and a hint's way back. False if there is no such position. */
  private goTo(moves: number): boolean {
    const { canvas } = this.shell.display;
    if (this.state.status === 'won' || moves < 0 || moves > movesOf(this.line).length) return false;
    // Dealing the pieces in again would hide what changed.
    canvas.setReducedMotion(true);
    const hasMoved = this.game.takeBack(this.line, moves);
    canvas.setReducedMotion(reducedMotion.matches);
    if (!hasMoved) return false;
    const { advice } = this;
    this.play.slot?.save(this.saved.now());
    hideBanner();
    this.showAnew();
    if (advice?.kind === 'goBack' && advice.after === moves) this.advise({ kind: 'canWin', move: advice.move });
    return true;
  }

  private onMove(): void {
    const before = this.state;
    const after = this.game.state();
    const save = this.game.save();
    this.state = after;
    this.advice = undefined;
    if (movesOf(save).some((move, index) => move !== movesOf(this.line)[index])) this.line = save;
    if (after.status === 'won') {
      this.note(onSolving(this.standing));
      if (this.play.slot) askToPersist();
    }
    this.saved.keepMove(after, this.level, { before, drawn: this.drawn });
    this.teacher.onMove({ cells: [], ...this.drawn, before, after });
    this.drawn = undefined;
    this.hud.showState(after);
    this.draw();
    announce(sentences(spokenMove(this.level, before, after), lossText(after)));
  }

  private async askHint(): Promise<void> {
    hideBanner();
    if (this.state.status === 'won' || this.advice?.kind === 'thinking') return;
    if (this.advice) return this.advise(nextAdvice(this.advice));
    const thinking: Advice = { kind: 'thinking' };
    this.advice = thinking;
    this.draw();
    const { level, moves } = JSON.parse(this.game.save());
    const hint = await solver.call((remote) => remote.hint(JSON.stringify(level), moves)).catch(() => undefined);
    // The board may have changed meanwhile.
    if (this.advice !== thinking) return;
    if (hint) return this.advise(firstAdvice(hint, this.made));
    this.advice = undefined;
    this.draw();
    explainFailedDownload();
  }

  private advise(advice: Advice): void {
    if (advice.kind !== 'gaveUp' && advice.kind !== this.advice?.kind) {
      this.wasHinted = true;
      this.note('hinted');
      this.play.onHint?.(this.game.save());
    }
    this.advice = advice;
    this.draw();
    announce(adviceText(advice, true));
    if (advice.kind !== 'chain') return;
    this.shell.display.cancelGesture();
    this.game.hint(advice.move);
    this.shell.display.update();
  }

  private draw(): void {
    const { level, state, advice } = this;
    this.footer.show(
      <Footer
        level={level}
        state={state}
        tip={this.teacher.tip?.text}
        advice={advice}
        canRedo={state.status !== 'won' && this.made < movesOf(this.line).length}
        goTo={(moves) => this.goTo(moves)}
        askHint={() => void this.askHint()}
      />,
    );
    this.overBoard.show((advice?.kind === 'start' || advice?.kind === 'chain') && <StartMark move={advice.move} />);
  }

  private win(): Win {
    const { play, standing } = this;
    const text = texts();
    const win: Win = {
      title: text.won,
      // A pack's map counts stars.
      stars: play.result ? this.state.stars : undefined,
      details: [<p key="how">{text.wonIn({ moves: this.made, unaided: !this.wasHinted && standing !== 'solved' })}</p>],
      next: play.next(),
      actions: [],
    };
    play.occasion?.amend?.(win, this.game);
    return win;
  }
}
