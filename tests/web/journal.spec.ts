import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { ChainGame } from '../../web/src/engine/chain.ts';
import { hasErrors } from '../../web/src/engine/formats.ts';
import { MISSILES } from '../../web/src/engine/tables.ts';
import { cellsOf, placeOf } from '../../web/src/features/chain/moves.ts';
import { mergeResult } from '../../web/src/features/chain/records.ts';
import { dailies } from '../../web/src/features/daily/records.ts';
import { noteResult, saveRun } from '../../web/src/features/endless/records.ts';
import { games } from '../../web/src/features/games/records.ts';
import { featsOfMove, featsOnRecord } from '../../web/src/features/journal/feats.ts';
import { beatenFoes, bestMoves, bestTiles, feats, type Moment } from '../../web/src/features/journal/records.ts';
import { Scribe } from '../../web/src/features/journal/scribe.ts';
import {
  bestMoveTitles,
  monthsWon,
  openBooks,
  ratingHistory,
  reviewedGames,
  winsAgainstPar,
} from '../../web/src/features/journal/standings.ts';
import { riddles } from '../../web/src/features/riddles/records.ts';
import type { ChainMove, Reviewed } from '../../web/src/kit/deeds.ts';
import { test } from '../support/fresh-store.ts';

let game: ChainGame;

test.beforeAll(async () => {
  // SDL looks for these as the module starts.
  Object.assign(globalThis, { document: {}, window: {} });
  game = new ChainGame(await startModule('player'));
  for (const name of ['document', 'window']) Reflect.deleteProperty(globalThis, name);
});

/** Makes the move as the keyboard does. */
function play(move: string): ChainMove {
  const before = game.state();
  const spots = cellsOf(move).map(placeOf);
  for (const { column, row } of spots) game.choose(column, row);
  const drawn = game.drawn();
  for (const { column, row } of spots.slice(-1)) game.choose(column, row);
  const after = game.state();
  if (after.movesLeft === before.movesLeft) throw new Error(`${move} is no move`);
  return { kind: 'move', level: game.level(), before, after, drawn, save: game.save() };
}

function start(board: string, more: object = {}): void {
  const level = {
    version: 3,
    moves: 20,
    earns: {},
    goals: [{ type: 'score', target: 99999 }],
    board: board.split(' '),
    ...more,
  };
  expect(hasErrors(game.start(JSON.stringify(level), 1)), board).toBe(false);
}

const collect = (color: string, count: number) => ({ type: 'collect', color, count });
const foe = (count: number) => ({ foe: { health: 99, throws: 'ice', count, every: 2 }, goals: [{ type: 'defeat' }] });
const RINGS = { earns: { nova: 'ring' } };
const ROWS = 'a1-b1-c1-d1-d2-c2-b2-a2-a3-b3-c3';

test('a move earns just the feats that it shows', () => {
  const cases: [board: string, move: string, earned: string[], more?: object][] = [
    ['rrr gbg bgb', 'a1-b1-c1', []],
    ['rgrgr grgrb bgbgb', 'a1-b2-c1-d2-e1', ['zigzag']],
    ['rgrrr grgbb bgbgb', 'a1-b2-c1-d1-e1', []],
    ['rrrr rrrr rrrr', ROWS, []],
    ['rrrr rrrr rrrr', `${ROWS}-d3`, ['long']],
    ['rr+gg bybyb ybyby', 'a1-b1-c1-d1-e1', ['prism']],
    ['rr+rr bybyb ybyby', 'a1-b1-c1-d1-e1', []],
    ['rrrr bgbg gbgb', 'a1-b1-c1-d1', ['rocket'], { earns: { column: 4 } }],
    ['rrr- bgbg gbgb', 'a1-b1-c1-d1', ['linked']],
    ['--- bgb gbg', 'a1-b1-c1', []],
    ['--- bgb gbg', 'a1-b1', ['combo'], { combos: true }],
    ['--o bgb gbg', 'a1-b1-c1', ['combo', 'triple', 'supernova'], { combos: true }],
    ['grg rbr grg', 'b1-c2-b3-a2', ['ring'], RINGS],
    ['grg rbr grg', 'b1-c2-b3-a2', []],
    ['grrg rbbr rbbr grrg', 'b1-c1-d2-d3-c4-b4-a3-a2', ['ring', 'wideRing'], RINGS],
    ['sig rrr sss', 'a2-b2-c2', ['quarry']],
    ['sIg rrr sss', 'a2-b2-c2', []],
    ['rrr xxx gbg', 'a1-b1-c1', ['pruning']],
    ['gbg aga rrr', 'a3-b3-c3', ['acorns']],
    ['gbg bgb rrr', 'a3-b3-c3', ['cages'], { ground: ['...', '...', 'ccc'] }],
    ['rrr rrr rrr', 'a2-b2-c2', ['parry'], foe(6)],
    ['rrr rrr rrr', 'a2-b2-c2-c3-b3-a3', ['parry', 'parryAll'], foe(6)],
    ['rrr gbg bgb', 'a1-b1-c1', ['lastMove'], { moves: 1, goals: [collect('red', 3)] }],
    ['rrr gbg bgb', 'a1-b1-c1', ['twoGoals'], { goals: [collect('red', 3), { type: 'score', target: 50 }] }],
  ];
  for (const [board, move, earned, more] of cases) {
    start(board, more);
    expect.soft(featsOfMove(play(move), 1), `${move} on ${board}`).toEqual(earned);
  }
});

test('the campaign’s known wins meet every foe, and their best moves play again as they were', async ({ device }) => {
  const { wins } = JSON.parse(readFileSync('tests/fixtures/campaign-wins.json', 'utf8'));
  await bestMoves.load();
  const scribe = new Scribe();
  const [told, moves]: [string[], ChainMove[]] = [[], []];
  for (const { id, path } of campaignFiles('levels').filter((_, at) => at % 5 === 4)) {
    game.start(readFileSync(path), wins[id].seed);
    const made: ChainMove[] = wins[id].moves.map(play);
    told.push(...made.flatMap((move) => scribe.note(move)));
    moves.push(...made);
  }
  expect(told).toEqual(expect.arrayContaining(['serpent', 'bomb', 'blast', 'nova', 'moss', 'weakSpot', 'allFoes']));
  expect(told, 'each is told once').toEqual([...new Set(told)]);
  expect(MISSILES.filter((each) => !beatenFoes.get(each))).toEqual([]);

  await device.stored();
  await device.open();
  await bestMoves.load();
  const sizes = { longest: ({ drawn }) => drawn.tokens, biggest: ({ before, after }) => after.score - before.score };
  for (const [measure, { size, moment }] of bestMoves.entries()) {
    const { save, move, board } = moment as Moment;
    expect(size).toBe(Math.max(...moves.map(sizes[measure])));
    game.rewind(save, JSON.parse(save).moves.length - 1);
    expect(game.state().board).toEqual(board);
    expect(sizes[measure](play(move))).toBe(size);
  }
  expect(bestMoves.entries()).toHaveLength(2);
});

test('a move that is both the longest and the biggest is shown once', async ({ device: _ }) => {
  await bestMoves.load();
  const moment = { save: 'one', board: ['rrr'], move: 'a1-b1-c1' };
  expect(bestMoveTitles()).toEqual([]);
  for (const measure of ['longest', 'biggest'] as const) void bestMoves.add(measure, { size: 3 });
  expect(bestMoveTitles(), 'sizes that came by a link').toEqual([['longest'], ['biggest']]);
  for (const measure of ['longest', 'biggest'] as const) void bestMoves.add(measure, { size: 3, moment });
  expect(bestMoveTitles()).toEqual([['longest', 'biggest']]);
  void bestMoves.add('biggest', { size: 4, moment: { ...moment, save: 'another' } });
  expect(bestMoveTitles()).toEqual([['longest'], ['biggest']]);
});

test('a record that comes by a link leaves the best move that can be watched', async ({ device: _ }) => {
  await bestMoves.load();
  const make = (move: string): void => {
    start('rrrr rrrr rrrr');
    new Scribe().note(play(move));
  };
  const longest = () => bestMoves.get('longest');
  make('a1-b1-c1-d1');
  void bestMoves.add('longest', { size: 11 });
  make('a1-b1-c1');
  expect(longest()).toMatchObject({ size: 11, momentSize: 4, moment: { move: 'a1-b1-c1-d1' } });
  make('a1-b1-c1-d1-d2');
  expect(longest()).toMatchObject({ size: 11, momentSize: 5, moment: { move: 'a1-b1-c1-d1-d2' } });
  make(ROWS);
  expect(longest()).toEqual({ size: 11, moment: expect.objectContaining({ move: ROWS }) });
});

test('a win with no bonus must be seen whole', async ({ device: _ }) => {
  await bestMoves.load();
  const win = (first: string, unseen = -1): string[] => {
    start(`-gb${' rrr'.repeat(8)}`, { goals: [collect('red', 24)] });
    const scribe = new Scribe();
    const moves = [...(first ? [first] : []), ...Array(8).fill('a9-b9-c9')].map(play);
    return moves.flatMap((move, at) => (at === unseen ? [] : scribe.note(move)));
  };
  expect([win('a1'), win('', 0), win('', 3), win('')]).toEqual([[], [], [], ['noBonus']]);
});

test('a reviewed game counts once, and only if its figures say something', async ({ device: _ }) => {
  await openBooks();
  const review = (save: string, total: object, mistake = false) =>
    new Scribe().note({
      kind: 'review',
      save,
      lines: Array(5).fill({ mistake }),
      total: { winnable: true, needed: 0, skill: -1.26, excused: -0.5, luck: 2, ...total },
    } as Reviewed);
  expect([review('a', { winnable: false }), review('b', {}, true), review('c', { needed: 2 })]).toEqual([[], [], []]);
  expect([review('d', {}), review('d', {})]).toEqual([['flawless'], []]);
  expect(reviewedGames()).toEqual(Array(3).fill({ skill: -0.8, luck: 2 }));
});

test('a returning player has at once what their records show', async ({ device: _ }) => {
  const attempt = { begun: 1, late: false, moves: '', score: 1, stars: 1, par: 10 };
  for (let day = 10; day < 20; day++) void dailies.add(`2027-02-${day}`, { ...attempt, status: 'won', made: day - 1 });
  void dailies.add('2027-01-05', { ...attempt, status: 'won', made: 2 });
  void dailies.add('2026-12-05', { ...attempt, status: 'lost', made: 2 });
  mergeResult('custom.1', { stars: 3, score: 1 });
  void riddles.add('custom.1', 'solved');
  expect(featsOnRecord()).toEqual(['underPar']);
  void riddles.add('riddle.2027-01-05', 'unaided');
  mergeResult('echo', { stars: 3, score: 1 });
  const current = { seed: 7, number: 4, difficulty: 90, among: [], level: '', ifWon: 95, ifLost: 80 };
  saveRun({ seed: 7, played: 3, won: 3, difficulty: 90, current });
  const save = JSON.parse(readFileSync('tests/fixtures/twenty48-save-v1.json', 'utf8'));
  const helped = { ...save, botFrom: 3, position: { maxTile: 4096 } };
  for (const [shelf, text] of [JSON.stringify(save), JSON.stringify(helped), '{'].entries()) {
    void games.add([{ game: '2048' }, `${shelf}`], { save: text, moves: 9, score: 1, over: false, time: 1 });
  }
  await openBooks();

  expect(
    feats
      .entries()
      .map(([name]) => name)
      .sort(),
  ).toEqual(['rating', 'riddle', 'threeStars', 'tile', 'underPar']);
  expect(bestTiles.get(null)).toBe(2048);
  expect(winsAgainstPar()).toEqual([1, 0, 0, 1, 1, 1, 1, 1, 5]);
  expect(monthsWon('2027-03').map(({ month, days, wins, metal }) => [month, days.length, wins, metal])).toEqual([
    ['2027-03', 31, 0, undefined],
    ['2027-02', 28, 10, 'silver'],
    ['2027-01', 31, 1, 'bronze'],
  ]);
  expect(ratingHistory()).toEqual([1500]);
  noteResult(current, false);
  noteResult({ ...current, number: 5, ifWon: 85 }, true);
  expect(ratingHistory()).toEqual([1400, 1450]);
  expect([new Scribe().note({ kind: 'tile', tile: 4096 }), bestTiles.get(null)]).toEqual([[], 4096]);
});
