/** What schemas and merges are made of. */
import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Milliseconds since 1970. */
export const Time = Count;
/** One text, or one for each language. */
export const Words = v.union([v.string(), v.record(v.string(), v.string())]);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** JSON with sorted keys, so that equal values have equal texts. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );

export const isSame = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);

/** The higher of two first, by the first of their ranks that differs. A tie never depends on which came first. */
export function ranked<Value>(
  a: Value,
  b: Value,
  ranks: (value: Value) => (number | boolean | string)[],
): [Value, Value] {
  const others = [...ranks(b), canonical(b)];
  for (const [index, rank] of [...ranks(a), canonical(a)].entries()) {
    const other = others[index] ?? rank;
    if (rank !== other) return rank > other ? [a, b] : [b, a];
  }
  return [a, b];
}
