import './twenty48.css';
import type { JSX } from 'preact';
import { DIRECTIONS, type ShownState } from '../../engine/twenty48.ts';
import { formatNumber } from '../../i18n/language.ts';
import { Button } from '../../kit/button.tsx';
import { bump, byId } from '../../kit/dom.ts';
import type { Grid } from '../../kit/grid.ts';
import { mount } from '../../kit/mount.ts';
import { strings } from '../../kit/strings.ts';
import type { BotState } from './bot-helper.ts';
import { Comparison } from './comparison.tsx';
import type { Command } from './keys.ts';
import { words } from './words.ts';

interface ControlsProps {
  state: ShownState;
  bot: BotState;
  advice: string;
  canUndo: boolean;
  canRedo: boolean;
  /** This game was played on from a review, and the reviewed one can be brought back. */
  isPractice: boolean;
  run(command: Command): void;
}

function Controls({ state, bot, advice, canUndo, canRedo, isPractice, run }: ControlsProps): JSX.Element {
  const text = words();
  const tool = (command: Command) => ({ isTool: true, run: () => run(command) });
  const offersOwn = isPractice && bot.is !== 'hinting' && bot.is !== 'playing';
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
        {advice}
      </p>
      {bot.is === 'hinting' && <Comparison weighing={bot.weighing} />}
      {offersOwn && <Button {...tool('own')} id="twenty48-own" icon="undo" label={text.backToOwn} />}
      <div id="twenty48-tools">
        <Button {...tool('undo')} icon="undo" label={text.undo} disabled={!canUndo} />
        <Button {...tool('redo')} icon="redo" label={text.redo} disabled={!canRedo} />
        <Button
          {...tool('hint')}
          icon="hint"
          label={text.hint}
          disabled={!state.canMove}
          data-thinking={`${bot.is === 'thinking'}`}
        />
        <Button
          {...tool('bot')}
          icon="robot"
          label={text.bot}
          disabled={!state.canMove}
          aria-label={text.watchBot}
          aria-pressed={bot.is === 'playing'}
        />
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

  show(props: ControlsProps, best: number): void {
    const { state, bot } = props;
    const hasScored = state.score !== this.score && state.merged.length > 0;
    this.showPosition(state, best);
    this.controls.show(<Controls {...props} />);
    if (hasScored && bot.is !== 'playing') bump(byId('twenty48-score'));
  }

  showPosition({ board, score }: ShownState, best: number): void {
    const text = words();
    const cells = board.map((row) => row.map((value) => ({ sign: `${value}`, label: `${value || text.empty}` })));
    this.grid.show(cells, text.boardLabel, text.keyboardHelp);
    this.grid.select(undefined);
    this.score = score;
    this.scores.show(
      <dl id="twenty48-scores">
        <Score id="twenty48-score" label={strings().score} value={score} />
        <Score id="twenty48-best" label={strings().best} value={best} />
      </dl>,
    );
  }
}
