/** What people's attempts come to. Nothing stored is trusted: every figure is from a replay. */
import {
  type AttemptsReading,
  attemptsFile,
  type PlayedLevel,
  readAttempts,
  type VerifiedAttempt,
} from '#game/sharing';
import { core } from '../core.ts';
import type { Library } from '../model/library.ts';

let last: { text: string; stored: unknown; reading: AttemptsReading } | undefined;

/** The open level's, for each version that was played. */
export function attemptsAtOpenLevel(library: Library): AttemptsReading {
  const stored = library.extrasOf(library.openId).attempts;
  if (!stored?.length) return { problems: [], levels: [] };
  if (last?.stored === stored) return last.reading;
  const text = JSON.stringify(attemptsFile(stored));
  last = { text, stored, reading: last?.text === text ? last.reading : readAttempts(core(), text) };
  return last.reading;
}

export interface PeopleSummary {
  attempts: number;
  wins: number;
  losses: number;
  unfinished: number;
  /** Of the finished attempts, as the bots finish all of theirs. */
  winRate: number | undefined;
  /** The median. */
  movesToWin: number | undefined;
  /** By goal: the losses that left it unmet. */
  goalFailures: number[];
}

export function summaryOf({ level, attempts }: PlayedLevel): PeopleSummary {
  const ending = (status: string): VerifiedAttempt[] => attempts.filter((attempt) => attempt.status === status);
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
