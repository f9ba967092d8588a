import { expect } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import type { Engine } from '../../web/src/engine/engine.ts';
import { drafts } from '../../web/src/features/editor/records.ts';
import { challengePlace, games, type Place } from '../../web/src/features/games/records.ts';
import { type GameNow, Slot } from '../../web/src/features/games/slot.ts';
import { together } from '../../web/src/store/store.ts';
import { test } from '../support/fresh-store.ts';

let core: Engine;
test.beforeAll(async () => {
  core = await startModule('core');
});

const ECHO: Place = { game: 'chain', level: 'echo' };
const game = (save: string, moves = 1, over = false): GameNow => ({ save, moves, score: 0, over });
const asideIn = (slot: Slot): string[] => slot.aside.map(([, { save }]) => save);

test('the 51st unfinished game, and the ninth replaced one of 2048, push out none', async ({ device }) => {
  for (let deal = 0; deal < 60; deal++) (await Slot.open(core, { ...ECHO, deal: `${deal}` })).save(game('played'));
  const slot = await Slot.open(core, { game: '2048' });
  const saves = Array.from({ length: 12 }, (_, index) => `game ${index}`);
  for (const save of saves) slot.replace(game(save, 5, true));
  await device.open();
  expect(await games.count()).toBe(72);
  expect(asideIn(await Slot.open(core, { game: '2048' }))).toEqual(saves.slice(0, -1).reverse());
});

test('an import that does not fit is refused whole, and takes the room of no game', async ({ device }) => {
  (await Slot.open(core, { game: '2048' })).save(game('x'.repeat(8000), 22_000));
  const before = await device.stored();
  device.room = 1000;
  const draft = (place: number) => ({ text: 'x'.repeat(place * 10), pack: 'p', place, extras: {}, time: 1 });
  const work = () => Array.from({ length: 150 }, (_, place) => drafts.put(`${place}`, draft(place)));
  expect(await together(work)).toBe(false);
  expect(await device.stored()).toEqual(before);
});

test('a restart puts aside a game with moves, and a finished level only for practice', async ({ device: _ }) => {
  const slot = await Slot.open(core, ECHO, 'level=echo');
  slot.save(game('dealt', 0));
  slot.replace(game('begun'));
  slot.replace(game('lost', 9, true));
  slot.replace(game('reviewed', 9, true));
  slot.replace(game('practice'), { reviewed: true });
  expect(slot.aside.map(([, each]) => each)).toMatchObject([
    { save: 'reviewed', reviewed: true },
    { save: 'begun', route: 'level=echo' },
  ]);
  const [key] = slot.aside[1] ?? [];
  expect([key && slot.bringBack(key)?.save, asideIn(slot)]).toEqual(['begun', ['practice', 'reviewed']]);
});

test('a screen neither overwrites nor forgets a game that it has not taken up', async ({ device: _ }) => {
  const [one, other] = [await Slot.open(core, ECHO), await Slot.open(core, ECHO)];
  let heard = 0;
  const stop = one.watch(() => heard++);
  one.save(game('mine'));
  other.take();
  other.save(game('theirs', 2));
  one.forget();
  expect([heard, one.isStale, one.game?.save, asideIn(one)]).toEqual([1, true, 'theirs', []]);
  one.save(game('mine, on', 2));
  expect(asideIn(one)).toEqual(['theirs']);
  one.forget();
  expect([heard, one.game]).toEqual([1, undefined]);
  stop();
});

test("a challenge's game goes on after its campaign level has changed, and so has another key", async ({ device }) => {
  (await Slot.open(core, await challengePlace('echo', 'challenge=one'))).save(game('begun'));
  await device.open();
  const gameOf = async (route: string) => (await Slot.open(core, await challengePlace('custom.1f', route))).game;
  expect([(await gameOf('challenge=one'))?.save, await gameOf('challenge=other')]).toEqual(['begun', undefined]);
});

test('a save that the engine refuses leaves its place, and stays in the store', async ({ device }) => {
  const slot = await Slot.open(core, ECHO);
  slot.save(game('{'));
  slot.setAside();
  await device.open();
  expect(await device.stored()).toMatchObject([{ kind: 'unread game', value: { save: '{' } }]);
});
