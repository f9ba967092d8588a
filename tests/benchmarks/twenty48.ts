/** The 2048 bot's strength and speed, on one thread. Run it with `scripts/benchmark 2048`. */
import { execFileSync, spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { startCoach } from '../../scripts/lib/modules.ts';
import { type Twenty48State, weighMoves } from '../../web/src/engine/twenty48.ts';

interface Run {
  iterations: number;
  movesPerSecond: number;
  secondsPerMove: number;
  made2048: number;
  made4096: number;
  made8192: number;
  made16384: number;
}

const build = resolve(import.meta.dirname, '../../build/native');
const output = (program: string, ...options: string[]): string =>
  execFileSync(join(build, program), options, { encoding: 'utf8', maxBuffer: 1 << 24 });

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
  const core = await startCoach();
  const lines = output('chainfall', '2048', '--seed', '1', '--bot', '7000').trim().split('\n');
  return lines.map((line) => {
    const { board }: Twenty48State = JSON.parse(line);
    const start = performance.now();
    weighMoves(core, board);
    return performance.now() - start;
  });
}

function judged(figure: string, target: string, met: boolean): string {
  if (!met) process.exitCode = 1;
  return `${figure} (${target}: ${met ? 'met' : 'MISSED'})`;
}

const against = (made: number, games: number, leastPercent: number): string =>
  judged(`${made} of ${games}`, `${leastPercent}% needed`, made * 100 >= leastPercent * games);

console.log(`2048, one thread. ${cpus()[0]?.model}. The bot's games take about ten minutes.`);
const [bot, random] = measureNative();
const times = await measureWasm();
const ratio = bot.secondsPerMove * random.movesPerSecond;
const milliseconds = (value: number): string => `${value.toFixed(2)} ms`;
console.table({
  'Games that make 2048': against(bot.made2048, bot.iterations, 95),
  'Games that make 4096': against(bot.made4096, bot.iterations, 70),
  'Games that make 8192': against(bot.made8192, bot.iterations, 94),
  'Games that make 16384': against(bot.made16384, bot.iterations, 65),
  'CPU time a move, native': milliseconds(1000 * bot.secondsPerMove),
  'The same, in random moves': judged(ratio.toFixed(0), 'at most 2500', ratio <= 2500),
  'Time a move, WebAssembly': milliseconds(times.reduce((sum, time) => sum + time) / times.length),
  'Slowest move, WebAssembly': milliseconds(Math.max(...times)),
  'Random play, moves a second': Math.round(random.movesPerSecond).toLocaleString('en'),
});
