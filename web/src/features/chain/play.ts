import type { ComponentChildren } from 'preact';
import type { ChainGame } from '../../engine/chain.ts';
import type { ChallengeResult } from '../../engine/formats.ts';
import type { Name } from '../../i18n/language.ts';
import type { Action } from '../../kit/button.tsx';
import type { Loss } from '../../kit/outcome.tsx';
import type { Slot } from '../games/slot.ts';

/** The scenery and the author's words. */
export interface Face {
  theme?: string;
  tip?: Name;
}

/** A friend's win, as the HUD counts it. */
export type Mark = Pick<ChallengeResult, 'movesLeft' | 'score'>;

/** A way to play that keeps results of its own, in place of the level's best: the daily level, or Endless. */
export interface Occasion {
  /** A few words under the goals, as the level opens. */
  openingNote?(): string | undefined;
  /** After each move that the player makes. */
  onMove?(game: ChainGame): void;
  /** Hints count against its result, so none comes unasked. */
  readonly countsHints?: boolean;
  /** Calls `restart`, unless the player thinks better of it. */
  confirmRestart?(game: ChainGame, restart: () => void): void;
  /** Changes what the win or the lose dialog is about to show. */
  amend?(dialog: Loss, game: ChainGame): void;
}

/** A level to play, and all that came with it. Its face is its own, or else its pack's or its episode's. */
export interface Play extends Face {
  /** The level's JSON. */
  level: string;
  seed?: number;
  /** What kind of level it is, over its name: "Level 3". */
  subtitle(): string;
  /** The win dialog's main button. */
  next(): Action;
  /** What the win dialog shows under the score, asked once an ending. The dialog does not wait for it, or need it. */
  afterword?(): Promise<ComponentChildren>;
  /** Of a campaign level, for its challenges. */
  campaignId?: string;
  /** A newcomer may well arrive here, so a finger shows the first chain: `always`, or unless they have drawn one. */
  finger?: 'always' | 'newcomer';
  /** A friend's verified win, on the same deal. */
  challenge?: ChallengeResult;
  /** Such a win, where its moves may not be watched yet. */
  mark?: Mark;
  /** Where its games are kept. Absent in a playtest, which keeps nothing. */
  slot?: Slot;
  /** The key of its best result. An occasion keeps results of its own. */
  result?: string;
  occasion?: Occasion;
  /** Moves that play by themselves at the start. */
  replay?: string[];
  /** Hears the save after each move of a game that is not practice. */
  onSave?(save: string): void;
  /** Hears the save as a hint is shown, asked for or not. A paused player may be shown the same one again. */
  onHint?(save: string): void;
  /** What Settings offers during it. */
  offers?(game: ChainGame): Action[];
}

/** Takes the canonical JSON of a level or a pack. In version 1 these keys are unknown ones, and mean nothing. */
export function faceOf(canonical: string, inherited: Face = {}): Face {
  const { version, theme, tip } = JSON.parse(canonical);
  return {
    theme: version > 1 && typeof theme === 'string' ? theme : inherited.theme,
    tip: version > 1 && tip !== undefined ? tip : inherited.tip,
  };
}
