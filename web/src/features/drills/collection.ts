/** Which mistakes become drills, and in what order they come back. */
import type { MoveReview } from '../../engine/review.ts';
import { digest } from '../../store/digest.ts';
import { keyMoves } from '../chain/review/verdict.ts';
import { type Drill, drills } from './records.ts';

const MOST_IN_A_SITTING = 5;

/** Keeps a reviewed game's costliest mistakes, and answers their keys in the order of play. */
export function keepMistakes(save: string, lines: MoveReview[], theme?: string, time = Date.now()): string[] {
  const { level, seed, moves } = JSON.parse(save);
  return keyMoves(lines)
    .sort((one, other) => one.step - other.step)
    .flatMap(({ step, line: { move: made, better, reasons } }) => {
      if (!better) return [];
      const key = digest(JSON.stringify([level, seed, moves.slice(0, step)]));
      void drills.add(key, { save, before: step - 1, made, better, reasons, theme, time, tried: 0, isSolved: false });
      return key;
    });
}

export function noteTry(key: string, drill: Drill, isSolved: boolean, now = Date.now()): void {
  void drills.add(key, { ...drill, tried: now, isSolved });
}

/** Those that are unsolved, or else the solved ones again: the longest untried first, and of new ones the latest. */
export function nextSitting(): string[] {
  const all = drills.entries().sort(([, a], [, b]) => a.tried - b.tried || b.time - a.time || a.before - b.before);
  const unsolved = all.filter(([, { isSolved }]) => !isSolved);
  return (unsolved.length > 0 ? unsolved : all).slice(0, MOST_IN_A_SITTING).map(([key]) => key);
}
