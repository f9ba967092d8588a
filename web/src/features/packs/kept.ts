/** The packs that the player has. A published game has its own, and no other. */
import { checksumId, levelKey, oneLine } from '../../engine/ids.ts';
import { ownGame } from '../../own-game.ts';
import { together } from '../../store/store.ts';
import { isSame } from '../../store/values.ts';
import { type Pack, packs, packVisits } from './records.ts';

export async function keptPack(id: string): Promise<Pack | undefined> {
  if (ownGame) return id === ownGame.id ? ownGame : undefined;
  await packs.load(id);
  const pack = packs.get(id);
  return pack && { ...pack, id };
}

/** The one played last comes first. */
export async function keptPacks(): Promise<Pack[]> {
  if (ownGame) return [ownGame];
  await packs.load();
  const all = packs.entries().map(([id, pack]) => ({ ...pack, id, time: packVisits.get(id) ?? 0 }));
  return all.sort((a, b) => b.time - a.time);
}

/** If storage refuses it, it still plays for as long as the page is open. */
export function keepPack(pack: Pack, replaced?: Pack): Pack {
  const { id, name, theme, tip, levels } = pack;
  void together(() => {
    if (replaced && replaced.id !== id) void packs.remove(replaced.id);
    void packs.put(id, { name, theme, tip, levels, time: Date.now() });
  });
  return pack;
}

/** How the levels of two editions stand to each other. */
export function changesBetween(before: Pack, after: Pack): { added: number; changed: number; removed: number } {
  const textsOf = ({ levels }: Pack) => new Map(levels.map(({ key, text }) => [key, text]));
  const [was, now] = [textsOf(before), textsOf(after)];
  const shared = [...now].filter(([key]) => was.has(key));
  const changed = shared.filter(([key, text]) => was.get(key) !== text).length;
  return { added: now.size - shared.length, changed, removed: was.size - shared.length };
}

/** The kept pack with its id; or, since that one may have come with none, one half of whose levels it has. */
export async function otherEditionOf(pack: Pack): Promise<Pack | undefined> {
  const keys = new Set(pack.levels.map(({ key }) => key));
  const isMostlyKept = (kept: Pack): boolean =>
    kept.levels.filter(({ key }) => keys.has(key)).length * 2 >= kept.levels.length;
  return (await keptPack(pack.id)) ?? (await keptPacks()).find(isMostlyKept);
}

export const playsTheSame = (a: Pack, b: Pack): boolean =>
  isSame([a.name, a.theme, a.tip, a.levels], [b.name, b.theme, b.tip, b.levels]);

/** A level that came by a link: the key of its result, and its place if a kept pack has it. */
export async function findLinked(level: string): Promise<{ key: string; pack?: Pack; number?: number }> {
  const text = oneLine(level);
  for (const pack of await keptPacks()) {
    const found = pack.levels.find((each) => each.text === text);
    if (found) return { key: found.key, pack, number: pack.levels.indexOf(found) + 1 };
  }
  return { key: levelKey(checksumId(text)) };
}
