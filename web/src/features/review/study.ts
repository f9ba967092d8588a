/** What a game brings to a review. Step 0 is the overview; step N is the position in which move N was made. */
import type { ComponentChildren } from 'preact';
import type { Action } from '../../kit/button.tsx';

export interface Study {
  /** How many moves were made. */
  count: number;
  /** Puts the position after so many moves on the board and in the HUD. */
  showPosition(moves: number): void;
  /** What is known so far. It may also point at things on the board. */
  view(step: number, isDone: boolean): StepView;
  /** Rejects if it fails, and may then be tried again. `signal` is aborted as the review closes. */
  analyse(onChange: () => void, signal: AbortSignal): Promise<void>;
  /** The ways back to the game. */
  close(): void;
  playOn(): void;
}

export interface StepView {
  overviewTitle: string;
  /** Absent until the analysis has reached this step. */
  caption?: ComponentChildren;
  /** Of all steps, with its title. Room is kept for it. */
  longestCaption?: string;
  /** Each has a value at the opening, and then after each step that has been reviewed. */
  series: { kind: 'skill' | 'luck'; values: number[] }[];
  /** The steps that were mistakes. They are drawn on the first series. */
  marks: number[];
  /** The least range of values that fills the chart's height, so that noise is not drawn as mountains. */
  leastRange?: number;
  shareDone: number;
  summary: Summary;
  overBoard?: ComponentChildren;
  inHud?: ComponentChildren;
}

/** The overview's card. */
export interface Summary {
  figures?: { kind: 'skill' | 'luck'; text: string }[];
  verdict: string;
  /** Mistakes, unless they are only chances that were missed. */
  keyMoves?: { step: number; figure?: string; isChance?: boolean }[];
  /** Something to do next. */
  offer?: Action;
  note?: string;
}
