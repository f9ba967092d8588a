/** Attempts at levels: what the game records, a playtester sends, and the editor keeps beside a draft. */
import type { LevelJson } from '../engine/formats.ts';
import type { Attempt } from '../engine/sharing.ts';
import { type Format, isRecord } from './store.ts';

const KIND = 'chainfall-attempts';

export interface LevelAttempts {
  /** In the editor, the level's `playKey`. */
  key?: string;
  level: LevelJson;
  /** Oldest first. */
  attempts: Attempt[];
}

export interface AttemptsFile {
  version: 1;
  kind: typeof KIND;
  levels: LevelAttempts[];
}

export const attemptsFile = (levels: LevelAttempts[]): AttemptsFile => ({ version: 1, kind: KIND, levels });

/** Also true of one that is cut off. */
export const isAttemptsFile = (text: string): boolean => /"kind"\s*:\s*"chainfall-attempts"/.test(text);

const isAttempt = (value: unknown): boolean =>
  isRecord(value) && typeof value.id === 'string' && Array.isArray(value.moves);

const isLevelAttempts = (value: unknown): value is LevelAttempts =>
  isRecord(value) && isRecord(value.level) && Array.isArray(value.attempts) && value.attempts.every(isAttempt);

/** One level's record in the game. `time` is that of its latest move. */
export const attemptsFormat: Format<LevelAttempts & { time: number }> = {
  version: 1,
  read: ({ level, attempts, time }) => {
    const value = { level, attempts };
    return isLevelAttempts(value) ? { ...value, time: Number(time) || 0 } : undefined;
  },
};

/** The levels of a stored `AttemptsFile`: none if there is no file, and undefined if it is damaged or too new. */
export function levelsIn(file: unknown): LevelAttempts[] | undefined {
  if (file === undefined) return [];
  if (!isRecord(file) || file.version !== 1 || !Array.isArray(file.levels)) return undefined;
  return file.levels.every(isLevelAttempts) ? file.levels : undefined;
}

const gameOf = ({ seed, moves }: Attempt): string => `${seed} ${moves}`;

/**
 * Each attempt once, as far as it got. Two people may play one deal alike, so attempts are told apart by their ids. A
 * challenge's win has none, and is the same as any attempt with its deal and moves.
 */
export function mergeAttempts(own: readonly Attempt[], theirs: readonly Attempt[]): Attempt[] {
  const known = new Map<string, Attempt>();
  for (const { id, rules, seed, moves } of [...own, ...theirs]) {
    const attempt = { id, rules, seed, moves };
    const name = id ? `id ${id}` : gameOf(attempt);
    if (moves.length > (known.get(name)?.moves.length ?? 0)) known.set(name, attempt);
  }
  const named = new Set([...known.values()].filter(({ id }) => id).map(gameOf));
  return [...known.values()].filter((attempt) => attempt.id || !named.has(gameOf(attempt)));
}

/** How many of `after` are new, or have gone further. */
export function countNews(before: readonly Attempt[], after: readonly Attempt[]): number {
  const games = before.map(gameOf);
  return after.filter((attempt) => {
    const index = games.indexOf(gameOf(attempt));
    if (index >= 0) games.splice(index, 1);
    return index < 0;
  }).length;
}

/** For the editor's lists, which have an entry for each version of one level. */
export function mergeVersions(
  own: readonly LevelAttempts[],
  theirs: readonly LevelAttempts[],
): { levels: LevelAttempts[]; news: number } {
  const byKey = new Map(own.map((entry) => [entry.key, entry]));
  let news = 0;
  for (const { key, level, attempts } of theirs) {
    const before = byKey.get(key);
    const merged = mergeAttempts(before?.attempts ?? [], attempts);
    news += countNews(before?.attempts ?? [], merged);
    byKey.set(key, { key, level: before?.level ?? level, attempts: merged });
  }
  return { levels: [...byKey.values()], news };
}
