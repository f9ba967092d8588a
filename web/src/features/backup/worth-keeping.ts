import { ownGame } from '../../own-game.ts';
import { allAttempts, isFinished } from '../../storage/daily-records.ts';
import { endlessRun } from '../../storage/endless-records.ts';
import { bestResult, PROGRESS_PREFIX } from '../../storage/progress.ts';
import { latestKeys } from '../../storage/store.ts';

const RESULTS_WORTH_KEEPING = 3;
/** In a game without stars: about what a 512 tile takes in 2048. */
const SCORE_WORTH_KEEPING = 4000;

/** Whether the player would miss what is stored. A lost daily level counts, since it is part of a streak. */
export function isWorthKeeping(): boolean {
  const results = latestKeys(PROGRESS_PREFIX).flatMap((key) => bestResult(key.slice(PROGRESS_PREFIX.length)) ?? []);
  const wins = results.filter(({ stars }) => stars > 0).length + (endlessRun()?.won ?? 0);
  const days = [...allAttempts().values()].filter(isFinished).length;
  return (
    wins + days >= Math.min(RESULTS_WORTH_KEEPING, ownGame?.levels.length ?? Number.POSITIVE_INFINITY) ||
    results.some(({ stars, score }) => stars === 0 && score >= SCORE_WORTH_KEEPING)
  );
}
