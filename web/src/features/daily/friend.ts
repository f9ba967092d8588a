import type { Engine } from '../../engine/engine.ts';
import { play } from '../../engine/formats.ts';
import type { DailyLevel } from './calendar.ts';
import { readResult } from './packed-moves.ts';
import type { FinalStatus } from './records.ts';

export interface FriendsResult {
  /** As the link had it. */
  written: string;
  status: FinalStatus;
  moves: string[];
  movesLeft: number;
  score: number;
}

/** A link holds only moves: the result is what they give on the day's deal. Undefined if they are no game of it. */
export function verifyResult(core: Engine, { level, seed }: DailyLevel, written: string): FriendsResult | undefined {
  const moves = readResult(written);
  const end = moves && play(core, level, seed, moves).states[moves.length];
  if (!moves || !end) return undefined;
  const { movesLeft, score, status } = end;
  return { written, moves, movesLeft, score, status: status === 'playing' ? 'given-up' : status };
}
