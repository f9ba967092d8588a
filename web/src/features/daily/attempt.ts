/** Which game is a day's first attempt. It is stored move by move, so no reload, tab or Restart gives a second one. */
import type { GameState } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { packMoves, summarizeSave } from '../../engine/formats.ts';
import type { Slot } from '../games/slot.ts';
import type { DailyLevel } from './calendar.ts';
import { type Day, earliestOpenDay } from './days.ts';
import { attemptsOn, type DailyAttempt, dailies, editionOf } from './records.ts';

export type GameSoFar = Pick<GameState, 'status' | 'score' | 'stars' | 'practice'> & { moves: string[] };

export const isGameOf = (engine: Engine, attempt: DailyAttempt, game: Pick<GameSoFar, 'moves' | 'practice'>): boolean =>
  !game.practice && attempt.moves === packMoves(engine, game.moves);

type DayInPlay = Pick<DailyLevel, 'day' | 'par' | 'edition'>;

/** The first attempt as of this game, which may begin it. Undefined if this is another game. */
function attemptAsOf(engine: Engine, daily: DayInPlay, game: GameSoFar, now: Date): DailyAttempt | undefined {
  const { day, par, edition } = daily;
  const { status, score, stars, practice, moves } = game;
  const begun = attemptsOn(day);
  const before = begun.find(
    (attempt) => attempt.status === 'playing' && attempt.moves === packMoves(engine, moves.slice(0, attempt.made)),
  );
  if (practice || (begun.length > 0 && !before)) return undefined;
  const start = before ?? {
    begun: now.getTime(),
    late: day < earliestOpenDay(now),
    par,
    hints: 0,
    ...(edition > 1 && { edition }),
  };
  return { ...start, status, moves: packMoves(engine, moves), made: moves.length, score, stars };
}

/** Call it after each move. A game that is not the first attempt changes nothing. */
export function noteMove(engine: Engine, daily: DayInPlay, game: GameSoFar, now = new Date()): void {
  const attempt = attemptAsOf(engine, daily, game, now);
  if (attempt) void dailies.add(daily.day, attempt);
}

/** A hint before any move begins the attempt, so that no reload forgets it. True if it was counted. */
export function noteHint(engine: Engine, daily: DayInPlay, game: GameSoFar, now = new Date()): boolean {
  const attempt = attemptAsOf(engine, daily, game, now);
  if (attempt?.hints === undefined) return false;
  void dailies.add(daily.day, { ...attempt, hints: attempt.hints + 1 });
  return true;
}

/**
 * With a move made, so that there is something to give up. Another device's result does not end it. Of several
 * devices', it is the one that `isInHand`, or else the furthest.
 */
export function attemptUnderWay(day: Day, isInHand?: (attempt: DailyAttempt) => boolean): DailyAttempt | undefined {
  const all = attemptsOn(day).filter(({ status, made }) => status === 'playing' && made > 0);
  return all.find((attempt) => isInHand?.(attempt)) ?? all[0];
}

/**
 * The attempt that is under way, if its save is not in play. Its moves can bring it back, unless the day has another
 * level by now: then only its save can, so one that was put aside is put in play.
 */
export function recall(engine: Engine, { day, edition }: DayInPlay, slot: Slot): DailyAttempt | undefined {
  const isSavedAs = (attempt: DailyAttempt, save = ''): boolean =>
    summarizeSave(engine, save) !== null && isGameOf(engine, attempt, JSON.parse(save));
  const attempt = attemptUnderWay(day, (each) => isSavedAs(each, slot.game?.save));
  if (!attempt || isSavedAs(attempt, slot.game?.save)) return undefined;
  const aside = editionOf(attempt) !== edition && slot.aside.find(([, { save }]) => isSavedAs(attempt, save));
  return aside && slot.bringBack(aside[0]) ? undefined : attempt;
}

export function giveUp(day: Day, attempt = attemptUnderWay(day)): void {
  if (attempt) void dailies.add(day, { ...attempt, status: 'given-up' });
}
