import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { NETWORK_FILE, startCoach, startModule } from '../../scripts/lib/modules.ts';
import { DIRECTIONS, loadNetwork, reviewMoves, weighMoves } from '../../web/src/engine/twenty48.ts';
import { Findings } from '../../web/src/features/twenty48/review/findings.ts';
import { commandStates } from '../browser/support/twenty48.ts';

const SAVE = readFileSync('tests/fixtures/twenty48-save-v1.json', 'utf8');

/** The opening that the seed deals, and a state after each move, up to any problem. */
const playTwenty48 = (core, seed: number, moves: string[]) =>
  core.ask('cf_twenty48_play', '', seed, moves.map((move) => `${move}\n`).join(''));

const command = (options: string[], input = '') =>
  spawnSync('build/native/chainfall', ['2048', ...options], { encoding: 'utf8', input });

test('seeded games are the same natively and in WebAssembly', async () => {
  const core = await startModule('core');
  const endings = new Set<string>();
  for (const seed of [0, 1, 2, 3, 77, 12345, 2 ** 31, 2 ** 32 - 1]) {
    const moves = Array.from({ length: 600 }, (_, index) => DIRECTIONS[((index * index + seed) % 11) % 4]);
    const { problems, states } = playTwenty48(core, seed, moves);
    expect(problems).toEqual([]);
    expect(states).toEqual(commandStates('--seed', `${seed}`, ...moves));
    endings.add(states.at(-1).status);
  }
  expect(endings).toContain('lost');
});

test('the bot makes the same moves natively and in WebAssembly, also among the largest tiles', async () => {
  const core = await startCoach();
  for (const start of [[], ['--board', '65536,32768,16384,8192/512,1024,2048,4096/256,128,64,64/0,0,0,0']]) {
    const states = commandStates('--seed', '5', '--bot', '200', ...start);
    expect(states).toHaveLength(201);
    const chosen = states.slice(0, -1).map(({ board }) => weighMoves(core, board).weighing.best);
    expect(chosen).toEqual(states.slice(1).map(({ move }) => move));
  }
});

test('the network is within its 150 KB, and without it the core says so', async () => {
  const network = readFileSync(NETWORK_FILE);
  expect(gzipSync(network).length).toBeLessThanOrEqual(150_000);
  const core = await startModule('core');
  const { board } = playTwenty48(core, 1, []).states[0];
  const problems = [{ code: '2048-no-network' }];
  expect(loadNetwork(core, network.subarray(0, 9999))).toMatchObject(problems);
  expect(weighMoves(core, board)).toMatchObject({ problems, weighing: null });
  expect(reviewMoves(core, SAVE, 0, 1)).toMatchObject({ problems, moves: [] });

  expect(loadNetwork(core, network)).toEqual([]);
  expect(weighMoves(core, [[3]])).toMatchObject({ problems: [{ code: '2048-row-count' }], weighing: null });
  expect(reviewMoves(core, '{', 0, 1)).toMatchObject({ problems: [{ code: 'save-damaged' }], moves: [] });
});

test('a review fills in from the end, goes on after a failure, and ends as one made in one piece', async () => {
  const core = await startCoach();
  const count = 400;
  const ends: number[] = [];
  const findings = new Findings(count, async (first, end) => {
    if (ends.push(end) === 2) throw new Error('The worker stopped');
    return reviewMoves(core, SAVE, first, end).moves;
  });
  await expect(findings.fill(() => undefined)).rejects.toThrow('The worker stopped');
  const whole = reviewMoves(core, SAVE, 0, count).moves;
  expect([findings.at(1), findings.at(count)]).toEqual([undefined, whole.at(-1)]);
  await findings.fill(() => undefined);
  expect(findings.shareDone).toBe(1);
  expect(ends).toEqual([400, 380, 380, 230, 80]);
  expect(whole.map((_, index) => findings.at(index + 1))).toEqual(whole);
});

test('a review picks the three worst moves, one for each stretch of trouble, and none within the noise', async () => {
  const slipsOf = async (rises: Record<number, number>) => {
    const moves = Array.from({ length: 60 }, (_, index) => ({ rise: rises[index + 1] ?? 0 }) as never);
    const findings = new Findings(moves.length, async (first, end) => moves.slice(first, end));
    await findings.fill(() => undefined);
    return findings.slips().map(({ step }) => step);
  };
  expect(await slipsOf({ 1: 900, 20: 300, 40: 500, 58: 4000, 60: 7000 })).toEqual([1, 40, 60]);
  expect(await slipsOf({ 7: 199, 30: 200 })).toEqual([30]);
});

test('the core names what is wrong with a board or a move, and answers well afterwards', async () => {
  const core = await startCoach();
  const rows = (first: number[]) => [first, [4, 2, 4, 2], [2, 4, 2, 4], [4, 2, 4, 2]];
  expect(weighMoves(core, rows([2, 3, 2, 4]))).toMatchObject({ weighing: null, problems: [{ code: '2048-bad-tile' }] });
  expect(weighMoves(core, [Array(40_000).fill(2)]).problems).toMatchObject([{ code: '2048-row-count' }]);
  expect(playTwenty48(core, 1, ['left', 'north'])).toMatchObject({
    states: [{}, {}],
    problems: [{ code: '2048-bad-move' }],
  });
  expect(weighMoves(core, rows([2, 4, 2, 4]))).toEqual({ weighing: null, problems: [] });
  expect(weighMoves(core, rows([8, 8, 16, 32])).weighing?.best).toMatch(/left|right/);
});

test('chainfall 2048 prints a line for the opening and for each move, even one that changes nothing', () => {
  const { stdout, status } = command(['--seed', '1', '--board', '4,4,4,0/0,0,0,0/0,0,0,0/0,0,0,0', 'up', 'LEFT']);
  const [opening, unchanged, moved] = stdout.trim().split('\n');
  expect(status).toBe(0);
  expect(opening).toBe(
    '{"board": [[4,4,4,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]], "score": 0, "maxTile": 0, "status": "playing", "spawned": null}',
  );
  expect(unchanged).toBe(opening);
  const { board, score, maxTile, spawned } = JSON.parse(moved);
  expect([board[0].slice(0, 2), score, maxTile]).toEqual([[8, 4], 8, 8]);
  expect([2, 4]).toContain(board[spawned[1] - 1]['abcd'.indexOf(spawned[0])]);
});

test('chainfall 2048 - answers a bad move with an error, and plays on', () => {
  const { stdout, status } = command(['--seed', '3', '-'], 'left\nnorth\r\ndown\n');
  const [opening, left, down] = commandStates('--seed', '3', 'left', 'down');
  const error = '"north" is not a move. Use left, right, up or down.';
  expect(status).toBe(0);
  expect(JSON.parse(`[${stdout.trim().split('\n')}]`)).toEqual([opening, left, { error }, down]);
});

test('chainfall 2048 refuses a bad board, move or call, and says why', () => {
  const refusals: [string[], number, string][] = [
    [['--board', '4,4,4,0/0,0,0,0'], 1, 'has 2 rows. Give it 4'],
    [['--board', ''], 1, 'has 0 rows'],
    [['--board', '4,4,4,0/0,0,0/0,0,0,0/0,0,0,6'], 1, 'd4 holds "6"'],
    [['--board', '0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0'], 1, 'The board is empty'],
    [['left', 'north'], 1, '"north" is not a move'],
    [['--seed', '4294967296'], 2, '4294967295'],
    [['--bot', 'many'], 2, '--bot'],
  ];
  for (const [options, status, message] of refusals) {
    expect(command(options)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  }
});
