import * as v from 'valibot';
import { digest } from '../../store/digest.ts';
import { recordKind } from '../../store/kind.ts';
import { canonical, ranked, Time, Words } from '../../store/values.ts';
import { AttemptList, joinAttempts } from './attempt-list.ts';

const StoredPack = v.object({
  name: Words,
  theme: v.optional(v.string()),
  tip: v.optional(Words),
  /** Each playable level: the key of its result, save and attempts, and its canonical JSON on one line. */
  levels: v.array(v.object({ key: v.string(), text: v.string() })),
  /** When this edition of it was kept. */
  time: Time,
});

export type Pack = Omit<v.InferOutput<typeof StoredPack>, 'time'> & { id: string };

/** The packs that the player has opened, by id. Results are kept by level, and outlive their pack. */
export const packs = recordKind({
  name: 'pack',
  key: v.string(),
  schema: StoredPack,
  large: true,
  // The edition that was opened later need not be the newer, so one with a level that it lacks stays beside it.
  merge(a, b, { key, keep }) {
    const [later, earlier] = ranked(a, b, ({ time }) => [time]);
    const texts = new Set(later.levels.map(({ text }) => text));
    if (earlier.levels.some(({ text }) => !texts.has(text)))
      keep(`${key}-${digest(canonical(earlier.levels))}`, earlier);
    return later;
  },
});

/** When each pack was last played. It only orders them. */
export const packVisits = recordKind({ name: 'pack visit', key: v.string(), schema: Time, scope: 'device' });

/** The player's attempts, kept to be sent to the designer: by the level's key, and the digest of its text. */
export const attempts = recordKind({
  name: 'attempts',
  key: v.tuple([v.string(), v.string()]),
  schema: v.object({ ...AttemptList.entries, time: Time, pack: v.optional(v.string()) }),
  large: true,
  merge(a, b) {
    const [later, earlier] = ranked(a, b, ({ time, pack = '', level }) => [time, JSON.stringify(level), pack]);
    return { ...later, pack: later.pack ?? earlier.pack, attempts: joinAttempts(a.attempts, b.attempts) };
  },
});

/** The name that the player last sent attempts under, and a secret from which each pack gets an id for them. */
export const tester = recordKind({
  name: 'tester',
  key: v.null(),
  schema: v.object({ name: v.string(), secret: v.string() }),
  scope: 'device',
});
