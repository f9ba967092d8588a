import { DIRECTIONS, type ShownState, type Weighing } from '../../engine/twenty48.ts';
import { formatNumber } from '../../i18n/language.ts';
import { bump, byId, element, setAttributes, setText } from '../../kit/dom.ts';
import { cellName, type Grid } from '../../kit/grid.ts';
import { setTitle } from '../../kit/messages.ts';
import { strings } from '../../kit/strings.ts';
import { toolButton } from '../../kit/tool-button.ts';
import { Comparison } from './comparison.ts';
import type { Command, Tool } from './keys.ts';
import { words } from './words.ts';
import './twenty48.css';

export interface Shown {
  state: ShownState;
  best: number;
  advice: string;
  canUndo: boolean;
  canRedo: boolean;
  watching: boolean;
  thinking: boolean;
  hinted?: Weighing;
  /** This game was played on from a review, and the reviewed one can be brought back. */
  isPractice: boolean;
}

const ICONS: Record<Tool, string> = { undo: 'undo', redo: 'redo', hint: 'hint', bot: 'robot', new: 'restart' };

/** Every tile and its cell, for a screen reader. */
export function spokenBoard({ board }: ShownState): string {
  const tiles = board.flatMap((values, row) =>
    values.flatMap((value, column) =>
      value === 0 ? [] : words().tileAt({ tile: value, cell: cellName(column, row) }),
    ),
  );
  return `${tiles.join(', ')}.`;
}

/** What the last move did, for a screen reader. */
export function spokenMove({ board, merged, spawned, score }: ShownState): string {
  const text = words();
  const added = board.flatMap((values, row) =>
    values.flatMap((value, column) =>
      cellName(column, row) === spawned ? text.tileAt({ tile: value, cell: spawned }) : [],
    ),
  );
  const made = merged.length > 0 ? [text.made({ tiles: merged.join(', ') }), strings().scoreNow({ score })] : [];
  return [...made, ...added.map((tile) => text.newTile({ tile }))].join(' ');
}

/** The scores above the board, the tools below it, and its mirror. */
export class Twenty48Hud {
  private readonly score = { label: element('dt'), value: element('dd', { id: 'twenty48-score' }) };
  private readonly best = { label: element('dt'), value: element('dd', { id: 'twenty48-best' }) };
  private readonly advice = element('p', { id: 'twenty48-advice', class: 'panel' });
  private readonly comparison = new Comparison();
  private readonly buttons = new Map<Command, HTMLElement>();
  private readonly parts: HTMLElement[];

  constructor(
    private readonly grid: Grid,
    run: (command: Command) => void,
  ) {
    const button = (command: Command, attributes: Record<string, string>): HTMLElement => {
      const made = toolButton(attributes, () => run(command));
      this.buttons.set(command, made);
      return made;
    };
    const cards = [this.score, this.best].map(({ label, value }) => element('div', { class: 'panel' }, label, value));
    const tools = Object.entries(ICONS).map(([tool, icon]) =>
      button(tool as Tool, { class: 'button', 'data-icon': icon }),
    );
    // A phone's screen reader takes every swipe for itself.
    const moves = DIRECTIONS.map((direction) => button(direction, { tabindex: '-1' }));
    const scores = element('dl', { id: 'twenty48-scores' }, ...cards);
    const controls = element(
      'div',
      { id: 'twenty48-controls' },
      element('div', { class: 'spoken' }, ...moves),
      this.advice,
      this.comparison.root,
      button('own', { id: 'twenty48-own', class: 'button', 'data-icon': 'undo' }),
      element('div', { id: 'twenty48-tools' }, ...tools),
    );
    byId('hud').append(scores);
    byId('footer').append(controls);
    this.parts = [scores, controls];
    setTitle('2048');
  }

  remove(): void {
    for (const part of this.parts) part.remove();
  }

  show({ state, best, advice, canUndo, canRedo, watching, thinking, hinted, isPractice }: Shown): void {
    const text = words();
    if (this.showPosition(state, best) && state.merged.length > 0 && !watching) bump(this.score.value);
    setText(this.advice, advice);
    // These three share one line.
    const offersOwn = isPractice && !hinted && !watching;
    this.comparison.show(hinted);
    this.advice.hidden = offersOwn || hinted !== undefined;

    const names = {
      ...text.directions,
      undo: text.undo,
      redo: text.redo,
      hint: text.hint,
      bot: text.bot,
      new: text.newGame,
      own: text.backToOwn,
    };
    // Not `disabled`, which would drop the focus when the last move is undone.
    const states: Partial<Record<Command, Record<string, string | boolean | undefined>>> = {
      own: { hidden: offersOwn ? undefined : '' },
      undo: { 'aria-disabled': !canUndo },
      redo: { 'aria-disabled': !canRedo },
      hint: { 'aria-disabled': !state.canMove, 'data-thinking': thinking },
      bot: { 'aria-disabled': !state.canMove, 'aria-pressed': watching, 'aria-label': text.watchBot },
    };
    for (const [command, button] of this.buttons) {
      setText(button, names[command]);
      setAttributes(button, states[command] ?? {});
    }
  }

  /** The scores and the board's mirror. True if the score changed. */
  showPosition(state: ShownState, best: number): boolean {
    const text = words();
    const cells = state.board.map((row) => row.map((value) => ({ sign: `${value}`, label: `${value || text.empty}` })));
    this.grid.show(cells, text.boardLabel, text.keyboardHelp);
    this.grid.select(undefined);
    setText(this.score.label, strings().score);
    setText(this.best.label, strings().best);
    setText(this.best.value, formatNumber(best));
    return setText(this.score.value, formatNumber(state.score));
  }
}
