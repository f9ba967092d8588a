/** `scripts/benchmark generator`: how near generated levels land on fresh games, and what each costs. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { median, OPEN_BOARD, ROOT, simulate } from './runs.ts';

const TARGETS = [30, 45, 60, 75, 90];
const LEVELS_A_ROUND = 20;
const ROUNDS = 5;
const FRESH_GAMES = 2000;
const YARDSTICK_GAMES = 3000;
const WANTED = { shareWithin5: 0.95, mostGames: 3000 };

interface Measured {
  winRate: number;
  games: number;
  wins: number;
  moves: number;
  goalFailures: number[];
}

const chainfall = (call: string, input?: string): string =>
  execFileSync(join(ROOT, 'build/native/chainfall'), call.split(' '), { input, encoding: 'utf8' });

const costs: number[] = [];
const seconds: number[] = [];
const counts: boolean[][] = [];
const levels: (Measured & { error: number })[] = [];
// The yardstick runs beside each round, so that a busy machine slows both alike.
for (let round = 1; round <= ROUNDS; round++) {
  const secondsAGame = simulate(OPEN_BOARD, 'skilled', YARDSTICK_GAMES).seconds / YARDSTICK_GAMES;
  const start = performance.now();
  const pack = chainfall(`generate --count ${LEVELS_A_ROUND} --target ${TARGETS} --seed ${round} --threads 1`);
  const secondsALevel = (performance.now() - start) / 1000 / LEVELS_A_ROUND;
  seconds.push(secondsALevel);
  for (const { goals } of JSON.parse(pack).levels) {
    counts.push(goals.map(({ type }: { type: string }) => type === 'collect' || type === 'score'));
  }
  costs.push(secondsALevel / secondsAGame);

  const lines = chainfall(`simulate - --games ${FRESH_GAMES} --seed 900 --threads 1 --json`, pack).trim().split('\n');
  for (const [place, line] of lines.entries()) {
    const measured: Measured = JSON.parse(line);
    levels.push({ ...measured, error: Math.abs(100 * measured.winRate - (TARGETS[place % TARGETS.length] ?? 0)) });
  }
}

const errors = levels.map(({ error }) => error);
const moves = levels.map((level) => level.moves);
const within5 = errors.filter((error) => error <= 5).length;
const cost = costs.reduce((sum, each) => sum + each) / ROUNDS;
const leastShare = Math.min(
  ...levels.map(({ goalFailures, games, wins }) => Math.min(...goalFailures) / (games - wins)),
);

console.log(
  `${levels.length} levels at ${TARGETS.join(', ')}%, each then played ${FRESH_GAMES} times by the skilled bot`,
);
console.log(`Within 5 points: ${within5}`);
console.log(`Error in points: median ${median(errors).toFixed(1)}, worst ${Math.max(...errors).toFixed(1)}`);
console.log(`Moves: ${Math.min(...moves)} to ${Math.max(...moves)}, median ${median(moves)}`);
console.log(`Least share of a level's losses that left a goal unmet: ${Math.round(100 * leastShare)}%`);
const [some, only] = [counts.filter((goals) => goals.includes(true)), counts.filter((goals) => !goals.includes(false))];
console.log(`With a goal to collect or score: ${some.length}, of which ${only.length} have no other`);
console.log(`A level costs ${Math.round(cost)} skilled games on level.json (${median(seconds).toFixed(2)} s)`);
if (within5 < WANTED.shareWithin5 * levels.length || cost > WANTED.mostGames) {
  console.error(`error: 95% must land within 5 points, at the cost of at most ${WANTED.mostGames} games.`);
  process.exitCode = 1;
}
