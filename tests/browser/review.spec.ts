import { violations } from './support/axe.ts';
import { customLink, expect, GamePage, test } from './support/game-page.ts';
import { crowdedLevel, FIRST_MOVE, SECOND_MOVE, winInOne } from './support/levels.ts';
import { storedRecords } from './support/store.ts';

/** Both moves pass over the three reds that would win. */
async function loseInTwo(game: GamePage) {
  await game.open(customLink({ ...winInOne, moves: 2 }, 1));
  await game.play(SECOND_MOVE);
  const middle = await game.board();
  await game.play('e2-d3-e4');
  return middle;
}

test('a loss is reviewed, stepped through, and played on as practice that earns nothing', async ({ game, page }) => {
  const middle = await loseInTwo(game);
  const end = await game.board();
  await game.button('Review').tap();
  await expect(page.locator('#review-verdict')).toHaveText(
    'The refills made no clear difference. Your choices lost 2 moves to the bot. Move 2 took your chance to win from 100% to 0%.',
  );
  await expect(page.locator('#review-caption')).toContainText('bot, not with people');
  const [red, green] = await page
    .locator('.figures .skill dd', { hasText: '−' })
    .evaluate((figure) => getComputedStyle(figure).color.match(/\d+/g).map(Number));
  expect(red, 'a negative skill is not green').toBeGreaterThan(green);
  await game.button('Move 1 −1.0').tap();
  expect(await game.board()).toEqual(winInOne.board);
  await expect(page.locator('#review-chains .better path.line')).toHaveAttribute('d', /^M[02]\.50 0\.50L1\.50 0\.50L/);
  await game.draw(FIRST_MOVE);
  await game.button('Next move').tap();
  expect(await game.board()).toEqual(middle);

  await game.button('Play on from here').tap();
  await expect(page.locator('#review-chains .better circle.line'), 'the better chain stays').toBeAttached();
  await game.reload();
  expect([await game.board(), await game.movesLeft()]).toEqual([middle, 1]);
  await expect(page.locator('#subtitle')).toHaveText('Practice');
  await game.play('a2-b2-c2');
  await expect(page.locator('#win')).toContainText('Practice earns no stars');
  await expect(page.locator('#win-share')).toHaveCount(0);
  expect(await storedRecords(page, 'result')).toEqual([]);

  await page.locator('#win').getByRole('button', { name: 'Back to my game' }).tap();
  await expect(page.locator('#lose')).toBeVisible();
  expect([await game.board(), await game.movesLeft()], 'the reviewed game is whole').toEqual([end, 0]);
  for (const name of ['Review', 'Step through', 'Play on from here']) await game.button(name).press('Enter');
  await game.settled();
  await game.play(FIRST_MOVE);
  await expect(page.locator('#review-chains')).toHaveCount(0);

  await game.button('Play for real').tap();
  await game.settled();
  await game.play(FIRST_MOVE);
  await expect(page.locator('#win-share')).toBeVisible();
  await expect.poll(() => storedRecords(page, 'result')).toHaveLength(1);
  await game.button('Review').tap();
  await expect(page.locator('#review-verdict')).toContainText('No move was a clear mistake.');
});

test('keys step through it, a failed download is retried, and Back and Escape close it', async ({ game, page }) => {
  await loseInTwo(game);
  const end = await game.board();
  await page.context().route('**/core*.wasm', (route) => route.abort());
  await game.button('Review').press('Enter');
  await expect(page.locator('#review-verdict')).toContainText('could not be downloaded');
  await page.context().unrouteAll();
  await game.button('Try again').press('Enter');
  await expect(page.locator('#announcer')).toContainText('Move 2 took your chance to win');
  await expect(page.getByRole('slider')).toBeFocused();
  await page.keyboard.press('End');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Move 2 of 2.');
  await expect(page.locator('#announcer')).toContainText(/You played e2, d3, e4\. Better: .*b2/);
  await page.keyboard.press('Escape');
  await expect(page.locator('#lose')).toBeVisible();
  expect(await game.board()).toEqual(end);

  await game.button('Review').tap();
  await game.button('Step through').dblclick();
  await game.button('Settings').tap();
  await page.goBack();
  await expect(page.locator('#settings')).toBeHidden();
  await expect(page.locator('#review')).toBeVisible();
  await page.goBack();
  await expect(page.locator('#lose')).toBeVisible();
  await expect(page.locator('#review')).toHaveCount(0);
});

test('mistakes come back as drills, which take a miss, the keys, or a look at the answer', async ({ game, page }) => {
  const caption = page.locator('#drill-caption');
  const middle = await loseInTwo(game);
  await game.button('Review').tap();
  await game.button('Find the better chains').tap();
  await expect(page.locator('#subtitle')).toHaveText('Drill 1 of 2');
  await game.settled();
  await game.draw(SECOND_MOVE);
  await expect(caption).toContainText('the chain that you played');
  expect([await game.board(), await game.movesLeft()]).toEqual([winInOne.board, 2]);
  await game.settled();
  for (const cell of ['a1', 'b1', 'c1', 'c1']) await game.cell(cell).press('Enter');
  await expect(page.locator('#announcer')).toContainText(/That’s the one!.*It wins at once\./);
  expect(await violations(page)).toEqual([]);

  await game.button('Next').tap();
  expect(await game.board()).toEqual(middle);
  await game.button('Show me').tap();
  await expect(caption).toContainText('The gold chain is the better one. It wins at once.');
  await game.button('Try again').tap();
  await game.draw('a2-b2-c2');
  await expect(page.locator('#drill')).toHaveAttribute('data-stage', /found|asGood/);
  await game.button('Done').tap();
  await page.locator('#open-journal').tap();
  await expect(page.locator('.drills-offer')).toContainText('Solved: 1 of 2.');
  await game.button('Find the better chain').tap();
  await expect(page.locator('#subtitle'), 'the one that was shown comes back').toHaveText('Drill 1 of 1');
  expect(await game.board()).toEqual(middle);
  expect(await storedRecords(page, 'result')).toEqual([]);
});

test.describe('in Russian on the smallest phone', () => {
  test.use({ locale: 'ru', viewport: { width: 320, height: 568 } });

  test('the largest board and the panel fit, upright and on its side', async ({ game, page }) => {
    await game.open(customLink({ ...crowdedLevel, moves: 1 }, 1));
    await game.play(FIRST_MOVE);
    await game.button('Разбор').tap();
    await expect(page.locator('#review-summary .small-print')).not.toBeEmpty();
    for (const key of ['Home', 'End']) {
      await page.keyboard.press(key);
      expect(await violations(page)).toEqual([]);
    }
    for (const viewport of [
      { width: 320, height: 568 },
      { width: 568, height: 320 },
    ]) {
      await page.setViewportSize(viewport);
      for (const part of ['#grid', '#review']) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      expect((await game.button('Играть отсюда').boundingBox())?.height).toBeGreaterThanOrEqual(44);
      expect(
        await page.locator('#review-caption').evaluate((text) => text.scrollHeight - text.clientHeight),
      ).toBeLessThan(4);
    }
  });
});

test('playing on leaves alone a game that another tab has begun meanwhile', async ({ game, page, context }) => {
  const link = customLink({ ...winInOne, moves: 2 }, 1);
  await loseInTwo(game);
  await game.button('Review').tap();
  await game.button('Move 1 −1.0').tap();
  const other = new GamePage(await context.newPage());
  await other.open(link);
  await other.play(SECOND_MOVE);
  await page.bringToFront();
  await game.button('Play on from here').tap();
  await expect(page.locator('#toast')).toContainText('Another tab');
  await expect(page.locator('#subtitle')).not.toHaveText('Practice');
  expect(await game.board()).toEqual(await other.board());
});
