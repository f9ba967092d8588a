/** Which game is a day's first attempt. It is stored move by move, so no reload, tab or Restart gives a second one. */
import type { GameState } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { packMoves } from '../../engine/formats.ts';
import type { DailyLevel } from './calendar.ts';
import { type Day, earliestOpenDay } from './days.ts';
import { attemptOn, type DailyAttempt, dailies } from './records.ts';

export type GameSoFar = Pick<GameState, 'status' | 'score' | 'stars' | 'practice'> & { moves: string[] };

export const isGameOf = (engine: Engine, attempt: DailyAttempt, game: Pick<GameSoFar, 'moves' | 'practice'>): boolean =>
  !game.practice && attempt.moves === packMoves(engine, game.moves);

/** Call it after each move. A game that is not the first attempt changes nothing. */
export function noteMove(
  engine: Engine,
  daily: Pick<DailyLevel, 'day' | 'par' | 'edition'>,
  game: GameSoFar,
  now = new Date(),
): void {
  const { day, par, edition } = daily;
  const { status, score, stars, practice, moves } = game;
  const before = attemptOn(day);
  const goesOn = before?.status === 'playing' && before.moves === packMoves(engine, moves.slice(0, before.made));
  if (practice || (before && !goesOn)) return;
  const start = before ?? {
    begun: now.getTime(),
    late: day < earliestOpenDay(now),
    par,
    ...(edition > 1 && { edition }),
  };
  void dailies.add(day, { ...start, status, moves: packMoves(engine, moves), made: moves.length, score, stars });
}

export function giveUp(day: Day): void {
  const attempt = attemptOn(day);
  if (attempt?.status === 'playing') void dailies.add(day, { ...attempt, status: 'given-up' });
}
