import type { ChainGame, GameState, GoalProgress } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { nameText } from '../../i18n/language.ts';
import { byId, setText } from '../../kit/dom.ts';
import { setTitle } from '../../kit/messages.ts';
import type { Shell } from '../../kit/shell.ts';
import { type GoalView, goalViews } from './goal-view.ts';
import { gridCells } from './narration.ts';
import type { Play } from './play.ts';
import { strings } from './strings.ts';

const FEW_MOVES = 5;
const COUNT_MILLISECONDS = 60;

/** The level's title, moves and goals, and the board's mirror. */
export class ChainHud {
  private goals: GoalView[] = [];
  private nextGoal = 0;
  private countedAt = 0;
  private isAhead = false;

  constructor(
    private readonly shell: Shell,
    private readonly game: ChainGame,
    private readonly play: Play,
  ) {}

  build(level: LevelJson, state: GameState): void {
    const kind = this.play.subtitle();
    const name = nameText(level.name);
    setTitle(name || kind, state.practice ? strings().practice : name && kind);
    this.isAhead = false;
    this.goals = goalViews(level.goals, this.game.scoreboard().goals, 'live');
    byId('goals').replaceChildren(...this.goals.map(({ item }) => item));
    this.showState(state);
    this.anchorGoals();
  }

  showState(state: GameState): void {
    const { goals, movesLeft, status } = state;
    for (const [index, progress] of goals.entries()) this.goals[index]?.tell(progress);
    const { movesWord, boardLabel, keyboardHelp } = strings();
    setText(byId('moves-left'), `${movesLeft}`);
    setText(byId('moves-word'), movesWord({ moves: movesLeft }));
    byId('moves').classList.toggle('few', movesLeft <= FEW_MOVES && status === 'playing');
    this.shell.grid.show(gridCells(state), boardLabel, keyboardHelp);
    this.shell.grid.select(this.game.drawn().cells);
  }

  /** While pieces fly. Each change costs the page a layout, so the goals take turns, a few frames apart. */
  countOn(): void {
    if (this.isAhead) return;
    const now = performance.now();
    if (now - this.countedAt < COUNT_MILLISECONDS) return;
    this.countedAt = now;
    const { goals } = this.game.scoreboard();
    for (const _ of goals) {
      this.nextGoal = (this.nextGoal + 1) % goals.length;
      const progress = goals[this.nextGoal];
      if (progress && this.goals[this.nextGoal]?.show(progress)) return;
    }
  }

  finishCount({ goals }: GameState): void {
    this.showGoals(goals);
    this.isAhead = false;
  }

  /** A cascade's frames are the fullest, and nobody watches the counters in them: these jump to the result instead. */
  skipCount({ goals }: GameState): void {
    this.showGoals(goals);
    this.isAhead = true;
  }

  /** Tells the engine where collected pieces should fly. */
  anchorGoals(): void {
    for (const [index, { picture }] of this.goals.entries()) {
      const { x, y, width, height } = picture.getBoundingClientRect();
      this.game.setGoalAnchor(index, this.shell.display.toCanvas(x + width / 2, y + height / 2));
    }
  }

  private showGoals(goals: GoalProgress[]): void {
    for (const [index, progress] of goals.entries()) this.goals[index]?.show(progress);
  }
}
