import { customLink, expect, test } from './support/game-page.ts';
import { storedRecords } from './support/store.ts';

/** Only the blue row first lets the reds meet. */
const riddle = { version: 3, moves: 2, refill: false, goals: [{ type: 'sweep' }], board: ['rrr', 'bbb', 'r#r'] };

test('a lost riddle invites Undo, and its hints lead back, to the start and to the chain', async ({ game, page }) => {
  const [line, spoken] = [page.locator('#riddle-line'), page.locator('#announcer')];
  await game.open(customLink(riddle));
  await game.play('a1-b1-c1', 'a2-b2-c2');
  await expect(line).toContainText('Undo, and try another way');
  await game.open();
  await expect(page.locator('dialog[open]')).toHaveCount(0);
  await game.button('Undo').tap();
  await page.keyboard.press('z');
  expect([await game.board(), await game.movesLeft()]).toEqual([riddle.board, 2]);
  await game.button('Redo').tap();
  expect(await game.movesLeft()).toBe(1);

  await game.button('Hint').tap();
  await expect(line).toContainText('The last chance was at the start');
  await game.button('Go back').tap();
  expect(await game.board()).toEqual(riddle.board);
  await page.keyboard.press('h');
  await expect(spoken).toHaveText(/^Start at [ac]2\./);
  await expect(page.locator('#riddle-start')).toBeVisible();
  await page.keyboard.press('h');
  await expect(spoken).toHaveText(/^Hint: [ac]2, b2, [ac]2/);
  await game.play('a2-b2-c2', 'a3-a2-b2-c2-c3');
  await expect(page.locator('#win')).toContainText('In 2 moves, after a hint.');
  await expect.poll(async () => (await storedRecords(page, 'result')).length, 'it is no practice').toBe(1);
  const [{ value }] = await storedRecords(page, 'attempts');
  expect(
    value.attempts.map(({ moves }) => moves[0]),
    'each try is an attempt',
  ).toEqual(['a1-b1-c1', 'a2-b2-c2']);
});

test("the book opens from the map and marks an unaided solution, and the day's riddle is shared with no move", async ({
  game,
  page,
}) => {
  await game.open('#menu');
  await game.button('Riddles').tap();
  await page.locator('#riddle-play').tap();
  await expect(page.locator('#title')).toHaveText('Nothing new');
  await game.settled();
  await game.play('a2-b2-c2', 'a3-b2-c3');
  await game.button('Next').tap();
  await expect(page.locator('#subtitle')).toHaveText('Riddle 2');
  await page.goBack();
  await expect(game.button('Riddle 1, Solved with no hint')).toBeVisible();
  await expect(game.button('Riddle 2, 2 moves')).toBeFocused();

  await page.clock.setSystemTime('2027-01-04T12:00Z');
  await game.follow('#riddle');
  await expect(page.locator('#subtitle')).toHaveText('4 January');
  const spoken = page.locator('#announcer');
  for (let left = await game.movesLeft(); left > 0; left--) {
    await expect(async () => {
      await page.keyboard.press('h');
      await expect(spoken).toHaveText(/^Hint: /, { timeout: 100 });
    }).toPass({ intervals: [50] });
    await game.play((await spoken.textContent()).match(/[a-g]\d+/g).join('-'));
  }
  await game.button('Share').tap();
  await expect(page.locator('#notice textarea')).toHaveValue(
    /^Chainfall’s riddle of 4 January: solved in 3 moves, with a hint\.\n🧩🧩🧩💡\nhttp.*#riddle=2027-01-04$/,
  );
});
