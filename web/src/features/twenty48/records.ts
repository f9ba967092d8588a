import * as v from 'valibot';
import { recordKind } from '../../store/kind.ts';
import { Count, HIGHEST } from '../../store/values.ts';

export const bestScores = recordKind({ name: '2048 best', key: v.null(), ...HIGHEST });

export const bestScore = (): number => bestScores.get(null) ?? 0;

/** What the next dialog of the game last played must know, also after a reload. */
export const endingNotes = recordKind({
  name: '2048 ending',
  key: v.null(),
  schema: v.object({
    /** That of the game's place. */
    deal: v.optional(v.string()),
    /** The best score before this game, or at its last dialog. */
    toBeat: Count,
    /** The game is won, and the player has not yet answered the dialog. */
    winDue: v.boolean(),
  }),
});
