import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { BOTS, hint, mergeTallies, simulate, summarize, winningGame } from '../../web/src/engine/bots.ts';

const command = fileURLToPath(new URL('../../build/native/chainfall', import.meta.url));

const mixed = {
  name: 'Mixed',
  moves: 11,
  colors: ['red', 'green', 'blue', 'yellow'],
  goals: [
    { type: 'collect', color: 'red', count: 25 },
    { type: 'clear', obstacle: 'stone' },
    { type: 'score', target: 4000 },
  ],
  board: ['#.....#', '...*...', '..iIi..', '.......', 'II#I#II', '.s...S.', '.......', 'S#...#s'],
};
const level = JSON.stringify(mixed);
const batch = { bot: 'skilled', seed: 4_000_000_000, first: 0, count: 50, curve: true } as const;

function fileOf(content) {
  const file = test.info().outputPath('level.json');
  writeFileSync(file, JSON.stringify(content));
  return file;
}

const run = (...options) => execFileSync(command, options.map(String), { encoding: 'utf8', stdio: 'pipe' });
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

for (const bot of BOTS) {
  test(`${bot}: batches in WebAssembly add up to what the command reports on any number of threads`, async () => {
    const core = await startModule('core');
    const [late, early] = [
      { first: 37, count: 83 },
      { first: 0, count: 37 },
    ].map((part) => simulate(core, level, { ...batch, bot, ...part }).value);
    const tally = mergeTallies(core, late, early);
    const summary = summarize(core, level, tally).value;
    expect(tally.wins).toBeGreaterThan(0);

    for (const threads of [1, 3]) {
      const series = ['--bot', bot, '--seed', batch.seed, '--games', 120, '--threads', threads];
      const [native] = jsonLines(
        run('simulate', fileOf(mixed), ...series, '--curve', '--target=60', '--best', '--json'),
      );
      const { heat, losses, interval, ...same } = summary;
      expect(native).toMatchObject({ ...same, movesPlayed: tally.movesPlayed });
      for (const end of [0, 1]) expect(native.interval[end]).toBeCloseTo(interval[end], 12);
      expect(heat[7][0] * losses).toBeCloseTo(native.obstaclesLeft.a8 ?? 0);
      expect(native.advice.moves).toBe(summary.curve.findIndex((rate) => rate >= 0.6) + 1);
      expect(native.best).toEqual(winningGame(core, level, { bot, seed: batch.seed, game: tally.best.game }).value);
    }
  });
}

test('the advised moves give exactly the promised rate', async () => {
  const core = await startModule('core');
  const series = ['--bot', batch.bot, '--seed', batch.seed, '--games', batch.count];
  const [{ advice }] = jsonLines(run('simulate', fileOf(mixed), ...series, '--target=80', '--json'));
  const { moves, stars, winRate } = advice;
  const winsWith = (changes) =>
    simulate(core, JSON.stringify({ ...mixed, ...changes }), { ...batch, curve: false }).value.wins;
  expect(winsWith({ moves, stars }) / batch.count).toBe(winRate);
  expect(winRate).toBeGreaterThanOrEqual(0.8);
  expect(winsWith({ moves: moves - 1 }) / batch.count).toBeLessThan(0.8);
});

test('a level that cannot be won has no winning game', async () => {
  const core = await startModule('core');
  const hopeless = JSON.stringify({ ...mixed, goals: [{ type: 'score', target: 9_999_999 }] });
  const tally = simulate(core, hopeless, batch).value;
  expect(tally).toMatchObject({ wins: 0, best: null, movesPlayed: 200 * batch.count });
  expect(winningGame(core, hopeless, { bot: 'expert', seed: 1, game: 0 })).toEqual({ value: null });
});

test('bad input gives problems, and the core works afterwards', async () => {
  const core = await startModule('core');
  const tally = simulate(core, level, batch).value;
  for (const bad of ['', '{', '[]', JSON.stringify({ ...mixed, moves: 0 }), '['.repeat(10_000)]) {
    for (const outcome of [
      simulate(core, bad, batch),
      summarize(core, bad, tally),
      winningGame(core, bad, { bot: 'skilled', seed: 1, game: 0 }),
      hint(core, bad),
    ]) {
      expect(outcome.problems[0].severity).toBe('error');
    }
  }
  expect(simulate(core, level, { ...batch, count: -1 }).problems[0].message).toContain('"count" is -1');
  expect(simulate(core, level, { ...batch, bot: 'clever' as never }).problems[0].message).toContain('"bot"');
  expect(() => mergeTallies(core, tally, { ...tally, winsByMoves: [1] })).toThrow('winsByMoves');
  expect(() => mergeTallies(core, tally, { ...tally, wins: tally.games + 1 })).toThrow('"wins"');
  expect(simulate(core, level, batch).value).toEqual(tally);
});

test('a hint is a legal move of the saved game', async () => {
  const text = readFileSync(new URL('../fixtures/formats/save-v1.json', import.meta.url), 'utf8');
  const save = JSON.parse(text);
  const move = hint(await startModule('core'), text).value;
  const states = jsonLines(run('play', fileOf(save.level), '--seed', save.seed, ...save.moves, move));
  expect(states).toHaveLength(save.moves.length + 2);
});

test.describe('chainfall simulate', () => {
  test('prints a table of bots for each level of a pack, and labels a fixed deal', () => {
    const pack = fileOf({ levels: [mixed, { ...mixed, name: 'Fixed', seed: 7 }] });
    const { stdout, stderr } = spawnSync(command, ['simulate', pack, '--games', '40'], { encoding: 'utf8' });
    const lines = stdout.trim().split('\n');
    expect(lines[0]).toContain("bots' win rates");
    expect(lines[2]).toMatch(/^skilled +11 +40 +\d+\.\d% .* #1 "Mixed"$/);
    expect(lines[3]).toMatch(/#2 "Fixed" \(this deal only\)$/);
    expect(stderr).toBe('');
  });

  test('prints a best game that chainfall play wins', () => {
    const file = fileOf(mixed);
    const replay = /Shortest win.*: (--seed .*)/.exec(run('simulate', file, '--games', 100, '--best'))[1];
    expect(jsonLines(run('play', file, ...replay.split(' '))).at(-1).status).toBe('won');
  });

  test('goes on past a bad level, and exits with 1', () => {
    const pack = fileOf({ levels: [{ ...mixed, moves: 0 }, mixed] });
    const result = spawnSync(command, ['simulate', pack, '--games', '5', '--json'], { encoding: 'utf8' });
    expect(result.status).toBe(1);
    expect(result.stderr).toContain('$.levels[0].moves');
    expect(jsonLines(result.stdout)).toMatchObject([{ level: 2, games: 5 }]);
  });

  test('refuses a wrong call with 2, naming the cause', () => {
    const file = fileOf(mixed);
    const wrongCalls = ['--games=0', '--games=-1', '--games=1.5', '--games=4294967296', '--threads=0', '--bot=clever'];
    for (const option of [...wrongCalls, '--seed=-1', '--seed=4294967296', '--target=101', '--target=nan', 'no.json']) {
      const result = spawnSync(command, ['simulate', file, option], { encoding: 'utf8' });
      expect(result.status, option).toBe(2);
      expect(result.stderr).toContain(option.split('=').at(-1));
    }
  });
});
