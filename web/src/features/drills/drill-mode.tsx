import { texts } from '#texts/drills.ts';
import { texts as review } from '#texts/review.ts';
import type { Action } from '../../kit/button.tsx';
import { closeDialogs } from '../../kit/dialogs.tsx';
import { announce, setTitle } from '../../kit/messages.ts';
import { setScenery } from '../../kit/scenery.ts';
import { newSearcher } from '../../kit/searcher.ts';
import type { Shell } from '../../kit/shell.ts';
import { BoardMode } from '../chain/board-mode.ts';
import { cellsOf, hasSameCells, movesOf, spokenCells } from '../chain/moves.ts';
import { sentences, spokenGoals } from '../chain/narration.ts';
import { ChainLines } from '../chain/review/lines.tsx';
import { noteTry } from './collection.ts';
import { DrillPanel, isOpen, reasonOf, type Stage, showsAnswer } from './panel.tsx';
import type { Drill } from './records.ts';

export interface Task {
  key: string;
  drill: Drill;
}

/** A few drills in a row. Each is one move of practice, so none earns anything or touches a saved game. */
export class DrillMode extends BoardMode {
  private readonly judge = newSearcher();
  private task: Task;
  private stage: Stage = 'ask';
  /** The save at the mistake. */
  private position = '';
  /** The chain that is drawn in white. */
  private played = '';
  private wasShown = false;
  /** On its way while the pieces move. It is dropped when the board is set anew. */
  private verdict?: Promise<Stage>;

  constructor(
    shell: Shell,
    private readonly tasks: [Task, ...Task[]],
    private readonly finish: () => unknown,
  ) {
    super(shell, () => '');
    [this.task] = tasks;
    this.begin(this.task);
  }

  get isReplaying(): boolean {
    return !isOpen(this.stage);
  }

  restart(): void {
    closeDialogs();
    this.setBoard('ask');
  }

  leave(): void {
    this.verdict = undefined;
    this.judge.stop();
    super.leave();
  }

  render(): void {
    const { game, stage, task, tasks } = this;
    const { drill } = task;
    const text = texts();
    if (stage !== 'judging') this.hud.build(game.level(), game.state());
    setTitle(text.title, text.place({ number: tasks.indexOf(task) + 1, count: tasks.length }));
    const isAnswered = showsAnswer(stage);
    const other: Action = isAnswered
      ? { label: text.again, icon: 'restart', run: () => this.restart() }
      : { label: text.show, icon: 'hint', run: () => this.askHint() };
    const onward = !isAnswered ? text.skip : task === tasks.at(-1) ? text.done : text.next;
    this.footer.show(
      <DrillPanel drill={drill} stage={stage} other={other} onward={{ label: onward, run: this.goOn }} />,
    );
    const lines = { played: cellsOf(this.played), better: isAnswered ? cellsOf(drill.better) : [] };
    const hasLines = isAnswered || isOpen(stage);
    this.overBoard.show(hasLines && <ChainLines board={game.state().board} {...lines} isFaint={!isAnswered} />);
  }

  onSettled(): void {
    const { verdict } = this;
    void verdict?.then((stage) => verdict === this.verdict && this.conclude(stage));
  }

  private begin(task: Task): void {
    this.task = task;
    this.wasShown = false;
    setScenery(task.drill.theme);
    // A HUD keeps the foe of its first level.
    this.hud.remove();
    this.setBoard('ask');
  }

  /** Puts the position of the mistake back, and says where the drill stands. */
  private setBoard(stage: Stage, played = this.task.drill.made): void {
    const { game } = this;
    const { drill } = this.task;
    const isPlayable = game.rewind(drill.save, drill.before);
    if (!isPlayable) game.resume(drill.save);
    Object.assign(this, {
      stage: isPlayable ? stage : 'otherRules',
      played,
      position: game.save(),
      verdict: undefined,
    });
    this.render();
    this.shell.display.show();
    const { played: made, better } = review().spokenChains;
    const details = showsAnswer(stage)
      ? [better({ chain: spokenCells(drill.better) }), reasonOf(drill)]
      : [
          stage === 'ask' && made({ chain: spokenCells(played) }),
          stage === 'ask' && spokenGoals(game.level(), game.state()),
        ];
    announce(sentences(texts()[this.stage], ...details));
  }

  protected onMove(): void {
    const { position } = this;
    const { better, made } = this.task.drill;
    const tried = movesOf(this.game.save()).at(-1) ?? '';
    // The same cells may end elsewhere, which only the judge can weigh.
    const stageOf = (isGood: boolean): Stage => {
      if (isGood) return hasSameCells(better, tried) ? 'found' : 'asGood';
      return hasSameCells(made, tried) ? 'same' : 'missed';
    };
    this.verdict = this.judge
      .call(async (judge) => judge.isAboutAsGood(position, tried, better, made))
      .then(
        ({ value }) => stageOf(value === true),
        () => 'failed',
      );
    Object.assign(this, { stage: 'judging', played: tried });
    this.hud.showState(this.game.state());
    this.render();
  }

  private conclude(stage: Stage): void {
    const isFound = showsAnswer(stage);
    if (isFound) {
      this.note(!this.wasShown);
      this.shell.audio.play('star-1');
    }
    this.setBoard(stage, isFound ? this.played : undefined);
  }

  /** The only hint is the answer. */
  protected askHint(): void {
    if (!isOpen(this.stage)) return;
    this.wasShown = true;
    this.note(false);
    this.setBoard('shown');
  }

  private note(isSolved: boolean): void {
    noteTry(this.task.key, this.task.drill, isSolved);
  }

  private readonly goOn = (): void => {
    this.note(false);
    const next = this.tasks[this.tasks.indexOf(this.task) + 1];
    if (next) this.begin(next);
    else this.finish();
  };
}
