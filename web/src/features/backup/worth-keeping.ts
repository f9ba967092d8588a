import { ownGame } from '../../own-game.ts';
import { results } from '../chain/records.ts';
import { allAttempts, isFinished } from '../daily/records.ts';
import { endlessRun } from '../endless/records.ts';
import { bestScore } from '../twenty48/records.ts';

const RESULTS_WORTH_KEEPING = 3;
/** About what a 512 tile takes in 2048. */
const SCORE_WORTH_KEEPING = 4000;

/** Whether the player would miss what is stored. A lost daily level counts, since it is part of a streak. */
export function isWorthKeeping(): boolean {
  const wins = results.entries().filter(([, { stars }]) => stars > 0).length + (endlessRun()?.won ?? 0);
  const days = [...allAttempts().values()].filter(isFinished).length;
  return (
    wins + days >= Math.min(RESULTS_WORTH_KEEPING, ownGame?.levels.length ?? Number.POSITIVE_INFINITY) ||
    bestScore() >= SCORE_WORTH_KEEPING
  );
}
