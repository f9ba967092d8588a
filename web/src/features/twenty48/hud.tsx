import './twenty48.css';
import type { JSX } from 'preact';
import { texts as words } from '#texts/twenty48.ts';
import { DIRECTIONS, type ShownState } from '../../engine/twenty48.ts';
import { formatNumber } from '../../i18n/language.ts';
import { Button } from '../../kit/button.tsx';
import { bump, byId } from '../../kit/dom.ts';
import type { Grid } from '../../kit/grid.ts';
import { mount } from '../../kit/mount.ts';
import { strings } from '../../kit/strings.ts';
import type { BotState } from './bot-helper.ts';
import { Comparison } from './comparison.tsx';
import { tileGoalText } from './ending.tsx';
import type { Command } from './keys.ts';
import { bestScore } from './records.ts';
import type { SavedGame } from './saved-game.ts';

/** By this score the player has seen how tiles join. */
const SCORE_TO_LEARN = 20;

interface ControlsProps {
  state: ShownState;
  bot: BotState;
  saved: SavedGame;
  run(command: Command): void;
}

export function adviceOf({ state, bot, saved }: Omit<ControlsProps, 'run'>): string {
  const text = words();
  if (bot.is === 'playing') return text.botPlays;
  if (saved.isPractice) return text.practice;
  if (state.botHelped && state.score > bestScore()) return text.botHelped;
  if (state.moves === 0 && saved.replaced) return text.lastGameKept;
  if (state.score >= SCORE_TO_LEARN) return tileGoalText(state);
  return matchMedia('(pointer: coarse)').matches ? text.howToSwipe : text.howToPress;
}

function Controls({ state, bot, saved, run }: ControlsProps): JSX.Element {
  const text = words();
  const tool = (command: Command) => ({ isTool: true, run: () => run(command) });
  const botTool = (command: 'hint' | 'bot') => ({ ...tool(command), label: text[command], disabled: !state.canMove });
  const offersOwn = saved.isPractice && bot.is !== 'hinting' && bot.is !== 'playing';
  return (
    <div id="twenty48-controls">
      {/* A phone's screen reader takes every swipe for itself. */}
      <div class="spoken">
        {DIRECTIONS.map((move) => (
          <Button key={move} {...tool(move)} look="plain" label={text.directions[move]} tabIndex={-1} />
        ))}
      </div>
      {/* These three share one line. */}
      <p id="twenty48-advice" class="panel" hidden={offersOwn || bot.is === 'hinting'}>
        {adviceOf({ state, bot, saved })}
      </p>
      {bot.is === 'hinting' && <Comparison weighing={bot.weighing} />}
      {offersOwn && <Button {...tool('own')} id="twenty48-own" icon="undo" label={text.backToOwn} />}
      <div id="twenty48-tools">
        <Button {...tool('undo')} icon="undo" label={text.undo} disabled={state.moves === 0 && !saved.replaced} />
        <Button {...tool('redo')} icon="redo" label={text.redo} disabled={!state.canRedo && !saved.hasTakenBack} />
        <Button {...botTool('hint')} icon="hint" data-thinking={`${bot.is === 'thinking'}`} />
        <Button {...botTool('bot')} icon="robot" aria-label={text.watchBot} aria-pressed={bot.is === 'playing'} />
        <Button {...tool('new')} icon="restart" label={text.newGame} />
      </div>
    </div>
  );
}

const Score = ({ id, label, value }: { id: string; label: string; value: number }): JSX.Element => (
  <div class="panel">
    <dt>{label}</dt>
    <dd id={id}>{formatNumber(value)}</dd>
  </div>
);

/** The scores above the board, the tools below it, and its mirror. */
export class Twenty48Hud {
  private readonly scores = mount('hud');
  private readonly controls = mount('footer');
  private score?: number;

  constructor(private readonly grid: Grid) {}

  remove(): void {
    this.scores.remove();
    this.controls.remove();
  }

  show(props: ControlsProps): void {
    const { state, bot } = props;
    const hasScored = state.score !== this.score && state.merged.length > 0;
    this.showPosition(state);
    this.controls.show(<Controls {...props} />);
    if (hasScored && bot.is !== 'playing') bump(byId('twenty48-score'));
  }

  showPosition({ board, score }: ShownState): void {
    const text = words();
    const cells = board.map((row) => row.map((value) => ({ sign: `${value}`, label: `${value || text.empty}` })));
    this.grid.show(cells, text.boardLabel, text.keyboardHelp);
    this.grid.select(undefined);
    this.score = score;
    this.scores.show(
      <dl id="twenty48-scores">
        <Score id="twenty48-score" label={strings().score} value={score} />
        <Score id="twenty48-best" label={strings().best} value={bestScore()} />
      </dl>,
    );
  }
}
