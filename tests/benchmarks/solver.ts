/** The solver against a plain one, on one thread each. Run it with `scripts/benchmark solver [BASELINE.cpp]`. */
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { buildBaseline, ROOT } from './runs.ts';
import { openWorker } from './worker.ts';

const ROUNDS = 25;
const LEAST_RATIO = 500;
const LEAST_SHARE_IN_WORKER = 0.5;

interface Answer {
  shortest: number | null;
  openings: number;
  seconds: number;
}

const source = resolve(process.argv[2] ?? join(import.meta.dirname, 'solver-baseline.cpp'));
const riddles: { moves: number; board: string[] }[] = JSON.parse(
  readFileSync(join(dirname(source), 'riddles.json'), 'utf8'),
).levels;
const baseline = buildBaseline(source);

function solveNatively(level: string): Answer {
  const call = ['solve', '-', '--json', '--threads', '1'];
  return JSON.parse(spawnSync(join(ROOT, 'build/native/chainfall'), call, { input: level, encoding: 'utf8' }).stdout);
}

const worker = await openWorker<Answer>('solver-worker.ts');
const rows = [];
try {
  for (const riddle of riddles) {
    const level = JSON.stringify({ version: 3, ...riddle });
    const plain: Answer = JSON.parse(
      execFileSync(baseline, [String(riddle.moves), ...riddle.board], { encoding: 'utf8' }),
    );
    const native: Answer[] = [];
    const inWorker: Answer[] = [];
    while (native.length < ROUNDS) {
      native.push(solveNatively(level));
      inWorker.push(await worker.ask(level));
    }
    const { shortest, openings } = plain;
    if ([...native, ...inWorker].some((answer) => answer.shortest !== shortest || answer.openings !== openings)) {
      throw new Error(`The solvers disagree on ${riddle.board.join('/')}`);
    }
    const [seconds = 0, workerSeconds = 0] = [native, inWorker].map((runs) =>
      Math.min(...runs.map((run) => run.seconds)),
    );
    rows.push({
      shortest,
      openings,
      'baseline, s': plain.seconds,
      'native, ms': Number((1000 * seconds).toPrecision(3)),
      ratio: Math.round(plain.seconds / seconds),
      'share in a worker': Number((seconds / workerSeconds).toFixed(2)),
    });
  }
} finally {
  await worker.close();
}

const geometricMean = (values: number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
const ratio = geometricMean(rows.map((row) => row.ratio));
const share = geometricMean(rows.map((row) => row['share in a worker']));
console.log(`The solver, one thread, the best of ${ROUNDS} rounds. ${cpus()[0]?.model}, ${worker.browser}.`);
console.table(rows);
console.log(`Geometric means: ${Math.round(ratio)} times the baseline, and ${share.toFixed(2)} of that in a worker.`);
if (ratio < LEAST_RATIO || share < LEAST_SHARE_IN_WORKER) {
  console.error(`Missed: at least ${LEAST_RATIO} times, and ${LEAST_SHARE_IN_WORKER} of that.`);
  process.exitCode = 1;
}
