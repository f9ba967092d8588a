import * as v from 'valibot';
import { recordKind } from '../../store/kind.ts';

/** The least first: a hint was taken and no more, solved after a hint, and solved before any. */
const STANDINGS = ['hinted', 'solved', 'unaided'] as const;

export type Standing = (typeof STANDINGS)[number];

/** By `riddleKey` for the book's and the days', and by its result's key for any other riddle. */
export const riddles = recordKind({
  name: 'riddle',
  key: v.string(),
  schema: v.picklist(STANDINGS),
  merge: (a, b) => (STANDINGS.indexOf(a) > STANDINGS.indexOf(b) ? a : b),
  travel: (standing) => standing,
});

/** A riddle of the day has its date for an id. */
export const riddleKey = (id: string): string => `riddle.${id}`;

export const isSolved = (standing: Standing | undefined): boolean => standing === 'solved' || standing === 'unaided';

/** A hint can be remembered, so no later solution counts as unaided. */
export const onSolving = (before: Standing | undefined): Standing =>
  before === 'hinted' ? 'solved' : (before ?? 'unaided');
