/** Attempts at one version of a level, as the game and the editor keep them. */
import * as v from 'valibot';
import type { Engine } from '../../engine/engine.ts';
import { type LevelJson, packMoves } from '../../engine/formats.ts';
import { byRank, Count, furthest, isRecord, Time } from '../../store/values.ts';

const Attempt = v.object({
  /** Stays the same as the game goes on. Empty for a challenge's win. */
  id: v.string(),
  rules: Count,
  seed: Count,
  moves: v.array(v.string()),
  hints: v.optional(Count),
  /** The player's, on the level. */
  comment: v.optional(v.string()),
  /** When the comment was last written or removed. */
  commented: v.optional(Time),
  /** Who sent it. The game adds these as it goes out. */
  tester: v.optional(v.string()),
  name: v.optional(v.string()),
  /** Orders them. Of two copies that got as far, the later holds. */
  time: v.optional(Time),
});

export type KeptAttempt = v.InferOutput<typeof Attempt>;

export const AttemptList = v.object({ level: v.custom<LevelJson>(isRecord), attempts: v.array(Attempt) });

/** Two people may play one deal alike, so ids tell attempts apart. One with no id is any with its deal and moves. */
export const covers = (longer: KeptAttempt, { id, seed, moves }: KeptAttempt): boolean =>
  longer.seed === seed && (!id || longer.id === id) && moves.every((move, index) => move === longer.moves[index]);

const byProgress = byRank<KeptAttempt>(({ moves, id, time = 0 }) => [moves.length, id, time]);
/** A comment that came in a file, or from an earlier build, has only its attempt's time. */
const byComment = byRank<KeptAttempt>(({ commented = 0, comment = '', time = 0 }) => [
  commented,
  !!comment,
  time,
  comment,
]);

/** Each attempt once, as far as it got, with what any copy knows of its comment and hints. The oldest is first. */
export function joinAttempts(ours: readonly KeptAttempt[], theirs: readonly KeptAttempt[]): KeptAttempt[] {
  const all = [...ours, ...theirs].sort(byProgress);
  const joined = furthest(all, covers).map((attempt) => {
    const copies = all.filter((other) => covers(attempt, other));
    const [{ comment, commented } = attempt] = copies.sort(byComment);
    const most = (figure: 'hints' | 'time') => Math.max(...copies.map((copy) => copy[figure] ?? 0)) || attempt[figure];
    return { ...attempt, hints: most('hints'), time: most('time'), comment, commented };
  });
  return joined.sort(byRank(({ time = 0 }) => [-time]));
}

/** `of` is the key of the level that this is a version of. */
export type Version = v.InferOutput<typeof AttemptList> & { of?: string };

/** As a playtester sends it, and the engine replays it. */
export function attemptsFile(engine: Engine, versions: Version[]): string {
  const levels = versions.map(({ of, level, attempts }) => ({
    of,
    level,
    attempts: attempts.map(({ time, commented, ...attempt }) => ({
      ...attempt,
      moves: packMoves(engine, attempt.moves),
    })),
  }));
  return `${JSON.stringify({ version: 2, kind: 'chainfall-attempts', levels })}\n`;
}
