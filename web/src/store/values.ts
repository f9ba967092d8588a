/** What schemas and merges are made of. */
import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Milliseconds since 1970. */
export const Time = Count;
/** One text, or one for each language. */
export const Words = v.union([v.string(), v.record(v.string(), v.string())]);

const whole = <Value>(value: Value): Value => value;

/** For a kind whose records only say that something was done. */
export const MARKS = { schema: v.literal(true), merge: whole<true>, travel: whole<true> };
/** For a kind whose records are figures that only rise. */
export const HIGHEST = { schema: Count, merge: (a: number, b: number) => Math.max(a, b), travel: whole<number> };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** JSON with sorted keys, so that equal values have equal texts. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

export const isSame = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);

export type Ranks = (number | boolean | string)[];

/** Sorts the higher first, by the first of their ranks that differs. A tie never depends on which came first. */
export function byRank<Value>(ranksOf: (value: Value) => Ranks): (a: Value, b: Value) => number {
  return (a, b) => {
    const others = [...ranksOf(b), canonical(b)];
    for (const [index, rank] of [...ranksOf(a), canonical(a)].entries()) {
      const other = others[index] ?? rank;
      if (rank !== other) return rank > other ? -1 : 1;
    }
    return 0;
  };
}

export const ranked = <Value>(a: Value, b: Value, ranksOf: (value: Value) => Ranks): [Value, Value] =>
  byRank(ranksOf)(a, b) > 0 ? [b, a] : [a, b];

/** Of games that are sorted with the furthest first, those that no other goes on from. */
export const furthest = <Game>(sorted: Game[], goesOnFrom: (later: Game, earlier: Game) => boolean): Game[] =>
  sorted.filter((game, index) => sorted.findIndex((other) => goesOnFrom(other, game)) === index);
