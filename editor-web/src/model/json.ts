export type JsonObject = Record<string, unknown>;

const { rawJSON } = JSON as { rawJSON?: (source: string) => unknown };

/**
 * Parses an object in order to change and write it again. Where the browser allows, a number that JavaScript
 * would spell differently, such as a studio's 64-bit id under an unknown key, keeps its digits.
 */
export function parseExactly(text: string): JsonObject {
  return JSON.parse(text, (_key: string, value: unknown, context?: { source?: string }) =>
    typeof value === 'number' && rawJSON && context?.source && context.source !== `${value}`
      ? rawJSON(context.source)
      : value,
  );
}

export const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
