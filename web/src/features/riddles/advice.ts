/** A riddle's hints. Each press tells one step more, and none claims what the solver has not proved. */
import type { RiddleHint } from '../../engine/riddles.ts';

export type Advice =
  | { kind: 'thinking' | 'gaveUp' | 'neverWon' }
  /** It could last be won `after` so many moves, by beginning with `move`. */
  | { kind: 'goBack'; after: number; move: string }
  | { kind: 'canWin' | 'start' | 'chain'; move: string };

/** At the opening, that it can be won is no news. */
const canWin = (made: number, move: string): Advice => ({ kind: made === 0 ? 'start' : 'canWin', move });

export function firstAdvice({ proved, after, win: [move = ''] }: RiddleHint, made: number): Advice {
  if (!proved) return { kind: 'gaveUp' };
  if (after === null) return { kind: 'neverWon' };
  return after < made ? { kind: 'goBack', after, move } : canWin(made, move);
}

export function nextAdvice(advice: Advice): Advice {
  if (advice.kind === 'canWin') return { ...advice, kind: 'start' };
  return advice.kind === 'start' ? { ...advice, kind: 'chain' } : advice;
}
