/** What a game brings to a review. Step 0 is the overview; step N is the position in which move N was made. */
import type { ComponentChildren } from 'preact';
import type { Action } from '../../kit/button.tsx';

export interface Study {
  /** How many moves were made. */
  count: number;
  /** Puts the position after so many moves on the board and in the HUD. */
  showPosition(moves: number): void;
  /** What is known so far. It may also point at things on the board. */
  view(step: number): StepView;
  /** Begins, or tries again after a failure. */
  analyse(onChange: () => void): unknown;
  /** The review is closing. */
  stop(): void;
}

/** The ways back to the game. They come after `stop`. */
export interface Exits {
  close(): void;
  playOn(): void;
}

export interface Series {
  kind: 'skill' | 'luck';
  /** At the opening, and then after each step that has been reviewed. */
  values: number[];
}

export interface StepView {
  title: string;
  caption: ComponentChildren;
  /** Of all steps, with its title. Room is kept for it. */
  longestCaption?: string;
  series: Series[];
  /** The steps that were mistakes. They are drawn on the first series. */
  marks: number[];
  /** The least range of values that fills the chart's height, so that noise is not drawn as mountains. */
  leastRange?: number;
  summary: Summary;
  overBoard?: ComponentChildren;
}

/** The overview's card. */
export interface Summary {
  status: 'running' | 'done' | 'failed';
  shareDone: number;
  figures?: { kind: Series['kind']; text: string }[];
  verdict: string;
  /** Mistakes, unless they are only chances that were missed. */
  keyMoves: { step: number; figure: string; isChance?: boolean }[];
  /** Something to do with what was found. */
  offer?: Action;
  note: string;
}
