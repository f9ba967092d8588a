import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

export interface Run {
  winRate: number;
  movesPlayed: number;
  seconds: number;
}

export const ROOT = resolve(import.meta.dirname, '../..');
export const OPEN_BOARD = join(import.meta.dirname, 'level.json');

export const speedOf = (run: Run): number => run.movesPlayed / run.seconds;
export const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
export const runProgram = (file: string, ...options: string[]): Run =>
  JSON.parse(execFileSync(file, options, { encoding: 'utf8' }));

export function buildBaseline(source: string): string {
  const program = join(ROOT, 'build/benchmarks/baseline');
  mkdirSync(dirname(program), { recursive: true });
  execFileSync('c++', ['-O2', '-std=c++20', source, '-o', program], { stdio: 'inherit' });
  return program;
}

/** On one thread, by the command that is built in `checkout`. */
export function simulate(level: string, bot: string, games: number, checkout = ROOT): Run {
  const options = ['--bot', bot, '--games', String(games), '--threads', '1', '--json'];
  return runProgram(join(checkout, 'build/native/chainfall'), 'simulate', level, ...options);
}

export function campaignOf(checkout: string): string[] {
  return readdirSync(join(checkout, 'levels'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /^\d+-[^/]+\/\d+-[^/]+\.json$/.test(path))
    .map((path) => join(checkout, 'levels', path));
}
