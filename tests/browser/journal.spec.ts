import { violations } from './support/axe.ts';
import { customLink, expect, test } from './support/game-page.ts';
import { storedRecords } from './support/store.ts';
import { openBoard } from './support/twenty48.ts';
import { winCampaignLevel } from './support/wins.ts';

const BOARD = ['rgbgr', 'grgrb', 'bgrbg', 'yyyyy', 'ygbgy'];
const ZIGZAG = 'a1-b2-c3-d2-e1';
const level = {
  version: 2,
  name: 'Vee',
  moves: 9,
  earns: {},
  goals: [{ type: 'collect', color: 'red', count: 5 }],
  board: BOARD,
};

test('play fills the journal and the album, and a best move is watched again @nightly', async ({ game, page }) => {
  await game.open(customLink(level, 1));
  await game.play(ZIGZAG);
  const after = await game.board();
  const news = page.locator('#feat-news p');
  await expect(news).toContainText('Feat: Zigzag Link 5 tokens by diagonals alone.');
  const [line, board] = [await news.boundingBox(), await game.grid.boundingBox()];
  expect(line.y + line.height, 'it covers no cell').toBeLessThan(board.y);
  await page.locator('#win').getByRole('button', { name: 'Review' }).tap();
  await expect.poll(() => storedRecords(page, 'reviewed game')).toHaveLength(1);
  for (const name of ['Step through', 'Play on from here']) await game.button(name).press('Enter');
  await game.settled();
  // Longer than the first, but practice.
  await game.play('a5-a4-b4-c4-d4-e4');

  await game.follow('#menu');
  await game.button('Journal').tap();
  await expect(page.getByRole('heading', { name: 'Journal', exact: true })).toBeVisible();
  await expect(page.locator('#journal-skill')).toContainText('over 1 reviewed game');
  expect(await violations(page)).toEqual([]);
  const kept = await storedRecords(page, 'best move');
  await expect(page.locator('.best-moves > *'), 'one move holds both titles').toHaveCount(1);
  await page.getByRole('button', { name: /^Longest chain 5 tokens Biggest move \d+ points Watch$/ }).tap();
  await expect.poll(() => game.board()).toEqual(after);
  await page.keyboard.press('Escape');
  await game.button('Feats').press('Enter');
  await expect(game.button('Feats')).toBeFocused();
  await expect(page.locator('.feats li:has([data-earned]) b')).toHaveText(['Zigzag', 'Gilded']);
  expect(await storedRecords(page, 'best move')).toEqual(kept);

  await winCampaignLevel(game, 'first-light');
  await game.follow('#album');
  const picture = game.button('Level 1, First light, 3 stars');
  await expect(picture.locator('[data-stars="3"] canvas[data-painted]')).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await page.getByRole('button', { name: /Foes.*0 of 5/ }).tap();
  await expect(page.locator('.portraits li')).toHaveText(Array(5).fill('Not beaten yet'));
  await page.goBack();
  await picture.tap();
  await expect(page.locator('#title')).toHaveText('First light');
});

test('a feat waits for the end of a fight, and covers no cell on a phone’s side', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.install();
  const foe = { health: 120, throws: 'ice', count: 1, every: 5 };
  await game.open(customLink({ ...level, version: 3, foe, goals: [{ type: 'defeat' }] }, 1));
  await game.play(ZIGZAG);
  // A newcomer's first move is entered only with the second.
  await game.follow(customLink({ ...level, version: 3, name: 'Again', foe, goals: [{ type: 'defeat' }] }, 1));
  await game.play(ZIGZAG);
  await expect.poll(() => storedRecords(page, 'feat')).toContainEqual(expect.objectContaining({ key: 'zigzag' }));
  const news = page.locator('#feat-news p');
  await page.clock.runFor(1500);
  expect(await news.count()).toBe(0);

  await page.setViewportSize({ width: 568, height: 320 });
  await game.follow(customLink(level, 1));
  await expect(news).toContainText('Feat: Zigzag');
  const [line, board] = [await news.boundingBox(), await game.grid.boundingBox()];
  expect(line.x + line.width).toBeLessThan(board.x);
});

test('a big tile of 2048 is entered', async ({ game, page }) => {
  await openBoard(game, '64,64,0,0/4,0,0,0/4,0,0,0/0,0,0,0');
  await page.keyboard.press('a');
  await expect.poll(() => storedRecords(page, '2048 tile')).toMatchObject([{ value: 128 }]);
});
