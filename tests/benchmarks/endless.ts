/** Each bot plays Endless as a new player would, on generated levels. Fails if one ends far from two wins in three. */
import { startModule } from '../../scripts/lib/modules.ts';
import { BOTS, simulate } from '../../web/src/engine/bots.ts';
import { makeEndlessLevel } from '../../web/src/engine/endless.ts';

const LEVELS = Number(process.argv[2] ?? 80);
/** While these are played, the difficulty is still finding the player. */
const WARM_UP = 20;
const TOLERANCE = 0.07;
const among = [
  'stone',
  'ice',
  'moss',
  'cage',
  'acorn',
  'bramble',
  'column',
  'prism',
  'nova',
  'current',
  'ring',
  'combos',
  'foe',
];

const core = await startModule('core');
console.log(
  `| Player | Won of the first ${WARM_UP} | Won of the next ${LEVELS - WARM_UP} | Mean difficulty then | Seconds a level |`,
);
console.log('| --- | --- | --- | --- | --- |');
for (const bot of BOTS.filter((name) => name === (process.argv[3] ?? name))) {
  const games: { isWon: boolean; difficulty: number }[] = [];
  const start = performance.now();
  for (let number = 1, difficulty = -1; number <= LEVELS; number++) {
    const { level, ifWon, ifLost } = makeEndlessLevel(core, { seed: 1, number, difficulty, among });
    const isWon = simulate(core, level, { bot, seed: 2, first: number, count: 1, curve: false }).value?.wins === 1;
    games.push({ isWon, difficulty });
    difficulty = isWon ? ifWon : ifLost;
  }
  const settled = games.slice(WARM_UP);
  const wins = (some: typeof games): number => some.filter(({ isWon }) => isWon).length;
  const height = settled.reduce((sum, { difficulty }) => sum + difficulty, 0) / settled.length;
  const seconds = (performance.now() - start) / 1000 / LEVELS;
  const figures = [wins(games.slice(0, WARM_UP)), wins(settled), height.toFixed(0), seconds.toFixed(2)];
  console.log(`| \`${bot}\` | ${figures.join(' | ')} |`);
  if (Math.abs(wins(settled) / settled.length - 2 / 3) > TOLERANCE) process.exitCode = 1;
}
