import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import {
  generateRiddle,
  gradeRiddle,
  IDEAS,
  type RiddleOrder,
  repairRiddle,
  riddleHint,
  type Search,
  solveRiddle,
  solveShared,
} from '../../web/src/engine/riddles.ts';

const riddle = (moves: number, ...board: string[]): string =>
  JSON.stringify({ version: 3, moves, refill: false, goals: [{ type: 'sweep' }], board });
const SIX_OPENINGS = riddle(4, 'ryggSg', 'bprryS', 'grygrb', 'rrgigs', 'rygSbg', 'yyybpg');
const NO_WIN = riddle(20, 'rrr', 'ggg', 'bby');

const chainfall = (call: string, input = ''): string =>
  execFileSync('build/native/chainfall', call.split(' '), { encoding: 'utf8', input });

function finish<Result>(steps: Generator<unknown, Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

test('the core module solves and grades as the command does', async () => {
  const core = await startModule('core');
  const line = JSON.parse(chainfall('solve - --json --grade', SIX_OPENINGS));
  const verdict = finish(solveRiddle(core, { level: SIX_OPENINGS }));
  expect(verdict).toMatchObject({ proved: true, shortest: 4, openings: 6, effort: line.positions });
  expect(verdict.wins).toHaveLength(6);
  expect(verdict.wins[0]?.moves).toEqual(line.solution);
  expect(gradeRiddle(core, SIX_OPENINGS)).toEqual(line.grade);
  expect(gradeRiddle(core, NO_WIN)).toBeNull();
});

test('a search that workers share has the same verdict, also at the very end of its effort', async () => {
  const core = await startModule('core');
  const run = async (search: Search) => finish(solveRiddle(core, search));
  const { effort } = await run({ level: SIX_OPENINGS });
  const searches = [{ level: SIX_OPENINGS, effort }, { level: SIX_OPENINGS, effort: effort - 1 }, { level: NO_WIN }];
  const proved = [];
  for (const search of searches) {
    const { allowed: _, ...alone } = await run(search);
    for (const parts of [1, 2, 5]) expect(await solveShared(search, parts, run)).toEqual(alone);
    proved.push(alone.proved);
  }
  expect(proved).toEqual([true, false, true]);
});

test('a repair names its cell, and gives a level that can be won', async () => {
  const core = await startModule('core');
  const repairs = finish(repairRiddle(core, { level: NO_WIN, shortest: null }));
  expect(repairs).toContainEqual(expect.objectContaining({ cell: 'c3', sign: 'b', shortest: 3 }));
  for (const { level, shortest } of repairs) expect(finish(solveRiddle(core, { level })).shortest).toBe(shortest);
});

test('a hint tells the last point from which a game could be won', async () => {
  const core = await startModule('core');
  const level = riddle(3, 'rrr', 'rgg', 'bbg', 'b##');
  const hintAfter = (...moves: string[]) => riddleHint(core, level, moves);
  expect(hintAfter('a2-a1-b1-c1')).toMatchObject({ proved: true, after: 1 });
  expect(hintAfter('a1-b1-c1')).toMatchObject({ proved: true, after: 0 });
  expect(() => hintAfter('a1-b2')).toThrow('b2 is green');
  expect(hintAfter().win).toHaveLength(3);
});

test('the core module generates the riddles that the command does, and refuses a bad order', async () => {
  const core = await startModule('core');
  const { levels } = JSON.parse(chainfall('generate --riddles --count 2 --moves 3 --with ice,prism --seed 4000000000'));
  for (const index of [0, 1]) {
    const made = generateRiddle(core, { seed: 4_000_000_000, index, moves: 3, with: ['ice', 'prism'] });
    expect(JSON.parse(made?.level ?? 'null')).toEqual(levels[index]);
  }
  const attempt = (order: object) => () => generateRiddle(core, { seed: 1, moves: 3, ...order } as RiddleOrder);
  expect(attempt({ with: ['lava'] })).toThrow(IDEAS.join(', '));
  expect(attempt({ moves: 1 })).toThrow('"moves" is 1');
  expect(() =>
    gradeRiddle(core, '{"moves": 3, "goals": [{"type": "score", "target": 9}], "board": ["...", "...", "..."]}'),
  ).toThrow('refill');
});
