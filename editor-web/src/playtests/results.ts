/** What people's attempts come to. Nothing stored is trusted: every figure is from a replay. */
import { type AttemptsReading, attemptsFile, type PlayedLevel, readAttempts } from '#game/sharing';
import { core } from '../core.ts';
import type { Library } from '../model/library.ts';

const readings = new WeakMap<object, AttemptsReading>();

/** The open level's, for each version that was played. */
export function attemptsAtOpenLevel(library: Library): AttemptsReading {
  const all = (library.extrasOf(library.openId).attempts ?? []).map((version) => {
    const reading = readings.get(version) ?? readAttempts(core(), attemptsFile(core(), [version]));
    readings.set(version, reading);
    return reading;
  });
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
