import type { ChainGame, GameState } from '../engine/chain.ts';
import { nameText } from '../i18n/language.ts';
import { strings } from '../i18n/strings.ts';
import { byId } from '../shell/dom.ts';
import { setTitle } from '../shell/messages.ts';
import type { Shell } from '../shell/mode.ts';
import { type GoalView, goalViews } from './goal-view.ts';
import type { Play } from './play.ts';

const FEW_MOVES = 5;

/** The level's title, moves and goals, and the board's mirror. */
export class Hud {
  private goals: GoalView[] = [];

  constructor(
    private readonly shell: Shell,
    private readonly game: ChainGame,
    private readonly play: Play,
  ) {}

  build(): void {
    const level = this.game.level();
    const { campaignLevel, keys } = this.play;
    const { levelNumber, customLevel, playtest } = strings();
    const kind = campaignLevel ? levelNumber(campaignLevel.number) : keys ? customLevel : playtest;
    const name = nameText(level.name);
    setTitle(name || kind, name && kind);
    this.goals = goalViews(level.goals, this.game.tally().goals, true);
    byId('goals').replaceChildren(...this.goals.map(({ item }) => item));
    this.showState(this.game.state());
    this.anchorGoals();
  }

  showState({ board, movesLeft, status }: GameState): void {
    const { movesWord, signs, boardLabel, keyboardHelp } = strings();
    byId('moves-left').textContent = `${movesLeft}`;
    byId('moves-word').textContent = movesWord(movesLeft);
    byId('moves').classList.toggle('few', movesLeft <= FEW_MOVES && status === 'playing');
    const rows = board.map((row) => [...row].map((sign) => ({ sign, label: signs[sign] ?? sign })));
    this.shell.grid.show(rows, boardLabel, keyboardHelp);
    this.shell.grid.select(this.game.drawn().cells);
  }

  showTally(): void {
    for (const [index, progress] of this.game.tally().goals.entries()) this.goals[index]?.update(progress);
  }

  /** Tells the engine where collected pieces should fly. */
  anchorGoals(): void {
    for (const [index, { picture }] of this.goals.entries()) {
      const { x, y, width, height } = picture.getBoundingClientRect();
      this.game.setGoalAnchor(index, this.shell.stage.toCanvas(x + width / 2, y + height / 2));
    }
  }
}
