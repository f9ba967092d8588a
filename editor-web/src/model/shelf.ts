/** The stored levels and packs at one moment, and the changes that can be made to them. */
import { checksumId } from '#game/engine';
import { drafts, editorPacks, LOOSE, type StoredDraft, type StoredEditorPack } from '#game/store';
import type { Change } from './changes.ts';
import { type Draft, inspect } from './draft.ts';

export interface Pack extends StoredEditorPack {
  id: string;
  /** Its levels' ids. */
  order: readonly string[];
}

/** A level that comes from a file or a link may bring the id that its players know it by. */
export type Newcomer = Draft & Partial<Pick<StoredDraft, 'levelId' | 'extras'>>;

const EMPTY_PACK: StoredEditorPack = { header: '{}', time: 0 };

let lastIdTime = 0;

/** Sorts by age, also within a millisecond. Not `randomUUID`, which a page on plain HTTP lacks. */
export function newId(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  lastIdTime = Math.max(Date.now(), lastIdTime + 1);
  return lastIdTime.toString(36) + random.toString(36).padStart(7, '0');
}

/** A draft of releases 1.0 and 1.1 has none, and its players' stars are kept under its checksum. */
export const lastingId = (level: StoredDraft): string => level.levelId ?? checksumId(inspect(level).text);

export class Shelf {
  readonly levels = new Map(
    drafts.entries().sort(([a, one], [b, other]) => one.place - other.place || (a < b ? -1 : 1)),
  );
  private readonly headers = new Map(editorPacks.entries().sort(([a], [b]) => (a < b ? -1 : 1)));
  readonly loose = this.packWith(LOOSE);
  /** The loose drafts, then the packs by age. Each level is in exactly one. */
  readonly packs = [this.loose, ...this.packsWhere(({ id, earlierOf }) => id !== LOOSE && !earlierOf)];

  /** By its own id, or that of one of its levels. */
  packOf(id: string): Pack | undefined {
    return this.packs.find((pack) => pack.id === id || pack.order.includes(id));
  }

  /** The names, words and icons that a pack had before a merge chose its present ones. */
  earlierSetups(pack: string): Pack[] {
    return this.packsWhere(({ earlierOf }) => earlierOf === pack);
  }

  /** The earlier setup and the pack's own change places. */
  takeBack(pack: Pack, { id, header, game = pack.game }: Pack): Change[] {
    const putAside = this.changePack(newId(), { header: pack.header, game: pack.game, earlierOf: pack.id });
    return [this.changePack(pack.id, { header, game }), putAside, ...this.remove([id])];
  }

  changeLevel(id: string, change: Partial<StoredDraft>): Change {
    const from = this.levels.get(id);
    const pack = change.pack ?? from?.pack ?? LOOSE;
    const isSettled = from?.levelId !== undefined && pack === from.pack;
    const levelId = isSettled ? from.levelId : from && claim(lastingId(from), this.idsIn(pack, id));
    return { of: 'level', id, from, to: from && { ...from, levelId, ...change } };
  }

  changeExtras(id: string, change: StoredDraft['extras']): Change {
    return this.changeLevel(id, { extras: { ...this.levels.get(id)?.extras, ...change } });
  }

  changePack(id: string, change: Partial<StoredEditorPack>): Change {
    const from = this.headers.get(id);
    return { of: 'pack', id, from, to: { ...EMPTY_PACK, ...from, ...change } };
  }

  /** From `index` on in a pack, or last. Each gets a new record id, unless it brings one. */
  add(newcomers: (Newcomer & { id?: string })[], pack: string, index = Infinity): Change[] {
    const taken = this.idsIn(pack);
    const { placeAt, pushes } = this.makeRoom(this.packOf(pack)?.order ?? [], index, newcomers.length);
    const added = newcomers.map(({ id = newId(), text, typed, levelId, extras = {} }, at): Change => {
      const to = { text, typed, pack, place: placeAt(at), levelId: claim(levelId, taken), extras, time: 0 };
      return { of: 'level', id, to };
    });
    return [...added, ...pushes];
  }

  move(ids: readonly string[], pack: string, index = Infinity): Change[] {
    const others = this.packOf(pack)?.order.filter((id) => !ids.includes(id)) ?? [];
    const { placeAt, pushes } = this.makeRoom(others, index, ids.length);
    return [...ids.map((id, at) => this.changeLevel(id, { pack, place: placeAt(at) })), ...pushes];
  }

  /** Those of these levels and packs that are here, with their earlier setups. The loose drafts can only be emptied. */
  remove(ids: readonly string[]): Change[] {
    const going = new Set(ids.filter((id) => id !== LOOSE));
    const isGoing = ({ of, id, from }: Change) => going.has(id) || (of === 'pack' && going.has(from?.earlierOf ?? id));
    return this.removals().filter(isGoing);
  }

  /** Changes that write every record again. */
  everything(): Change[] {
    return this.removals().map((each) => ({ ...each, to: { ...each.from } }) as Change);
  }

  private removals(): Change[] {
    return [
      ...[...this.levels].map(([id, from]): Change => ({ of: 'level', id, from })),
      ...[...this.headers].map(([id, from]): Change => ({ of: 'pack', id, from })),
    ];
  }

  private packsWhere(isWanted: (pack: Pack) => boolean): Pack[] {
    return [...this.headers.keys()].map((id) => this.packWith(id)).filter(isWanted);
  }

  private packWith(id: string): Pack {
    const homeOf = ({ pack }: StoredDraft): string => (this.headers.has(pack) ? pack : LOOSE);
    const order = [...this.levels].flatMap(([each, level]) => (homeOf(level) === id ? each : []));
    return { ...EMPTY_PACK, ...this.headers.get(id), id, order };
  }

  private idsIn(pack: string, except?: string): Set<string> {
    const others = [...this.levels].filter(([id, level]) => level.pack === pack && id !== except);
    return new Set(others.map(([, level]) => lastingId(level)));
  }

  /** Places lie between the neighbours', so that no other record changes unless the gap is used up. */
  private makeRoom(order: readonly string[], index: number, count: number) {
    const places = order.map((id) => this.levels.get(id)?.place ?? 0);
    const before = places.slice(0, index).at(-1) ?? (places[0] ?? 0) - 1;
    const gap = ((places[index] ?? Infinity) - before) / (count + 1);
    const isTight = gap < 1e-6;
    const placeAt = (at: number): number => before + (isTight ? 1 : Math.min(gap, 1)) * (at + 1);
    const pushed = isTight ? order.slice(index) : [];
    return { placeAt, pushes: pushed.map((id, at) => this.changeLevel(id, { place: placeAt(count + at) })) };
  }
}

/** No two levels of a pack share an id, or they would share their stars. */
function claim(wanted: string | undefined, taken: Set<string>): string {
  const id = wanted === undefined || taken.has(wanted) ? newId() : wanted;
  taken.add(id);
  return id;
}
