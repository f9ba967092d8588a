/** The 2048 bot's strength and speed, on one thread. Run it with `scripts/benchmark 2048`. */
import { execFileSync, spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { startModule } from '../../scripts/lib/modules.ts';
import { bestMove, type Twenty48State } from '../../web/src/engine/twenty48.ts';

interface Run {
  iterations: number;
  movesPerSecond: number;
  made2048: number;
  made4096: number;
}

const build = resolve(import.meta.dirname, '../../build/native');
const output = (program: string, ...options: string[]): string =>
  execFileSync(join(build, program), options, { encoding: 'utf8' });

function measureNative(): [bot: Run, random: Run] {
  const built = spawnSync('cmake', ['--build', build, '--target', 'twenty48_benchmark'], { encoding: 'utf8' });
  if (built.status !== 0) {
    console.error(built.stdout, built.stderr);
    console.error('error: the benchmark needs Google Benchmark (libbenchmark-dev) and a build with tests.');
    process.exit(1);
  }
  return JSON.parse(output('tests/twenty48/twenty48_benchmark', '--benchmark_format=json')).benchmarks;
}

/** Milliseconds for each position of one of the bot's games. */
async function measureWasm(): Promise<number[]> {
  const core = await startModule('core');
  const lines = output('chainfall', '2048', '--seed', '1', '--bot', '2000').trim().split('\n');
  return lines.map((line) => {
    const { board }: Twenty48State = JSON.parse(line);
    const start = performance.now();
    bestMove(core, board);
    return performance.now() - start;
  });
}

function against(made: number, games: number, leastPercent: number): string {
  const met = made * 100 >= leastPercent * games;
  if (!met) process.exitCode = 1;
  return `${made} of ${games} (${leastPercent}% needed: ${met ? 'met' : 'MISSED'})`;
}

console.log(`2048, one thread. ${cpus()[0]?.model}. The bot's games take a few minutes.`);
const [bot, random] = measureNative();
const [first = Number.NaN, ...later] = await measureWasm();
const milliseconds = (value: number): string => `${value.toFixed(2)} ms`;
console.table({
  'Games that make 2048': against(bot.made2048, bot.iterations, 95),
  'Games that make 4096': against(bot.made4096, bot.iterations, 70),
  'Time a move, native': milliseconds(1000 / bot.movesPerSecond),
  'Time a move, WebAssembly': milliseconds(later.reduce((sum, time) => sum + time) / later.length),
  'First move, WebAssembly': milliseconds(first),
  'Random play, moves a second': Math.round(random.movesPerSecond).toLocaleString('en'),
});
