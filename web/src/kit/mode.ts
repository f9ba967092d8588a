import type { Action } from './button.tsx';

/** Which saved game a mode takes up, instead of dealing. */
export type Resume = 'any' | 'unfinished' | 'none';

/** One screen: a level of Chain, 2048, or the menu. The shell calls these as things happen. */
export interface Mode {
  /** Where "Edit this level" leads, if anywhere. */
  readonly editorLink?: string;
  /** The game is playing by itself, and touches must not reach it. */
  readonly isReplaying?: boolean;
  /** Writes every text again: the language or another setting changed. */
  render(): void;
  /** Another screen is about to show: stop every timer. */
  leave(): void;
  restart?(): void;
  /** What Settings offers on this screen alone, on a line of its own. */
  offers?(): Action[];
  /** The engine raised these bits of `Notice`. */
  onNotices?(notices: number): void;
  /** The pieces have stopped moving. */
  onSettled?(): void;
  /** The board moved or changed size. */
  onLayout?(): void;
  /** A touch or a key, a dialog opening or closing, or the page being hidden or shown. */
  onActivity?(): void;
  /** A key, when no dialog is open. True if it was used. */
  onKey?(event: KeyboardEvent): boolean;
  /** A cell of the grid was chosen by keyboard or screen reader. */
  onChoose?(column: number, row: number): void;
}
