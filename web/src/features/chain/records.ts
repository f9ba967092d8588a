import * as v from 'valibot';
import { ownGame } from '../../own-game.ts';
import { recordKind } from '../../store/kind.ts';
import { Count, MARKS } from '../../store/values.ts';

/** The campaign's order changes between editions, and a win keeps open what it opened in its own. */
export const EDITION = 2;

const Result = v.object({
  stars: v.pipe(Count, v.maxValue(3)),
  score: Count,
  /** The best score with a finale's points. Absent from a win that had none. */
  total: v.optional(Count),
  /** That of the first win. */
  edition: Count,
});

export type StoredResult = v.InferOutput<typeof Result>;

/** The best so far, by a campaign level's id or another level's key. */
export const results = recordKind({
  name: 'result',
  key: v.string(),
  schema: Result,
  merge: (a, b) => ({
    stars: Math.max(a.stars, b.stars),
    score: Math.max(a.score, b.score),
    total: Math.max(a.total ?? 0, b.total ?? 0) || undefined,
    edition: Math.min(a.edition, b.edition),
  }),
  travel({ stars, score, total, edition }, room, level) {
    // Any number of packs may have been played, and their levels' keys are long.
    if (room === 0 && !ownGame && level.includes('.')) return undefined;
    if (room < 2) return { stars, score: 0, edition };
    return total !== undefined && total >= score ? { stars, score: 0, total, edition } : { stars, score, edition };
  },
});

export const bestResult = (level: string): StoredResult | undefined => results.get(level);

/** A win from before finales has only its score. */
export function bestTotal(level: string): number | undefined {
  const best = results.get(level);
  return best && Math.max(best.score, best.total ?? 0);
}

export const isWon = (level: string): boolean => (results.get(level)?.stars ?? 0) > 0;

export function mergeResult(level: string, { stars, score, total }: Omit<StoredResult, 'edition'>): void {
  void results.add(level, { stars, score, total, edition: EDITION });
}

/** The tips that have been used. */
export const tips = recordKind({ name: 'tip', key: v.string(), ...MARKS });

export const seenTips = (): Set<string> => new Set(tips.entries().map(([tip]) => tip));

export const rememberTip = (tip: string): void => void tips.add(tip, true);
