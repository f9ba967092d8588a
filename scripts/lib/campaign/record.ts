/** `scripts/campaign record`: stores a three-star win of each level, for tests/campaign to replay, and the peaks. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, levelFiles, MEASURING, ROOT, readOptions, simulate } from './simulate.ts';
import { peaksOf } from './targets.ts';

interface Win {
  seed: number;
  moves: string[];
}

const FIXTURE = 'tests/fixtures/campaign-wins.json';
const fixturePath = join(ROOT, FIXTURE);
const options = readOptions({ games: '50', seed: '1' });
const stored: Record<string, Win> = existsSync(fixturePath) ? JSON.parse(readFileSync(fixturePath, 'utf8')).wins : {};

const wins = new Map(Object.entries(stored).filter(([id]) => levelFiles.some((file) => file.id === id)));
const unwon: string[] = [];
for (const { id, path } of levelFiles) {
  const { best } = simulate(path, 'expert', options);
  // Where the bot falls short, a win that a designer has written in stays.
  if (best?.stars === 3) wins.set(id, { seed: best.seed, moves: best.moves });
  else unwon.push(id);
}

// One line a level and sorted by id, so that a change to one level is one line of a diff.
const lines = [...wins].map(([id, win]) => `    ${JSON.stringify(id)}: ${JSON.stringify(win)}`).sort();
writeFileSync(fixturePath, `{\n  "version": 1,\n  "wins": {\n${lines.join(',\n')}\n  }\n}\n`);
console.log(`Recorded ${levelFiles.length - unwon.length} of ${levelFiles.length} levels in ${FIXTURE}.`);

const rated = levelFiles.map(({ id, path }) => ({
  id,
  casual: 100 * simulate(path, 'casual', { ...options, ...MEASURING }).winRate,
}));
writeFileSync(
  join(ROOT, 'levels/peaks.json'),
  `${JSON.stringify(
    peaksOf(rated).map(({ id }) => id),
    undefined,
    2,
  )}\n`,
);
if (unwon.length > 0) {
  fail(`no three-star win in ${options.games} games of ${unwon.join(', ')}. Lower "stars", or raise --games.`);
}
