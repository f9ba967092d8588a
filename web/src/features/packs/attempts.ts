/** Levels from packs and links have a designer to tell, so each attempt at one is kept until the player deletes it. */
import type { LevelJson } from '../../engine/formats.ts';
import type { Attempt } from '../../engine/sharing.ts';
import { digest } from '../../store/digest.ts';
import type { Version } from './attempt-list.ts';
import { attempts, type Pack, tester } from './records.ts';

const newId = (): string => [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** Takes the saved game after each move, so that an attempt is on record however it ends. `newHints` led to that move. */
function recordAttempt(of: string, pack: string | undefined, savedGame: string, newHints: number): void {
  const { level, rules, seed, moves }: Omit<Attempt, 'id'> & { level: LevelJson } = JSON.parse(savedGame);
  const key: [string, string] = [of, digest(JSON.stringify(level))];
  const record = attempts.get(key);
  const earlier = record?.attempts ?? [];
  const begun = earlier.findLast(
    (other) =>
      other.seed === seed && other.moves.length < moves.length && other.moves.every((move, at) => move === moves[at]),
  );
  const time = Math.max(Date.now(), (record?.time ?? 0) + 1);
  const hints = (begun?.hints ?? 0) + newHints || undefined;
  const attempt = { id: newId(), ...begun, rules, seed, moves, hints, time };
  const others = earlier.filter((other) => other !== begun);
  void attempts.put(key, { level, attempts: [...others, attempt], time, pack: pack ?? record?.pack });
}

/** Hears one level's games. A hint counts once, with the move that follows it. */
export async function recorder(of: string, pack?: string) {
  await attempts.load([of]);
  const positionOf = (save: string, movesBack = 0): string => {
    const { seed, moves } = JSON.parse(save);
    return `${seed} ${moves.slice(0, moves.length - movesBack)}`;
  };
  let hintedAt: string | undefined;
  return {
    onHint(save: string): void {
      hintedAt = positionOf(save);
    },
    onSave(save: string): void {
      const wasHinted = hintedAt === positionOf(save, 1);
      hintedAt = undefined;
      recordAttempt(of, pack, save, Number(wasHinted));
    },
  };
}

/** A pack, or one level that came by a link. */
export type InHand = Pick<Pack, 'levels'> & { id?: string };

/**
 * For each of its levels that was played, the versions, the latest last. Then those that an update took out of it. The
 * attempts must be loaded.
 */
export function attemptsAt({ id, levels }: InHand): Version[][] {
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

export const commentOn = (versions: Version[]): string =>
  versions.flatMap((version) => version.attempts).findLast(({ comment }) => comment)?.comment ?? '';

/** A level has one comment. It lies on the latest attempt, and so tells of the version that was played last. */
export function setComment(versions: Version[], text: string): void {
  for (const version of versions) {
    const key: [string, string] = [version.of ?? '', digest(JSON.stringify(version.level))];
    const record = attempts.get(key);
    if (!record) continue;
    const latest = version === versions.at(-1) ? record.attempts.at(-1) : undefined;
    const changed = record.attempts.map((attempt) => {
      const comment = (attempt === latest && text) || undefined;
      const commented = Math.max(Date.now(), (attempt.commented ?? 0) + 1);
      return comment === attempt.comment ? attempt : { ...attempt, comment, commented };
    });
    void attempts.put(key, { ...record, attempts: changed });
  }
}

export const testerName = (): string => tester.get(null)?.name ?? '';

export function setTesterName(name: string): void {
  void tester.put(null, { name, secret: tester.get(null)?.secret ?? newId() });
}

/** With who played them. The id differs from pack to pack, so designers cannot tell that they share a tester. */
export function signed({ id, levels }: InHand, versions: Version[]): Version[] {
  if (!tester.get(null)) setTesterName('');
  const by = {
    tester: digest(`${tester.get(null)?.secret} ${id ?? levels[0]?.key}`),
    name: testerName().trim() || undefined,
  };
  return versions.map((version) => ({
    ...version,
    attempts: version.attempts.map((attempt) => ({ ...attempt, ...by })),
  }));
}
