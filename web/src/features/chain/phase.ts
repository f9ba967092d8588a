/** Whose game is on the board, and how far it has come. */
import type { GameNow } from '../games/slot.ts';
import type { Replay } from './replay.ts';

/** Once a game has `ended`, its dialog opens with no second celebration. */
export type OwnPhase = { kind: 'playing' } | { kind: 'ending' | 'ended'; isRecord: boolean };

/** The player's game, while the board shows another. */
export interface Held {
  game: GameNow;
  phase: OwnPhase;
}

export type Phase =
  | OwnPhase
  /** The game plays itself, and is the player's when its moves run out. */
  | { kind: 'replaying'; replay: Replay }
  /** A friend's game. */
  | { kind: 'watching'; replay: Replay; held: Held }
  | { kind: 'reviewing'; held: Held };

export const PLAYING: OwnPhase = { kind: 'playing' };

export const isOwn = (phase: Phase): phase is OwnPhase => !('replay' in phase || 'held' in phase);
