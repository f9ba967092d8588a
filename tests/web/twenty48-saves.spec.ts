import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import type { Engine } from '../../web/src/engine/engine.ts';
import { type Direction, Twenty48Game } from '../../web/src/engine/twenty48.ts';
import { makeBackup } from '../../web/src/features/backup/backup-file.ts';
import { Slot } from '../../web/src/features/games/slot.ts';
import { bestScore } from '../../web/src/features/twenty48/records.ts';
import { SavedGame } from '../../web/src/features/twenty48/saved-game.ts';
import { test } from '../support/fresh-store.ts';

const FIXTURE = readFileSync('tests/fixtures/twenty48-save-v1.json', 'utf8');
let player: Engine;

test.beforeAll(async () => {
  // SDL's glue names these as it starts. Nothing here draws.
  Object.assign(globalThis, { document: {}, window: {} });
  player = await startModule('player');
  for (const name of ['document', 'window']) Reflect.deleteProperty(globalThis, name);
});

/** As the screen opens, on a store that holds `save`, if any. */
async function open(save?: string, deal?: string) {
  const slot = await Slot.open(player, { game: '2048', deal });
  if (save) slot.save({ save, moves: 1000, score: 1, over: false });
  const game = new Twenty48Game(player);
  const told: string[] = [];
  const saved = new SavedGame(game, slot, (problems) => told.push(...problems.map(({ message }) => message)));
  if (!saved.resume()) saved.deal();
  const play = (...moves: Direction[]) => {
    for (const move of moves) if (game.move(move)) saved.write(false);
  };
  return { slot, game, saved, told, play };
}

test('every game that New game replaced is in the list, and Undo brings them back in turn', async ({ device }) => {
  const before = await open(FIXTURE);
  const boards = [];
  for (let count = 0; count < 12; count++) {
    boards.push(before.game.state().board);
    before.saved.deal();
    before.play('left', 'down', 'right', 'up');
  }
  before.saved.deal();
  before.saved.deal();
  await device.open();
  const { slot, game, saved } = await open();
  expect(slot.aside).toHaveLength(13);
  const fresh = game.state().board;
  expect([saved.bringBack(), saved.dealAgain(), game.state().board]).toEqual([true, true, fresh]);
  saved.bringBack();
  for (const board of boards.toReversed()) {
    while (game.undo()) saved.write(true);
    expect([saved.bringBack(), game.state().board]).toEqual([true, board]);
  }
  expect([game.state().moves, saved.bringBack()]).toEqual([1000, false]);
});

test('a seeded link deals the same each time, and leaves the ordinary game and its undo alone', async ({
  device: _,
}) => {
  await open(FIXTURE);
  const seeded = await open(undefined, '9');
  const { board } = seeded.game.state();
  seeded.play('left', 'down');
  seeded.saved.deal();
  expect(seeded.game.state().board).toEqual(board);
  const { game, saved } = await open();
  expect(game.state().board.flat()).toEqual(JSON.parse(FIXTURE).position.board);
  expect([saved.replaced, game.undo(), game.state().moves]).toEqual([undefined, true, 999]);
});

test('practice sets no best and keeps the reviewed game, and a new game after it is a real one', async ({
  device: _,
}) => {
  const { game, saved, play } = await open(FIXTURE);
  const best = bestScore();
  const practiseFrom = (moves: number) => {
    const own = game.save();
    game.rewind(moves);
    const position = game.save();
    game.resume(own);
    saved.practise(position);
  };
  practiseFrom(999);
  for (let round = 0; round < 5; round++) play('left', 'down', 'right', 'up');
  expect(game.state().score).toBeGreaterThan(best);
  practiseFrom(500);
  expect([saved.isPractice, bestScore()]).toEqual([true, best]);
  expect([saved.bringBack(), game.state().moves, saved.isPractice]).toEqual([true, 1000, false]);

  practiseFrom(0);
  expect(saved.isPractice).toBe(true);
  saved.deal();
  game.noteBotMove();
  // Every way, since a fresh deal may lie still in any two.
  play('left', 'down', 'right', 'up');
  expect([game.state().botHelped, saved.isPractice]).toEqual([true, false]);
});

for (const [name, text, message] of [
  ['cut off', FIXTURE.slice(0, 200), 'The saved game is damaged'],
  ['altered', FIXTURE.replace('"score": 20', '"score": 90'), 'The saved game is damaged'],
  ['newer', FIXTURE.replace('"version": 1', '"version": 2'), 'Update Chainfall'],
]) {
  test(`a save that is ${name} is explained and set aside, and a new game begins`, async ({ device: _ }) => {
    const { game, told } = await open(text);
    expect(told).toEqual([expect.stringContaining(message)]);
    expect(game.state().board.flat().filter(Boolean)).toHaveLength(2);
    expect(await makeBackup()).toContain(JSON.stringify(text));
  });
}
