/** What the player has done, for whichever feature cares. Practice, replays, playtests and bots' moves are not told. */
import type { DrawnChain, GameState } from '../engine/chain.ts';
import type { LevelJson } from '../engine/formats.ts';
import type { MoveReview, ReviewTotal } from '../engine/review.ts';

export interface ChainMove {
  kind: 'move';
  level: LevelJson;
  theme?: string;
  before: GameState;
  after: GameState;
  drawn?: DrawnChain;
  /** As of `after`. */
  save: string;
}

export interface Reviewed {
  kind: 'review';
  save: string;
  lines: MoveReview[];
  total: ReviewTotal;
}

export type Deed = ChainMove | Reviewed | { kind: 'tile'; tile: number };

export const deedListeners = new Set<(deed: Deed) => void>();

export function tellDeed(deed: Deed): void {
  for (const listener of deedListeners) listener(deed);
}
