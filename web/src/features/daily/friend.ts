/** A result as it travels in a link: the day's edition, the moves as the engine packs them, and an end. */
import type { Engine } from '../../engine/engine.ts';
import { play, unpackMoves } from '../../engine/formats.ts';
import type { DailyLevel } from './calendar.ts';
import type { FinalStatus } from './records.ts';

export interface FriendsResult {
  /** As the link had it. */
  written: string;
  status: FinalStatus;
  moves: string[];
  movesLeft: number;
  score: number;
}

/** No column is `z`. Without it, a link that was cut off would read as a game that was given up. */
export const writeResult = (edition: number, packed: string): string => `${edition}${packed}z`;

/** Whether it was played on a level that the day no longer has. */
export const isOutdated = ({ edition }: DailyLevel, written: string): boolean => Number.parseInt(written, 10) < edition;

/** The result is what the moves give on the day's deal. Undefined if they are no game of it. */
export function verifyResult(
  core: Engine,
  { level, seed, edition }: DailyLevel,
  written: string,
): FriendsResult | undefined {
  const packed = new RegExp(`^${edition}(.+)z$`).exec(written)?.[1];
  const moves = packed && unpackMoves(core, packed);
  const end = moves && play(core, level, seed, moves).states[moves.length];
  if (!moves || !end) return undefined;
  const { movesLeft, score, status } = end;
  return { written, moves, movesLeft, score, status: status === 'playing' ? 'given-up' : status };
}
