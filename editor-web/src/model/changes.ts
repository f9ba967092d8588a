/** A step of the designer's is a list of changes to records. Carrying it out yields the step that takes it back. */
import { drafts, editorPacks, isSame, type Kind, type StoredDraft, type StoredEditorPack } from '#game/store';
import { rebasedLevel, rebasedPack } from './rebase.ts';

/** With no `from` it adds the record, and with no `to` it removes it. */
interface ChangeOf<Of, Value> {
  of: Of;
  id: string;
  from?: Value;
  to?: Value;
}

export type Change = ChangeOf<'level', StoredDraft> | ChangeOf<'pack', StoredEditorPack>;

const timeless = (record: object | undefined): unknown => record && { ...record, time: 0 };

/** A record that another tab has added, removed or changed since keeps what that tab did. */
function write<Of, Value extends { time: number }>(
  kind: Kind<string, Value>,
  { of, id, from, to }: ChangeOf<Of, Value>,
  rebase: (from: Value, to: Value, onto: Value) => Value,
): ChangeOf<Of, Value> {
  const present = kind.get(id);
  const isUntouched = isSame(timeless(from), timeless(present));
  const next = isUntouched ? to : from && to && present ? rebase(from, to, present) : present;
  if (next !== present) void (next ? kind.put(id, { ...next, time: Date.now() }) : kind.remove(id));
  return { of, id, from: next, to: present };
}

export function carryOut(changes: Change[]): Change[] {
  const levels = changes.filter((each) => each.of === 'level').map((each) => write(drafts, each, rebasedLevel));
  // A pack stays for the sake of a level that does.
  const isInUse = ({ id, to }: Change): boolean => !to && drafts.entries().some(([, { pack }]) => pack === id);
  const packs = changes.filter((each) => each.of === 'pack').filter((each) => !isInUse(each));
  return [...levels, ...packs.map((each) => write(editorPacks, each, rebasedPack))];
}

/** One way back from two steps of a gesture, which changes one record. */
export const join = ([earlier]: Change[], [later]: Change[]): Change[] => [{ ...later, to: earlier?.to } as Change];
