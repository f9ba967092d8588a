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

class View {
  tool: Tool = 'brush';
  ink: Ink = { layer: 'sign', letter: 's' };
  /** The cell that the keys act on. It may lie off a board that has shrunk. */
  cursor: Cell = { column: 0, row: 0 };
  mirror = false;
  showFlow = false;
  showHeat = false;
  showEffects = false;
  showJson = false;
  panel: Panel = 'board';
  /** The bot whose losses are explained, and for which the level is tuned. */
  bot: Bot = 'skilled';
  targetPercent = 70;
  /** What tuning must leave alone. */
  kept: Keepable[] = [];
  openFolds: Fold[] = [];
  /** Those of the suggested edit that is pointed at. */
  markedCells: string[] = [];
  /** The `problemKey` of the problem whose cells are highlighted. */
  chosenProblem?: string;
  dialog?: DialogName;
  playtest?: Playtest;

  get hasOverlay(): boolean {
    return this.dialog !== undefined || this.playtest !== undefined;
  }

  set(change: Partial<View>): void {
    Object.assign(this, change);
    page.notify();
  }

  toggle(key: 'mirror' | 'showFlow' | 'showHeat' | 'showEffects'): void {
    // A cell has room for one figure.
    const isFigure = key === 'showHeat' || key === 'showEffects';
    this.set({ ...(isFigure && { showHeat: false, showEffects: false }), [key]: !this[key] });
  }

  /** Choosing something to paint with puts down a tool that does not paint. */
  chooseInk(ink: Ink): void {
    this.set({ ink, tool: this.tool === 'erase' || this.tool === 'select' ? 'brush' : this.tool });
  }
}

export const view: Readonly<View> = new View();

export const opening = (dialog: DialogName) => (): void => view.set({ dialog });
