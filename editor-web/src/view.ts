/** How the designer is looking at the pack. None of it is part of a level, and none of it is undone. */
import type { Bot, Keepable } from '#game';
import type { Ink } from './model/elements.ts';
import type { Cell } from './model/grid.ts';
import { page } from './observable.ts';

export const TOOLS = ['brush', 'rectangle', 'fill', 'erase', 'select'] as const;
export type Tool = (typeof TOOLS)[number];

/** A wide screen shows all of them at once. */
export type Panel = 'levels' | 'board' | 'setup' | 'problems' | 'difficulty';

export type DialogName =
  | 'backup'
  | 'campaign'
  | 'generate'
  | 'paste'
  | 'share'
  | 'attempts'
  | 'packs'
  | 'packSetup'
  | 'moveToPack'
  | 'packChart'
  | 'recolor'
  | 'help';

/** The parts of the difficulty panel and the pack's chart that open on demand. */
export type Fold = 'suggestions' | 'stars' | 'luck' | 'targets';

export interface Playtest {
  level: string;
  /** A game to watch, won or lost, instead of playing. */
  watched?: { title: string; seed: number; moves: string[]; isPaused?: boolean };
}

interface ViewState {
  tool: Tool;
  ink: Ink;
  /** The cell that the keys act on. It may lie off a board that has shrunk. */
  cursor: Cell;
  mirror: boolean;
  showFlow: boolean;
  showHeat: boolean;
  showEffects: boolean;
  showJson: boolean;
  panel: Panel;
  /** The bot whose losses are explained, and for which the level is tuned. */
  bot: Bot;
  targetPercent: number;
  /** What tuning must leave alone. */
  kept: Keepable[];
  openFolds: Fold[];
  /** Those of the suggested edit that is pointed at. */
  markedCells: string[];
  /** The `problemKey` of the problem whose cells are highlighted. */
  chosenProblem: string | undefined;
  dialog: DialogName | undefined;
  playtest: Playtest | undefined;
}

class View {
  state: Readonly<ViewState> = {
    tool: 'brush',
    ink: { layer: 'sign', letter: 's' },
    cursor: { column: 0, row: 0 },
    mirror: false,
    showFlow: false,
    showHeat: false,
    showEffects: false,
    showJson: false,
    panel: 'board',
    bot: 'skilled',
    targetPercent: 70,
    kept: [],
    openFolds: [],
    markedCells: [],
    chosenProblem: undefined,
    dialog: undefined,
    playtest: undefined,
  };

  get hasOverlay(): boolean {
    return this.state.dialog !== undefined || this.state.playtest !== undefined;
  }

  set(change: Partial<ViewState>): void {
    this.state = { ...this.state, ...change };
    page.notify();
  }

  toggle(key: 'mirror' | 'showFlow' | 'showHeat' | 'showEffects' | 'showJson'): void {
    // A cell has room for one figure.
    const isFigure = key === 'showHeat' || key === 'showEffects';
    this.set({ ...(isFigure && { showHeat: false, showEffects: false }), [key]: !this.state[key] });
  }

  /** Choosing something to paint with puts down a tool that does not paint. */
  chooseInk(ink: Ink): void {
    const { tool } = this.state;
    this.set({ ink, tool: tool === 'erase' || tool === 'select' ? 'brush' : tool });
  }
}

export const view = new View();

export const opening = (dialog: DialogName) => (): void => view.set({ dialog });
