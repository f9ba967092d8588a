/** Chain's bots against a baseline program, one thread each. Run it with `scripts/benchmark chain`. */
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { buildBaseline, campaignOf, median, ROOT, type Run, runProgram, simulate, speedOf } from './runs.ts';
import { openWorker } from './worker.ts';

const ROUNDS = 5;
const GAMES = 20_000;
const LEAST_WIN_RATE = 0.44;

const baselineSource = join(import.meta.dirname, 'baseline.cpp');
const yardstick = join(import.meta.dirname, 'level.json');

/** Each level counts at the better of two runs, so that a hiccup of the machine does not choose it. */
function slowestLevel(): string {
  const levels = campaignOf(ROOT).map((file) => ({
    file,
    speed: Math.max(...[1, 2].map(() => speedOf(simulate(file, 'skilled', 2000)))),
  }));
  return levels.reduce((slowest, level) => (level.speed < slowest.speed ? level : slowest)).file;
}

const baselineProgram = buildBaseline(baselineSource);
const slowest = slowestLevel();
const worker = await openWorker<Run>('chain-worker.ts');

// Every round measures everything, so each ratio compares runs made within seconds of each other.
const rounds: Record<'baseline' | 'native' | 'slowest' | 'worker' | 'casual' | 'expert', Run>[] = [];
try {
  while (rounds.length < ROUNDS) {
    rounds.push({
      baseline: runProgram(baselineProgram, String(GAMES)),
      native: simulate(yardstick, 'skilled', GAMES),
      slowest: simulate(slowest, 'skilled', GAMES),
      worker: await worker.ask({ level: readFileSync(yardstick, 'utf8'), games: GAMES }),
      casual: simulate(yardstick, 'casual', GAMES / 4),
      expert: simulate(yardstick, 'expert', GAMES / 100),
    });
  }
} finally {
  await worker.close();
}

type Measure = keyof (typeof rounds)[number];

function row(measure: Measure, against: Measure, mustReach?: number): Record<string, string | number> {
  const ratio = median(rounds.map((round) => speedOf(round[measure]) / speedOf(round[against])));
  const winRate = median(rounds.map((round) => round[measure].winRate));
  const met = mustReach === undefined || ratio >= mustReach;
  if (!met) process.exitCode = 1;
  return {
    'moves a second': Math.round(median(rounds.map((round) => speedOf(round[measure])))),
    'win rate': `${(100 * winRate).toFixed(1)}%`,
    ratio: `${ratio.toPrecision(3)}x ${against}`,
    target: mustReach === undefined ? '' : `${mustReach.toPrecision(2)}x: ${met ? 'met' : 'MISSED'}`,
  };
}

console.log(`Chain, one thread, median of ${ROUNDS} rounds. ${cpus()[0]?.model}, ${worker.browser}.`);
console.table({
  baseline: row('baseline', 'baseline'),
  'skilled, native': row('native', 'baseline'),
  'skilled, browser worker': row('worker', 'baseline'),
  'the same, against native': row('worker', 'native', 1 / 2),
  [`skilled, slowest level (${basename(slowest, '.json')})`]: row('slowest', 'native', 1 / 3),
  'casual, native': row('casual', 'baseline'),
  'expert, native': row('expert', 'baseline'),
});
if (rounds.some(({ native, worker }) => Math.min(native.winRate, worker.winRate) < LEAST_WIN_RATE)) {
  console.error(`Missed: skilled wins at least ${100 * LEAST_WIN_RATE}% of its games.`);
  process.exitCode = 1;
}
