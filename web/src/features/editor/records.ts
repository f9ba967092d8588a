/** The editor's records. They are declared in the game, so that either page backs them up and restores them. */
import * as v from 'valibot';
import { digest } from '../../store/digest.ts';
import { recordKind } from '../../store/kind.ts';
import { canonical, isRecord, isSame, ranked, Time, Words } from '../../store/values.ts';
import { AttemptList, joinAttempts } from '../packs/attempt-list.ts';

/** The pack of the drafts that are in none. */
export const LOOSE = 'loose';

/** People's attempts at one version of a draft, which `key` names. */
const Playtest = v.object({ key: v.optional(v.string()), ...AttemptList.entries });
type Playtest = v.InferOutput<typeof Playtest>;

const Draft = v.object({
  text: v.string(),
  /** What was typed over it and is not yet JSON. */
  typed: v.optional(v.string()),
  pack: v.string(),
  /** Orders the drafts of a pack. */
  place: v.number(),
  /** The level's id in files and links. */
  levelId: v.optional(v.string()),
  /** Kept beside the level, and never exported. */
  extras: v.looseObject({ target: v.optional(v.number()), attempts: v.optional(v.array(Playtest)) }),
  /** Of its last change. */
  time: Time,
});

export type StoredDraft = v.InferOutput<typeof Draft>;

function joinPlaytests(ours: Playtest[], theirs: Playtest[]): Playtest[] {
  const byKey = new Map(theirs.map((each) => [each.key, each]));
  for (const each of ours) {
    byKey.set(each.key, { ...each, attempts: joinAttempts(each.attempts, byKey.get(each.key)?.attempts ?? []) });
  }
  return [...byKey.values()].sort((a, b) => (`${a.key}` < `${b.key}` ? -1 : 1));
}

/** All that a merge must choose between is here, so that a tie in time is settled the same way again. */
function recency({ time, text, typed = '', pack, place, extras, levelId = '' }: StoredDraft): (number | string)[] {
  return [time, text, typed, pack, place, extras.target ?? 0, levelId];
}

/** Of two different texts the later stays, and the other becomes a copy beside it. */
export const drafts = recordKind({
  name: 'draft',
  key: v.string(),
  schema: Draft,
  large: true,
  merge(a, b, { key, keep }) {
    const [later, earlier] = ranked(a, b, recency);
    if (later.text !== earlier.text || later.typed !== earlier.typed) {
      const id = `${key}-${digest(canonical([earlier.text, earlier.typed]))}`;
      keep(id, { ...earlier, levelId: `copy-${digest(id)}` });
      return later;
    }
    const playtests = joinPlaytests(later.extras.attempts ?? [], earlier.extras.attempts ?? []);
    const extras = { ...earlier.extras, ...later.extras, attempts: playtests.length > 0 ? playtests : undefined };
    return { ...later, levelId: later.levelId ?? earlier.levelId, extras };
  },
});

/** What the pack is published as. Each has a default. */
const Game = v.partial(
  v.object({
    title: v.string(),
    /** A PNG's data URL. */
    icon: v.string(),
    opening: Words,
    closing: Words,
    languages: v.array(v.string()),
  }),
);

export type GameSetup = v.InferOutput<typeof Game>;

export const Header = v.pipe(
  v.string(),
  v.check((header) => isRecord(JSON.parse(header))),
);

const EditorPack = v.object({
  /** The pack's JSON without its levels: name, theme, tip and unknown keys. */
  header: Header,
  /** The pack's id in files and links, if that is not its record's. */
  packId: v.optional(v.string()),
  game: v.optional(Game),
  /** With this it is no pack, but an earlier setup of that one, which a merge has put aside. */
  earlierOf: v.optional(v.string()),
  time: Time,
});

export type StoredEditorPack = v.InferOutput<typeof EditorPack>;

const holdsAll = (whole: object = {}, part: object = {}): boolean =>
  Object.entries(part).every(([name, value]) => value === undefined || isSame(Reflect.get(whole, name), value));

/** The later stays. If the other has a name, words or an icon that it lacks, the pack keeps that as an earlier setup. */
export const editorPacks = recordKind({
  name: 'editor pack',
  key: v.string(),
  schema: EditorPack,
  large: true,
  merge(a, b, { key, keep }) {
    const [later, earlier] = ranked(a, b, ({ time, header, packId = '' }) => [time, header, packId]);
    const merged = { ...later, packId: later.packId ?? earlier.packId, game: later.game ?? earlier.game };
    const { header, game, time } = earlier;
    if (!holdsAll(JSON.parse(merged.header), JSON.parse(header)) || !holdsAll(merged.game, game)) {
      keep(`${key}-earlier-${digest(canonical([header, game]))}`, { header, game, time, earlierOf: key });
    }
    return merged;
  },
});
