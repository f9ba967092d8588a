/** One copy's texts of release 1.0 or 1.1, by their keys. Each either becomes sound records, or is kept as it is. */
import * as v from 'valibot';
import type { StoredRecord } from '../../store/disk.ts';
import { kinds } from '../../store/kind.ts';

// biome-ignore lint/suspicious/noExplicitAny: nothing is known of it, and what is made of it is checked
export type Old = Record<string, any>;
export type OldTexts = ReadonlyMap<string, string>;

/** What the texts with these keys become. `id` is the pattern's first group. */
export type Rule = [keys: RegExp, convert: (old: Old, id: string) => StoredRecord | StoredRecord[]];

export const record = (kind: string, key: unknown, value: unknown): StoredRecord => ({ kind, key, version: 1, value });

export const SAVE_KEY = /^(game\..*|twenty48\.game(?:\..*)?)$/;

function parse(key: string, text = ''): Old {
  const old = JSON.parse(text);
  // A save's version is the engine's to judge.
  if (old.version !== 1 && !SAVE_KEY.test(key)) throw new Error('Every other record of those releases has version 1');
  return old;
}

export function peek<Value>(texts: OldTexts, key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(schema, parse(key, texts.get(key)));
  } catch {
    return undefined;
  }
}

/** By the first rule for its key. A text stays, as an `unread` record, unless all that is made of it is sound. */
export function convertText([key, text]: [string, string], rules: Rule[]): StoredRecord[] {
  const unread = record('unread', key, text);
  const [keys, convert] = rules.find(([pattern]) => pattern.test(key)) ?? [];
  try {
    const all = [convert?.(parse(key, text), keys?.exec(key)?.[1] ?? '') ?? unread].flat();
    const sound = all.filter((made) => typeof kinds.get(made.kind)?.read(made) === 'object');
    return sound.length === all.length ? all : [...sound, unread];
  } catch {
    return [unread];
  }
}
