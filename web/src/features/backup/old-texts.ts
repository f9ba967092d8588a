/** Works through one copy's texts of release 1.0 or 1.1. Each either becomes sound records, or is kept as it is. */
import * as v from 'valibot';
import type { StoredRecord } from '../../store/disk.ts';

// biome-ignore lint/suspicious/noExplicitAny: nothing is known of it, and what is made of it is checked
export type Old = Record<string, any>;

type Made = StoredRecord | StoredRecord[];

export const record = (kind: string, key: unknown, value: unknown): StoredRecord => ({ kind, key, version: 1, value });

function parse(text: string): Old {
  const old = JSON.parse(text);
  if (old.version !== 1) throw new Error('Every record of those releases has version 1');
  return old;
}

export class OldRecords {
  private readonly left: Map<string, string>;
  private readonly made: StoredRecord[] = [];

  constructor(
    texts: ReadonlyMap<string, string>,
    private readonly isSound: (made: StoredRecord) => boolean,
  ) {
    this.left = new Map(texts);
  }

  get keys(): string[] {
    return [...this.left.keys()];
  }

  peek<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    try {
      return v.parse(schema, parse(this.left.get(key) ?? ''));
    } catch {
      return undefined;
    }
  }

  /** `id` is the pattern's first group. */
  take(pattern: RegExp, convert: (old: Old, id: string) => Made): void {
    this.takeText(pattern, (text, key) => convert(parse(text), pattern.exec(key)?.[1] ?? ''));
  }

  /** A text stays if any of what is made of it is unsound. The sound part arrives all the same. */
  takeText(pattern: RegExp, convert: (text: string, key: string) => Made): void {
    for (const [key, text] of this.left) {
      if (!pattern.test(key)) continue;
      try {
        const all = [convert(text, key)].flat();
        const sound = all.filter(this.isSound);
        this.made.push(...sound);
        if (sound.length === all.length) this.left.delete(key);
      } catch {
        // It stays, for `finish`.
      }
    }
  }

  finish(): StoredRecord[] {
    return [...this.made, ...[...this.left].map(([key, text]) => record('unread', key, text))];
  }
}
