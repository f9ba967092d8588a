/** Levels from packs and links have a designer to tell, so each attempt at one is kept until the player deletes it. */
import type { LevelJson } from '../../engine/formats.ts';
import type { Attempt } from '../../engine/sharing.ts';
import { digest } from '../../store/digest.ts';
import type { Version } from './attempt-list.ts';
import { attempts, type Pack } from './records.ts';

const newId = (): string => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** Takes the saved game after each move, so that an attempt is on record however it ends. */
export async function recordAttempt(of: string, pack: string | undefined, savedGame: string): Promise<void> {
  const { level, rules, seed, moves }: Omit<Attempt, 'id'> & { level: LevelJson } = JSON.parse(savedGame);
  const key: [string, string] = [of, digest(JSON.stringify(level))];
  await attempts.load(key);
  const record = attempts.get(key);
  const earlier = record?.attempts ?? [];
  const begun = earlier.findLast(
    (other) =>
      other.seed === seed && other.moves.length < moves.length && other.moves.every((move, at) => move === moves[at]),
  );
  const time = Math.max(Date.now(), (record?.time ?? 0) + 1);
  const attempt = { id: begun?.id ?? newId(), rules, seed, moves, time };
  const others = earlier.filter((other) => other !== begun);
  await attempts.put(key, { level, attempts: [...others, attempt], time, pack: pack ?? record?.pack });
}

/** A pack, or one level that came by a link. */
export type InHand = Pick<Pack, 'levels'> & { id?: string };

/** For each of its levels that was played, the versions, the latest last. Then those that an update took out of it. */
export async function attemptsAt({ id, levels }: InHand): Promise<Version[][]> {
  await attempts.load();
  const present = new Map(levels.map(({ key, text }) => [key, digest(text)]));
  // Two designers may have begun from one level, and so share its key. Neither gets what the other made of it.
  const own = attempts
    .entries()
    .filter(
      ([[of, version], { pack }]) =>
        (id && pack === id) || (present.has(of) && (version === present.get(of) || of === `custom.${version}`)),
    )
    .map(([[of], record]) => ({ ...record, of }))
    .sort((a, b) => a.time - b.time);
  return [...new Set([...present.keys(), ...own.map(({ of }) => of)])]
    .map((key) => own.filter(({ of }) => of === key))
    .filter((versions) => versions.length > 0);
}
