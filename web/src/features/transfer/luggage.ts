/** What goes to another device, and what of it is news there. */
import type { StoredRecord } from '../../store/disk.ts';
import { type AnyKind, kinds, type Room } from '../../store/kind.ts';
import { isSame } from '../../store/values.ts';
import { writeTransfer } from './link.ts';

/** Discord takes 2,000 characters, and a QR code of many more cannot be read from a phone. */
const LONGEST_LINK = 1900;

export interface Luggage {
  /** Undefined if there is nothing to carry. */
  link?: string;
  /** They go, but with less than they would have room for in a link without end. */
  trimmed: AnyKind[];
  /** They have records, and none of those goes. */
  left: AnyKind[];
}

function travelling(kind: AnyKind, room: Room): StoredRecord[] {
  return kind.entries().flatMap(([key, whole]) => {
    const value = kind.declared.travel?.(whole, room, key);
    return value === undefined ? [] : { kind: kind.declared.name, key, version: kind.version, value };
  });
}

const loadTravellers = (): Promise<unknown> =>
  Promise.all([...kinds.values()].map((kind) => kind.declared.travel && kind.load()));

/** What must go always does, however long the link gets. Then each kind gets more room, the cheapest first, while it fits. */
export async function packLuggage(address: string): Promise<Luggage> {
  await loadTravellers();
  const travellers = [...kinds.values()].filter(({ declared }) => declared.travel);
  const packed = new Map(travellers.map((kind) => [kind, travelling(kind, 0)]));
  const linkOf = (all: typeof packed): string => `${address}#${writeTransfer([...all.values()].flat())}`;
  for (const room of [1, 2] as const) {
    const wishes = travellers.flatMap((kind) => {
      const records = travelling(kind, room);
      if (isSame(records, packed.get(kind))) return [];
      return { kind, records, cost: linkOf(new Map(packed).set(kind, records)).length };
    });
    for (const { kind, records } of wishes.sort((a, b) => a.cost - b.cost)) {
      if (linkOf(new Map(packed).set(kind, records)).length <= LONGEST_LINK) packed.set(kind, records);
    }
  }
  const going = travellers.filter((kind) => packed.get(kind)?.length);
  const staying = [...kinds.values()].filter((kind) => !going.includes(kind));
  const counts = await Promise.all(staying.map((kind) => kind.count()));
  return {
    link: going.length > 0 ? linkOf(packed) : undefined,
    trimmed: going.filter((kind) => !isSame(packed.get(kind), travelling(kind, 2))),
    left: staying.filter((_, index) => counts[index]),
  };
}

export interface Arrival {
  /** Those that would change something here. */
  records: StoredRecord[];
  /** Of a kind or a version that this build does not know, or damaged. The other device still has them. */
  unread: number;
}

/** Changes nothing. A link may bring only the kinds that travel. */
export async function unpackLuggage(records: readonly StoredRecord[]): Promise<Arrival> {
  await loadTravellers();
  const arrival: Arrival = { records: [], unread: 0 };
  for (const record of records) {
    const kind = kinds.get(record.kind);
    const theirs = kind?.declared.travel && kind.read(record);
    if (!kind || typeof theirs !== 'object') {
      arrival.unread++;
      continue;
    }
    const { key, value } = theirs;
    const ours = kind.get(key);
    if (ours !== undefined && isSame(ours, kind.declared.merge?.(ours, value, { key, keep() {} }) ?? ours)) continue;
    arrival.records.push(record);
  }
  return arrival;
}
