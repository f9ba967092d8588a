/**
 * Records in few bytes. Each field of a kind is a column, deflated by itself, since its values are alike and unlike the
 * next column's. A header of JSON names the kinds, their keys and their columns.
 */
import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import type { StoredRecord } from '../../store/disk.ts';
import { Count, canonical, isRecord } from '../../store/values.ts';
import { LIKELY_KEYS, LIKELY_WORDS } from './dictionary.ts';

const MOST_HEADER_BYTES = 256 * 1024;
const MOST_RECORDS = 20_000;
/** Of all records' JSON. A short link could otherwise repeat one long value in every record. */
const MOST_CHARACTERS = 4_000_000;
const MOST_NUMBER_BYTES = 8;
/** The column of a value that has no fields. */
const WHOLE = '';
/** A key begins with a letter that counts, from this one, what it shares with the key before. */
const NONE_SHARED = '0'.charCodeAt(0);
const MOST_SHARED = 42;

/** A column with no table holds whole numbers. In either, 0 is for a record that lacks the field. */
const Column = v.tuple([v.string(), v.optional(v.array(v.unknown()))]);
const Header = v.array(v.tuple([v.string(), Count, v.string(), v.pipe(v.array(Column), v.maxLength(64))]));

const likelyKeys = JSON.stringify(LIKELY_KEYS.map((keys) => keysText(keys.split(/\s+/).sort())));
const dictionary = new TextEncoder().encode(LIKELY_WORDS + likelyKeys);

/** Seven bits a byte, the lowest first. */
function numberBytes(number: number): number[] {
  return number < 128 ? [number] : [128 + (number % 128), ...numberBytes(Math.floor(number / 128))];
}

function section(bytes: Uint8Array, options = {}): number[] {
  const stream = deflateSync(bytes, { level: 9, ...options });
  return [...numberBytes(stream.length), ...stream];
}

function keysText(keys: string[]): string {
  const lines = keys.map((key, index) => {
    let shared = 0;
    while (shared < Math.min(key.length, MOST_SHARED) && key[shared] === keys[index - 1]?.[shared]) shared++;
    return String.fromCharCode(NONE_SHARED + shared) + key.slice(shared);
  });
  return lines.join('\t');
}

/** A plain word stands for itself, which spares it its quotes. Any other key is JSON after a `=`. */
const keyText = (key: unknown): string =>
  typeof key === 'string' && /^[\w.-]+$/.test(key) ? key : `=${canonical(key)}`;

function keysIn(text: string): unknown[] {
  let last = '';
  return text.split('\t').map((line) => {
    last = last.slice(0, Math.min(line.charCodeAt(0) - NONE_SHARED, MOST_SHARED)) + line.slice(1);
    return last.startsWith('=') ? JSON.parse(last.slice(1)) : last;
  });
}

function columnOf(cells: unknown[]): { table?: unknown[]; numbers: number[] } {
  if (cells.every((cell) => cell === undefined || (Number.isSafeInteger(cell) && Number(cell) >= 0))) {
    return { numbers: cells.map((cell) => (cell === undefined ? 0 : Number(cell) + 1)) };
  }
  const texts = [...new Set(cells.filter((cell) => cell !== undefined).map(canonical))].sort();
  return {
    table: texts.map((text) => JSON.parse(text)),
    numbers: cells.map((cell) => texts.indexOf(canonical(cell)) + 1),
  };
}

/** The records of one kind must have one version. */
export function toColumns(records: readonly StoredRecord[]): Uint8Array {
  const body: number[][] = [];
  const header = [...new Set(records.map(({ kind }) => kind))].sort().map((name) => {
    const own = records.filter(({ kind }) => kind === name).sort((a, b) => (keyText(a.key) < keyText(b.key) ? -1 : 1));
    const rows = own.map(({ value }) => (isRecord(value) ? value : { [WHOLE]: value }));
    const fields = new Set(rows.flatMap((row) => Object.keys(row).filter((field) => row[field] !== undefined)));
    const columns = [...fields].sort().map((field) => {
      const { table, numbers } = columnOf(rows.map((row) => row[field]));
      body.push(section(Uint8Array.from(numbers.flatMap(numberBytes))));
      return table ? [field, table] : [field];
    });
    return [name, own[0]?.version, keysText(own.map(({ key }) => keyText(key))), columns];
  });
  return Uint8Array.from([section(new TextEncoder().encode(JSON.stringify(header)), { dictionary }), ...body].flat());
}

class Reader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  number(): number {
    for (let size = 0, number = 0; size < MOST_NUMBER_BYTES; size++) {
      const byte = this.bytes[this.at++];
      if (byte === undefined) break;
      number += (byte % 128) * 128 ** size;
      if (byte < 128) return number;
    }
    throw new Error('A number does not end');
  }

  /** Inflated into so many bytes at most. */
  section(most: number, options = {}): Uint8Array {
    const size = this.number();
    this.at += size;
    return inflateSync(this.bytes.subarray(this.at - size, this.at), { out: new Uint8Array(most), ...options });
  }
}

/** Throws if the bytes are not such records, or are over the limits. The records themselves are unchecked. */
export function fromColumns(bytes: Uint8Array): StoredRecord[] {
  const reader = new Reader(bytes);
  const header = v.parse(
    Header,
    JSON.parse(new TextDecoder().decode(reader.section(MOST_HEADER_BYTES, { dictionary }))),
  );
  let [count, characters] = [0, 0];
  return header.flatMap(([kind, version, text, columns]) => {
    const keys = keysIn(text);
    count += keys.length;
    if (count > MOST_RECORDS) throw new Error('Too many records');
    const cells = columns.map(([field, table]) => ({
      field,
      table,
      numbers: new Reader(reader.section(keys.length * MOST_NUMBER_BYTES)),
    }));
    return keys.map((key) => {
      const entries = cells.flatMap(({ field, table, numbers }): [string, unknown][] => {
        const index = numbers.number() - 1;
        return index < 0 ? [] : [[field, table ? table[index] : index]];
      });
      const row = Object.fromEntries(entries);
      characters += JSON.stringify(row).length;
      if (characters > MOST_CHARACTERS) throw new Error('Too much in the records');
      return { kind, key, version, value: WHOLE in row ? row[WHOLE] : row };
    });
  });
}
