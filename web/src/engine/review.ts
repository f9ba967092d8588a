/** Chain's review in the core module: engine/api/core/game_review.h. Figures are in moves, and more is better. */
import type { Answer } from './bots.ts';
import { type Engine, json, type Source } from './engine.ts';
import type { Reward, Subject } from './tables.ts';

/** What the better move does that the other does not: engine/chain/review/reasons.h. */
export type Reason =
  | { kind: 'wins' | 'combo' | 'ring' | 'holdsBack' }
  | { kind: 'parries' | 'lowers'; count: number }
  | { kind: 'goal' | 'cracks'; count: number; subject: Subject }
  | { kind: 'earns' | 'keeps' | 'pairs'; reward: Reward }
  | { kind: 'aims'; count: number; subject: Subject; reward: Reward };

export interface MoveReview {
  move: string;
  /** By the skilled bot, after this move. */
  needed: number;
  skill: number;
  luck: number;
  /** A move that clearly gains more, and by how much. */
  better: string | null;
  gain: number | null;
  reasons: Reason[];
  /** Of winning in the moves left, after this move and after `better`. Only where the limit pressed. */
  chance: number | null;
  betterChance: number | null;
  /** Its `skill` is below 0, but with the limit so near no move would clearly have done better. */
  excused: boolean;
  /** It clearly lost ground, and `better` shows how not to. */
  mistake: boolean;
  /** Whether each figure stands clear of the noise. */
  clearSkill: boolean;
  clearLuck: boolean;
}

/** Of the moves reviewed so far: `par - moves - needed = skill + luck`. */
export interface ReviewTotal {
  par: number;
  moves: number;
  needed: number;
  skill: number;
  luck: number;
  /** The part of `skill` that is no fault. */
  excused: number;
  /** Of skill and of luck: two standard errors. */
  margin: number;
  /** The largest share of the bot's games from one position that it did not win. Each counted as `horizon` moves. */
  unwon: number;
  horizon: number;
  /** The bot mostly wins from the opening. If not, the figures say little. */
  winnable: boolean;
}

/** The module holds one review at a time. */
export function startReview(core: Engine, savedGame: Source): Answer<{ moves: string[]; total: ReviewTotal }> {
  return core.ask('cf_start_review', savedGame);
}

/** Null when every move has been reviewed. */
export function reviewNextMove(core: Engine): { line: MoveReview; total: ReviewTotal } | null {
  return core.ask<Answer<{ line: MoveReview; total: ReviewTotal } | null>>('cf_review_next_move').value ?? null;
}

type Trial = [savedGame: Source, tried: string, better: string, made: string];

/** For a drill, in the saved position: whether `tried` comes near the chain that a review found better than `made`. */
export const isAboutAsGood = json<Answer<boolean>, Trial>('cf_is_about_as_good');
