import { isRecord } from '#game/store';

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

/** Keys and indexes, from a document's root. */
export type Path = readonly (string | number)[];

/** As a problem gives it, such as `$.goals[0].count`. */
export const pathText = (path: Path): string =>
  `$${path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('')}`;

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, step) => (typeof value === 'object' ? (value as JsonObject | null)?.[step] : undefined), root);

/** Whatever lies on the way and is no list or object becomes one. `undefined` removes a key. */
export function withValueAt<Root>(root: Root, [step, ...rest]: Path, value: unknown): Root {
  if (step === undefined) return value as Root;
  const copy = typeof step === 'number' ? [...listOf(root)] : { ...(isRecord(root) && root) };
  return Object.assign(copy, { [step]: withValueAt(valueAt(root, [step]), rest, value) }) as Root;
}
