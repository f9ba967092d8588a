/** A day's result, as a game that can be reviewed. */
import type { ChainGame } from '../../engine/chain.ts';
import type { Engine } from '../../engine/engine.ts';
import { unpackMoves } from '../../engine/formats.ts';
import type { DailyLevel } from './calendar.ts';
import { type DailyAttempt, editionOf, isFinished } from './records.ts';

/** Not a day that came by a link, which carries no moves, nor one whose level was replaced. */
export const isReviewable = (daily: DailyLevel, attempt: DailyAttempt | undefined): attempt is DailyAttempt =>
  isFinished(attempt) && attempt.moves !== '' && editionOf(attempt) === daily.edition;

/** Plays the attempt's moves at once, on the deal that is on the board. False if they are no game of it. */
export function playThrough(engine: Engine, game: ChainGame, attempt: DailyAttempt): boolean {
  // A chain's last cell is chosen again to play it.
  const cells = unpackMoves(engine, attempt.moves)?.flatMap((move) => [
    ...move.split('-'),
    move.split('-').at(-1) ?? '',
  ]);
  return (
    cells?.every((cell) => game.choose(cell.charCodeAt(0) - 'a'.charCodeAt(0), Number(cell.slice(1)) - 1)) ?? false
  );
}
