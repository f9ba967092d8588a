/** Chain's bots against a baseline program, one thread each. Run it with `scripts/benchmark chain`. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import playwrightConfig from '../../playwright.config.ts';
import { campaignOf, median, ROOT, type Run, runProgram, simulate, speedOf } from './runs.ts';

const ROUNDS = 5;
const GAMES = 20_000;
const LEAST_WIN_RATE = 0.44;

const baselineSource = join(import.meta.dirname, 'baseline.cpp');
const yardstick = join(import.meta.dirname, 'level.json');

function buildBaseline(): string {
  const program = join(ROOT, 'build/benchmarks/baseline');
  mkdirSync(dirname(program), { recursive: true });
  execFileSync('c++', ['-O2', '-std=c++20', baselineSource, '-o', program], { stdio: 'inherit' });
  return program;
}

/** Each level counts at the better of two runs, so that a hiccup of the machine does not choose it. */
function slowestLevel(): string {
  const levels = campaignOf(ROOT).map((file) => ({
    file,
    speed: Math.max(...[1, 2].map(() => speedOf(simulate(file, 'skilled', 2000)))),
  }));
  return levels.reduce((slowest, level) => (level.speed < slowest.speed ? level : slowest)).file;
}

async function openWorker(): Promise<{ browser: string; run(): Promise<Run>; close(): Promise<void> }> {
  const server = await createServer({
    root: ROOT,
    configFile: false,
    cacheDir: 'build/benchmarks/vite',
    resolve: { alias: { '#wasm': join(ROOT, 'build/wasm') } },
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null, hmr: false },
  });
  await server.listen();
  const browser = await chromium.launch(playwrightConfig.use?.launchOptions);
  const page = await browser.newPage();
  // Any document of the server's origin may start the worker.
  await page.goto(`${server.resolvedUrls?.local[0]}package.json`);
  const worker = await page.evaluateHandle(() => new Worker('/tests/benchmarks/chain-worker.ts', { type: 'module' }));
  const batch = { level: readFileSync(yardstick, 'utf8'), games: GAMES };
  return {
    browser: `Chromium ${browser.version()}`,
    run: () =>
      worker.evaluate(
        (running, message) =>
          new Promise<Run>((done, fail) => {
            running.addEventListener('message', ({ data }) => done(data), { once: true });
            running.addEventListener('error', () => fail(new Error('The worker failed')), { once: true });
            running.postMessage(message);
          }),
        batch,
      ),
    close: async () => {
      await browser.close();
      await server.close();
    },
  };
}

const baselineProgram = buildBaseline();
const slowest = slowestLevel();
const worker = await openWorker();

// Every round measures everything, so each ratio compares runs made within seconds of each other.
const rounds: Record<'baseline' | 'native' | 'slowest' | 'worker' | 'casual' | 'expert', Run>[] = [];
try {
  while (rounds.length < ROUNDS) {
    rounds.push({
      baseline: runProgram(baselineProgram, String(GAMES)),
      native: simulate(yardstick, 'skilled', GAMES),
      slowest: simulate(slowest, 'skilled', GAMES),
      worker: await worker.run(),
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
