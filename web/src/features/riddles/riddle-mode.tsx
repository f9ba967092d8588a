import { texts } from '#texts/riddles.ts';
import { closeDialogs, closeOutcome } from '../../kit/dialogs.tsx';
import { reducedMotion } from '../../kit/dom.ts';
import { announce } from '../../kit/messages.ts';
import type { Resume } from '../../kit/mode.ts';
import { OutcomeShow, type Win } from '../../kit/outcome.tsx';
import { explainFailedDownload } from '../../kit/parts.tsx';
import { newSearcher } from '../../kit/searcher.ts';
import type { Shell } from '../../kit/shell.ts';
import { askToPersist } from '../../store/device.ts';
import { hideBanner, showBanner } from '../chain/banner.tsx';
import { LevelMode } from '../chain/level-mode.ts';
import { movesOf } from '../chain/moves.ts';
import { sentences, spokenGoals } from '../chain/narration.ts';
import type { Play } from '../chain/play.ts';
import { rewardsText } from '../chain/rewards.tsx';
import type { Move } from '../chain/saved-game.ts';
import { commandOf } from '../twenty48/keys.ts';
import { type Advice, firstAdvice, nextAdvice } from './advice.ts';
import { adviceText, Footer, lossText, StartMark } from './footer.tsx';
import { onSolving, riddles, type Standing } from './records.ts';

/** A level with no refills. Its moves can be taken back, so only a win ends it. */
export class RiddleMode extends LevelMode {
  readonly isReplaying = false;
  private readonly outcome = new OutcomeShow(this.shell);
  private readonly solver = newSearcher();
  /** The save of the furthest position that Redo leads to. */
  private line = '';
  private advice?: Advice;
  /** On this visit. A playtest stores nothing, and knows no more. */
  private wasHinted = false;
  private hasCelebrated = false;

  constructor(shell: Shell, play: Play, resume: Resume = 'none') {
    super(shell, play);
    this.saved.open(resume, ({ status }) => status !== 'won');
    this.line = this.game.save();
    this.begin();
    if (this.made === 0) showBanner(this.level, this.state);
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
    super.leave();
    if (this.made === 0) this.play.slot?.forget();
    this.advice = undefined;
    this.solver.stop();
    this.outcome.cancel();
  }

  onSettled(): void {
    super.onSettled();
    this.teacher.onSettled(this.state);
    this.showFooter();
    if (this.state.status !== 'won' || this.hasCelebrated) return;
    this.hasCelebrated = true;
    this.outcome.win(() => this.win());
  }

  onKey(event: KeyboardEvent): boolean {
    const command = commandOf(event);
    if (command !== 'undo' && command !== 'redo') return super.onKey(event);
    this.goTo(this.made + (command === 'undo' ? -1 : 1));
    return true;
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
    this.readGame();
    const { level, state } = this;
    this.advice = undefined;
    this.hasCelebrated = false;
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
  protected catchUp(): void {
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

  protected keepMove(move: Move): void {
    const save = this.game.save();
    this.advice = undefined;
    if (movesOf(save).some((made, index) => made !== movesOf(this.line)[index])) this.line = save;
    if (move.after.status === 'won') {
      this.note(onSolving(this.standing));
      if (this.play.slot) askToPersist();
    }
    this.saved.keepMove(move);
  }

  protected spoken(move: Move): string {
    return sentences(super.spoken(move), lossText(move.after));
  }

  protected async askHint(): Promise<void> {
    hideBanner();
    if (this.state.status === 'won' || this.advice?.kind === 'thinking') return;
    if (this.advice) return this.advise(nextAdvice(this.advice));
    const thinking: Advice = { kind: 'thinking' };
    this.advice = thinking;
    this.showFooter();
    const { level, moves } = JSON.parse(this.game.save());
    const hint = await this.solver.call((bot) => bot.riddleHint(JSON.stringify(level), moves)).catch(() => undefined);
    // The board may have changed meanwhile.
    if (this.advice !== thinking) return;
    if (hint) return this.advise(firstAdvice(hint, this.made));
    this.advice = undefined;
    this.showFooter();
    explainFailedDownload();
  }

  private advise(advice: Advice): void {
    if (advice.kind !== 'gaveUp' && advice.kind !== this.advice?.kind) {
      this.wasHinted = true;
      this.note('hinted');
      this.play.onHint?.(this.game.save());
    }
    this.advice = advice;
    this.showFooter();
    announce(adviceText(advice, true));
    if (advice.kind !== 'chain') return;
    this.shell.display.cancelGesture();
    this.game.hint(advice.move);
    this.shell.display.update();
  }

  protected showFooter(): void {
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
