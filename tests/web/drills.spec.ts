import { expect } from '@playwright/test';
import type { MoveReview } from '../../web/src/engine/review.ts';
import { keepMistakes, nextSitting, noteTry } from '../../web/src/features/drills/collection.ts';
import { drills } from '../../web/src/features/drills/records.ts';
import { drillsRoute } from '../../web/src/features/drills/routes.ts';
import { test } from '../support/fresh-store.ts';

/** Keeps the mistakes of a game whose moves cost so much each. */
function review(seed: number, costs: number[], time: number): string[] {
  const moves = costs.map((_, index) => `a${index + 1}`);
  const lines = costs.map(
    (cost, index) =>
      ({
        move: moves[index],
        better: 'g1',
        reasons: [],
        skill: -cost,
        mistake: cost > 0,
        chance: null,
        betterChance: null,
      }) as MoveReview,
  );
  return keepMistakes(JSON.stringify({ level: {}, seed, moves }), lines, undefined, time);
}

test('a game’s three costliest mistakes are kept once, in the order of play', async ({ device: _ }) => {
  await drills.load();
  const keys = review(1, [2, 0, 1, 4, 3], 10);
  expect(keys.map((key) => drills.get(key))).toMatchObject([{ before: 0, made: 'a1' }, { before: 3 }, { before: 4 }]);
  noteTry(keys[0], drills.get(keys[0]), true, 20);
  expect(review(1, [2, 0, 1, 4, 3], 30)).toEqual(keys);
  expect(drills.get(keys[0])).toMatchObject({ time: 10, tried: 20, isSolved: true });
  expect([review(2, [0, 0], 40), drills.entries().length]).toEqual([[], 3]);
  expect(drillsRoute.read(drillsRoute.write(keys), undefined)).toEqual(keys);
});

test('a sitting is short, an unsolved drill comes back last, and solved ones only when none is left', async ({
  device: _,
}) => {
  await drills.load();
  const [older, newer] = [review(1, [1, 1, 1], 10), review(2, [1, 1, 1], 20)];
  expect(nextSitting()).toEqual([...newer, ...older.slice(0, 2)]);
  noteTry(newer[0], drills.get(newer[0]), false, 30);
  noteTry(newer[1], drills.get(newer[1]), true, 31);
  expect(nextSitting()).toEqual([newer[2], ...older, newer[0]]);
  for (const [index, key] of nextSitting().entries()) noteTry(key, drills.get(key), true, 40 + index);
  expect(nextSitting()).toEqual([newer[1], newer[2], ...older]);
});
