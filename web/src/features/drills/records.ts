import * as v from 'valibot';
import type { Reason } from '../../engine/review.ts';
import { recordKind } from '../../store/kind.ts';
import { Count, isRecord, ranked, Time } from '../../store/values.ts';

const Drill = v.object({
  /** The game that was reviewed, and how many moves came before the mistake. */
  save: v.string(),
  before: Count,
  made: v.string(),
  better: v.string(),
  reasons: v.array(v.custom<Reason>(isRecord)),
  theme: v.optional(v.string()),
  /** When it was first found. */
  time: Time,
  /** When it was last solved, shown or skipped. 0 for never. */
  tried: Time,
  /** At some time, without being shown first. */
  isSolved: v.boolean(),
});

export type Drill = v.InferOutput<typeof Drill>;

/** The player's own clear mistakes, by the digest of the game up to each. The first review's finding stays. */
export const drills = recordKind({
  name: 'drill',
  key: v.string(),
  schema: Drill,
  large: true,
  merge(a, b) {
    const progress = { tried: Math.max(a.tried, b.tried), isSolved: a.isSolved || b.isSolved };
    return ranked({ ...a, ...progress }, { ...b, ...progress }, ({ time }) => [-time])[0];
  },
});
