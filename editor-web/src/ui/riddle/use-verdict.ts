import { solveShared, type Verdict } from '#game';
import { RANK } from '../../jobs/scheduler.ts';
import { type StudyState, useWork } from '../../jobs/use-study.ts';
import { WORKER_COUNT, workers } from '../../jobs/workers.ts';
import type { Inspection } from '../../model/draft.ts';

/** The search goes past a lower limit, so that it can tell how many moves a riddle would need. */
const FEWEST_MOVES_SEARCHED = 10;

export const withMoves = (level: string, moves: number): string => JSON.stringify({ ...JSON.parse(level), moves });

/** All the workers share the search. Until it ends, what is found says only how many moves are too few. */
export function useVerdict(
  { playable, isRiddle, rules, fields }: Inspection,
  effort: number | undefined,
  isStopped: boolean,
): StudyState<Verdict> | undefined {
  const moves = Math.max(Number(fields.moves), FEWEST_MOVES_SEARCHED);
  const search = { level: withMoves(rules, moves), effort };
  const nothingYet = { proved: false, moves, shortest: null, openings: 0, wins: [], effort: 0 };
  return useWork(playable && isRiddle ? JSON.stringify(search) : undefined, isStopped, (signal, report) =>
    solveShared(search, WORKER_COUNT, (share) =>
      workers.run('solveRiddle', share, {
        signal,
        rank: RANK.study,
        onProgress: ({ depth, progress }) =>
          report({ progress: (depth - 1 + progress) / (moves + 1), found: { ...nothingYet, noWinWithin: depth - 1 } }),
      }),
    ),
  );
}
