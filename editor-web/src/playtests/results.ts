/** What people's attempts come to. Nothing stored is trusted: every figure is from a replay. */
import { type AttemptsReading, attemptsFile, type PlayedLevel, readAttempts, type Version } from '#game/sharing';
import { remembered } from '../caches.ts';
import { core } from '../core.ts';
import type { Library } from '../model/library.ts';
import { keyOf } from './receive.ts';

const replayed = remembered((version: Version) => readAttempts(core(), attemptsFile(core(), [version])));

/** A level's, for each version that was played. */
export function attemptsAt(library: Library, id = library.openId): AttemptsReading {
  const all = (library.extrasOf(id).attempts ?? []).map(replayed);
  return { problems: all.flatMap(({ problems }) => problems), levels: all.flatMap(({ levels }) => levels) };
}

/** The rate is of the finished attempts, as the bots finish all of theirs. `goalFailures` counts losses by unmet goal. */
export function summaryOf({ level, attempts }: PlayedLevel) {
  const ending = (status: string) => attempts.filter((attempt) => attempt.status === status);
  const [wins, losses] = [ending('won'), ending('lost')];
  const lengths = wins.map(({ moves }) => moves.length).sort((a, b) => a - b);
  const finished = wins.length + losses.length;
  return {
    attempts: attempts.length,
    wins: wins.length,
    losses: losses.length,
    unfinished: attempts.length - finished,
    hinted: attempts.filter(({ hints }) => hints).length,
    winRate: finished > 0 ? wins.length / finished : undefined,
    movesToWin: lengths[Math.ceil(lengths.length / 2) - 1],
    goalFailures: level.goals.map((_, goal) => losses.filter((loss) => (loss.left[goal] ?? 0) > 0).length),
  };
}

/** The median length of a bot's wins, from its win rate at each move limit. */
export function movesToWin(curve: readonly number[], moves: number): number | undefined {
  const winRate = curve[moves - 1] ?? 0;
  return winRate > 0 ? curve.findIndex((rate) => rate >= winRate / 2) + 1 : undefined;
}

/** Of the level as it is now, if anybody has played that. */
export function presentSummary(library: Library, id = library.openId): ReturnType<typeof summaryOf> | undefined {
  const present = attemptsAt(library, id).levels.find(({ key }) => key === keyOf(library.draftOf(id)));
  return present && summaryOf(present);
}

/** Each person who has sent attempts at the open pack, with the furthest level among them. The furthest come first. */
export function testersOf(library: Library) {
  const testers = new Map<string, { name?: string; position: number; tries: number; hasWon: boolean }>();
  for (const [index, id] of library.ids.entries()) {
    for (const { tester, name, status } of attemptsAt(library, id).levels.flatMap(({ attempts }) => attempts)) {
      if (!tester) continue;
      const known = testers.get(tester);
      const { tries = 0, hasWon = false } = known?.position === index + 1 ? known : {};
      testers.set(tester, {
        name: name ?? known?.name,
        position: index + 1,
        tries: tries + 1,
        hasWon: hasWon || status === 'won',
      });
    }
  }
  return [...testers.values()].sort((a, b) => b.position - a.position);
}
