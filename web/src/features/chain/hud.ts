import { render } from 'preact';
import type { ChainGame, GameState, GoalProgress } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { nameText } from '../../i18n/language.ts';
import { byId, setText } from '../../kit/dom.ts';
import { setTitle } from '../../kit/messages.ts';
import type { Shell } from '../../kit/shell.ts';
import { goalItems } from './goals.tsx';
import { gridCells } from './narration.ts';
import type { Play } from './play.ts';
import { strings } from './strings.ts';

const FEW_MOVES = 5;
const COUNT_MILLISECONDS = 60;

/** The level's title, moves and goals, and the board's mirror. */
export class ChainHud {
  private goals: LevelJson['goals'] = [];
  private told: GoalProgress[] = [];
  private shown: GoalProgress[] = [];
  private nextGoal = 0;
  /** Never, once the count has jumped to the move's result. */
  private countAt = 0;

  constructor(
    private readonly shell: Shell,
    private readonly game: ChainGame,
    private readonly play: Play,
  ) {}

  build(level: LevelJson, state: GameState): void {
    const kind = this.play.subtitle();
    const name = nameText(level.name);
    setTitle(name || kind, state.practice ? strings().practice : name && kind);
    this.goals = level.goals;
    this.shown = this.game.scoreboard().goals;
    this.countAt = 0;
    this.showState(state);
    this.anchorGoals();
  }

  showState(state: GameState): void {
    const { goals, movesLeft, status } = state;
    const { movesWord, boardLabel, keyboardHelp } = strings();
    this.told = goals;
    this.showGoals(this.shown);
    setText(byId('moves-left'), `${movesLeft}`);
    setText(byId('moves-word'), movesWord({ moves: movesLeft }));
    byId('moves').classList.toggle('few', movesLeft <= FEW_MOVES && status === 'playing');
    this.shell.grid.show(gridCells(state), boardLabel, keyboardHelp);
    this.shell.grid.select(this.game.drawn().cells);
  }

  /** While pieces fly. Each change costs the page a layout, so the goals take turns, a few frames apart. */
  countOn(): void {
    if (performance.now() < this.countAt) return;
    this.countAt = performance.now() + COUNT_MILLISECONDS;
    const { goals } = this.game.scoreboard();
    for (const _ of goals) {
      this.nextGoal = (this.nextGoal + 1) % goals.length;
      const [now, before] = [goals[this.nextGoal], this.shown[this.nextGoal]];
      if (!now || (now.left === before?.left && now.current === before.current)) continue;
      this.showGoals(this.shown.with(this.nextGoal, now));
      return;
    }
  }

  finishCount(): void {
    this.showGoals(this.told);
    this.countAt = 0;
  }

  /** A cascade's frames are the fullest, and nobody watches the counters in them: these jump to the result instead. */
  skipCount(): void {
    this.showGoals(this.told);
    this.countAt = Number.POSITIVE_INFINITY;
  }

  /** Tells the engine where collected pieces should fly. */
  anchorGoals(): void {
    byId('goals')
      .querySelectorAll('li > :is(img, .bar)')
      .forEach((picture, index) => {
        const { x, y, width, height } = picture.getBoundingClientRect();
        this.game.setGoalAnchor(index, this.shell.display.toCanvas(x + width / 2, y + height / 2));
      });
  }

  private showGoals(shown: GoalProgress[]): void {
    this.shown = shown;
    render(goalItems(this.goals, shown, this.told), byId('goals'));
  }
}
