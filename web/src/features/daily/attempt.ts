/** Which game is a day's first attempt. It is stored move by move, so no reload, tab or Restart gives a second one. */
import type { GameState } from '../../engine/chain.ts';
import { type Day, earliestOpenDay } from './days.ts';
import { packMoves, unpackMoves } from './packed-moves.ts';
import { attemptOn, type DailyAttempt, dailies } from './records.ts';

export type GameSoFar = Pick<GameState, 'status' | 'score' | 'stars' | 'practice'> & { moves: string[] };

/** Call it after each move. A game that is not the first attempt changes nothing. */
export function noteMove(day: Day, par: number, game: GameSoFar, now = new Date()): void {
  const { status, score, stars, practice, moves } = game;
  const before = attemptOn(day);
  const goesOn = before?.status === 'playing' && unpackMoves(before.moves).every((move, at) => move === moves[at]);
  if (practice || (before && !goesOn)) return;
  const { begun, late } = before ?? { begun: now.getTime(), late: day < earliestOpenDay(now) };
  void dailies.add(day, { begun, late, status, moves: packMoves(moves), made: moves.length, score, stars, par });
}

export function giveUp(day: Day): void {
  const attempt = attemptOn(day);
  if (attempt?.status === 'playing') void dailies.add(day, { ...attempt, status: 'given-up' });
}

export const isGameOf = (attempt: DailyAttempt, { moves, practice }: Pick<GameSoFar, 'moves' | 'practice'>): boolean =>
  !practice && attempt.moves === packMoves(moves);
