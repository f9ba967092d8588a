/** `transfer=<version>.<length>.<checksum>.<base64>`: a player's progress, in a link's fragment. */
import { digest } from '../../store/digest.ts';
import type { StoredRecord } from '../../store/disk.ts';
import { fromColumns, toColumns } from './columns.ts';

const VERSION = 1;
const MOST_LETTERS = 20_000;
/** A pasted message may have much around its link. */
const MOST_TEXT = 200_000;

export type Flaw = 'none' | 'cutOff' | 'damaged' | 'newer' | 'tooLarge';

/** Its letters have no `_`, which chat programs read as emphasis, and no `+`, which some turn into a space. */
export function writeTransfer(records: readonly StoredRecord[]): string {
  const bytes = Array.from(toColumns(records), (byte) => String.fromCharCode(byte)).join('');
  const letters = btoa(bytes).replaceAll('+', '-').replaceAll('=', '');
  return `transfer=${VERSION}.${letters.length}.${digest(letters)}.${letters}`;
}

/** Finds it in an address or a message, through percent-encoding, line breaks, quoting and whatever follows it. */
export function readTransfer(pasted: string): StoredRecord[] | Flaw {
  if (pasted.length > MOST_TEXT) return 'tooLarge';
  const text = pasted.replace(/%([0-7][0-9a-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  const [, after] = text.replace(/[^\w=./-]/g, '').split(/transfer=(?=\d|$)/);
  if (after === undefined) return 'none';
  const [version, length, checksum, rest] = after.split('.');
  if (Number(version) > VERSION) return 'newer';
  if (Number(length) > MOST_LETTERS) return 'tooLarge';
  if (rest === undefined || rest.length < Number(length)) return 'cutOff';
  const letters = rest.slice(0, Number(length));
  if (digest(letters) !== checksum) return 'damaged';
  try {
    return fromColumns(Uint8Array.from(atob(letters.replaceAll('-', '+')), (byte) => byte.charCodeAt(0)));
  } catch {
    return 'damaged';
  }
}
