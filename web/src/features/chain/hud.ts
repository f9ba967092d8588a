import { render } from 'preact';
import type { Point } from '../../engine/canvas.ts';
import type { ChainGame, DrawnChain, GameState, GoalProgress } from '../../engine/chain.ts';
import type { FoeState, LevelJson } from '../../engine/formats.ts';
import { nameText } from '../../i18n/language.ts';
import { byId, setAttributes, setText } from '../../kit/dom.ts';
import { setTitle } from '../../kit/messages.ts';
import { withPart } from '../../kit/parts.tsx';
import type { Shell } from '../../kit/shell.ts';
import { meaningful } from './elements.ts';
import type { FoeView } from './foe.tsx';
import { goalItems } from './goals.tsx';
import { gridCells } from './narration.ts';
import type { Play } from './play.ts';
import { strings } from './strings.ts';

const FEW_MOVES = 5;
const COUNT_MILLISECONDS = 60;
const NEVER = Number.POSITIVE_INFINITY;

/** The level's title, moves, goals and foe, and the board's mirror. */
export class ChainHud {
  private level!: LevelJson;
  private told: GoalProgress[] = [];
  private shown: GoalProgress[] = [];
  /** The foe's weak colour, marks and countdown trail the game too, until it throws or the pieces rest. */
  private toldFoe?: FoeState;
  private shownFoe?: FoeState;
  private foe?: FoeView;
  private nextGoal = 0;
  private countAt = 0;

  constructor(
    private readonly shell: Shell,
    private readonly game: ChainGame,
    private readonly play: Pick<Play, 'subtitle'>,
  ) {}

  build(level: LevelJson, state: GameState): void {
    const kind = this.play.subtitle();
    const name = nameText(level.name);
    setTitle(name || kind, state.practice ? strings().practice : name && kind);
    this.level = level;
    this.shown = this.game.scoreboard().goals;
    this.countAt = 0;
    this.toldFoe = state.foe;
    byId('top-bar').toggleAttribute('data-foe', state.foe !== undefined);
    this.showState(state);
    this.foe?.react();
    this.anchor();
    if (state.foe && !this.foe) this.loadFoe();
  }

  remove(): void {
    this.foe?.remove();
    this.foe = undefined;
    this.shownFoe = undefined;
    byId('top-bar').toggleAttribute('data-foe', false);
  }

  showState(state: GameState): void {
    const { goals, movesLeft, status } = state;
    const { movesWord, boardLabel, keyboardHelp } = strings();
    this.told = goals;
    this.shownFoe = this.toldFoe;
    this.toldFoe = state.foe;
    this.showGoals(this.countAt === NEVER && !this.followsClosely ? goals : this.shown);
    setText(byId('moves-left'), `${movesLeft}`);
    this.showSpare(undefined);
    setText(byId('moves-word'), movesWord({ moves: movesLeft }));
    byId('moves').classList.toggle(
      'few',
      movesLeft <= FEW_MOVES && status === 'playing' && meaningful(this.level, 'refill') !== false,
    );
    this.shell.grid.show(gridCells(state), boardLabel, keyboardHelp);
    this.showChain(this.game.drawn());
  }

  showChain({ cells, harm }: DrawnChain): void {
    this.shell.grid.select(cells);
    this.foe?.showHarm(harm);
  }

  showThrow(): void {
    this.finishCount();
    this.foe?.react('throw');
  }

  /** While pieces fly. Each change costs the page a layout, so the goals take turns, a few frames apart. */
  countOn(): void {
    const { followsClosely } = this;
    if (!followsClosely && performance.now() < this.countAt) return;
    this.countAt = performance.now() + COUNT_MILLISECONDS;
    const { goals, spareMoves } = this.game.scoreboard();
    if (followsClosely) {
      this.showGoals(goals);
      this.showSpare(spareMoves);
      return;
    }
    for (const _ of goals) {
      this.nextGoal = (this.nextGoal + 1) % goals.length;
      const [now, before] = [goals[this.nextGoal], this.shown[this.nextGoal]];
      if (!now || (now.left === before?.left && now.current === before.current)) continue;
      this.showGoals(this.shown.with(this.nextGoal, now));
      return;
    }
  }

  finishCount(): void {
    this.shownFoe = this.toldFoe;
    if (this.shown !== this.told) this.showGoals(this.told);
    this.countAt = 0;
  }

  /** A cascade's frames are the fullest, and nobody watches the counters in them: `showState` then jumps to the result. */
  skipCount(): void {
    this.countAt = NEVER;
  }

  /** Tells the engine where pieces and harm fly to, and spare moves from. */
  anchor(): void {
    const middleOf = (element: Element): Point => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return this.shell.display.toCanvas(x + width / 2, y + height / 2);
    };
    for (const [index, picture] of byId('goals').querySelectorAll('li > :is(img, .bar)').entries()) {
      const isFoe = this.foe && this.level.goals[index]?.type === 'defeat';
      this.game.setGoalAnchor(index, middleOf(isFoe ? byId('foe-figure') : picture));
    }
    this.game.setMovesAnchor(middleOf(byId('moves')));
  }

  /** A foe feels each blow as it lands, and a finale counts each move out. */
  private get followsClosely(): boolean {
    return this.toldFoe !== undefined || this.told.every(({ left }) => left === 0);
  }

  private loadFoe(): void {
    withPart(
      () => import('./foe.tsx'),
      ({ FoeView }) => {
        if (!this.level.foe || !this.shownFoe) return;
        this.foe ??= new FoeView(this.shell.audio, this.level.foe.throws, this.shownFoe);
        this.anchor();
      },
    );
  }

  private showSpare(moves: number | undefined): void {
    setAttributes(byId('moves-left'), { 'data-spare': moves });
  }

  private showGoals(shown: GoalProgress[]): void {
    this.shown = shown;
    render(goalItems(this.level, shown, this.told), byId('goals'));
    const health = shown[this.level.goals.findIndex(({ type }) => type === 'defeat')]?.left ?? 0;
    if (this.shownFoe) this.foe?.show({ ...this.shownFoe, health });
  }
}
