/** In releases 1.0 and 1.1 an editor's pack listed its drafts, and held what was kept beside each. */
import * as v from 'valibot';
import type { StoredRecord } from '../../store/disk.ts';
import { Header, LOOSE } from '../editor/records.ts';
import { AttemptList } from '../packs/attempt-list.ts';
import { type Old, type OldTexts, peek, type Rule, record } from './old-texts.ts';

const PACK_KEY = /^editor\.pack(?:\.(.+))?$/;

const Pack = v.object({
  order: v.array(v.string()),
  header: Header,
  extras: v.optional(v.record(v.string(), v.looseObject({})), {}),
});

const AttemptsFile = v.object({ version: v.literal(1), levels: v.array(v.looseObject(AttemptList.entries)) });

/** Release 1.0's one pack showed every draft. With no name and no keys of its own, it is the loose drafts. */
function onlyPackId({ order, header }: v.InferOutput<typeof Pack>): string {
  const { version, levels, name, ...unknownKeys } = JSON.parse(header);
  return !name && Object.keys(unknownKeys).length === 0 ? LOOSE : `${order[0] ?? 0}-pack`;
}

/** Attempts that cannot be read stay with their draft, under a name that nothing uses. */
function extrasOf({ attempts, ...others }: Old = {}): Old {
  if (!v.is(AttemptsFile, attempts)) return { ...others, unreadAttempts: attempts };
  const inOrder = (version: Old): Old[] => version.attempts.map((each: Old, time: number) => ({ ...each, time }));
  return { ...others, attempts: attempts.levels.map((version) => ({ ...version, attempts: inOrder(version) })) };
}

export function editorRules(texts: OldTexts, time: number): Rule[] {
  const keys = [...texts.keys()].sort();
  const packs = keys.flatMap((key) => {
    const pack = PACK_KEY.test(key) && peek(texts, key, Pack);
    const id = PACK_KEY.exec(key)?.[1];
    return pack ? { ...pack, id: id ?? onlyPackId(pack), isOnly: id === undefined } : [];
  });
  // A draft that two packs list belongs to the first, and the loose drafts come last.
  packs.sort((a, b) => Number(a.isOnly) - Number(b.isOnly) || Number(a.id === LOOSE) - Number(b.id === LOOSE));
  const draft = ({ text, typed }: Old, id: string): StoredRecord => {
    const home = packs.find(({ order, isOnly }) => isOnly || order.includes(id));
    const order = (home ?? packs.find((pack) => pack.id === LOOSE))?.order ?? [];
    const place = order.includes(id) ? order.indexOf(id) : order.length + keys.indexOf(`draft.${id}`);
    const extras = extrasOf(home?.extras[id]);
    return record('draft', id, { text, typed, pack: home?.id ?? LOOSE, place, extras, time });
  };
  const editorPack = (old: Old, named: string): StoredRecord => {
    const pack = v.parse(Pack, old);
    const id = named || onlyPackId(pack);
    return record('editor pack', id, { header: id === LOOSE ? '{}' : pack.header, time });
  };
  return [
    [/^draft\.(.+)$/, draft],
    [PACK_KEY, editorPack],
  ];
}
