import { customLink, expect, GamePage, PHONE, test } from './support/game-page.ts';
import { crowdedLevel, FIRST_MOVE, longLevel, SECOND_MOVE, winInOne } from './support/levels.ts';
import { findWin, winCampaignLevel } from './support/wins.ts';

const stop = (page, number: number) => page.getByRole('button', { name: new RegExp(`^Level ${number},`) });

test('a first visit opens on level 1, with its goals and a finger that shows a real move', async ({ game, page }) => {
  await page.goto('./');
  await expect(page.locator('#banner')).toContainText('Your goal');
  await expect(page.locator('#subtitle')).toHaveText('Level 1');
  await expect(page.locator('#tip')).toContainText('Draw through three');
  await game.settled();
  const finger = await page.locator('#finger').evaluate((element) => element.getBoundingClientRect().toJSON());
  const start = await game.centerOf('b3');
  expect(Math.hypot(finger.x - start.x, finger.y - start.y)).toBeLessThan(1);
  await expect(page.locator('#finger i')).toBeVisible();
  await game.trace('b3');
  await expect(page.locator('#finger i')).toBeHidden();
  await game.touch('touchEnd');
  await expect(page.locator('#finger i')).toBeVisible();
  await game.play('b3-c3-d3');
  await expect(page.locator('#finger i')).toBeHidden();
  await expect(page.locator('#banner')).toBeHidden();
});

test('each element is introduced once, also a bonus that is earned before any level places it', async ({
  game,
  page,
}) => {
  const tip = page.locator('#tip');
  const plain = { ...longLevel, goals: [{ type: 'collect', color: 'red', count: 99 }] };
  await game.open(customLink({ ...plain, board: ['rrrrr', 'gbygb', 'bbbgy'] }));
  await expect(tip).toContainText('Draw through three');
  await game.play('a1-e1');
  await expect(tip).toContainText('rocket');
  const icy = { ...plain, board: ['rrr-r', 'gbigb', 'bbbgy'] };
  await game.open(customLink(icy, 1));
  await expect(tip).toContainText('Ice never falls');
  await game.open(customLink(icy, 2));
  await expect(tip).toContainText('diagonally');
  await game.open(customLink(icy, 3));
  await expect(tip).toBeHidden();
});

test('a win unlocks the next level, and the map shows stars and locks', async ({ game, page }) => {
  await game.open();
  await game.button('Menu').tap();
  await expect(page.getByRole('button', { name: /^Level \d+,/ })).toHaveCount(60);
  await expect(page.getByRole('heading', { name: /^Episode/ })).toHaveCount(4);
  await expect(stop(page, 1)).toBeInViewport();
  await stop(page, 2).tap({ force: true });
  await expect(page.getByRole('status')).toHaveText('Win level 1 to unlock this one.');

  await winCampaignLevel(game, 'first-light');
  await game.button('Next').tap();
  await expect(page.locator('#subtitle')).toHaveText('Level 2');
  await game.button('Menu').tap();
  await expect(stop(page, 1)).toHaveAccessibleName('Level 1, First light, 3 of 3 stars');
  await expect(stop(page, 2)).toBeEnabled();
  await expect(stop(page, 3)).toBeDisabled();
  await expect(page.getByRole('link', { name: 'Editor' })).toHaveAttribute('href', './editor/');

  const before = await stop(page, 3).boundingBox();
  await game.swipe({ x: 30, y: 200 }, { x: 30, y: 600 });
  await expect.poll(async () => (await stop(page, 3).boundingBox())?.y).toBeGreaterThan((before?.y ?? 0) + 100);
});

test('Back closes a dialog, then leaves the level for the map, and never needs pressing twice', async ({
  game,
  page,
}) => {
  const back = () => page.evaluate(() => history.back());
  await game.open();
  await game.button('Menu').tap();
  await stop(page, 1).tap();
  await game.settled();
  await game.play('b3-c3-d3');
  await game.button('Settings').tap();
  await back();
  await expect(page.locator('dialog#settings')).toBeHidden();
  await expect(game.grid).toBeVisible();

  await game.button('Settings').tap();
  await game.button('Close').tap();
  await back();
  await expect(stop(page, 1)).toBeVisible();
  await page.evaluate(() => history.forward());
  await expect(game.grid).toBeVisible();
  expect(await game.movesLeft()).toBe(11);

  // The way to the menu from a level that the menu opened is the same as Back: the history does not grow.
  const length = await page.evaluate(() => history.length);
  await game.button('Settings').tap();
  await page.locator('dialog#settings').getByRole('button', { name: 'Menu' }).tap();
  await expect(stop(page, 1)).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(length);
});

test('Back passes over what Settings, Next and a broken link leave in the history', async ({ game, page }) => {
  await game.open();
  await game.button('Menu').tap();
  await winCampaignLevel(game, 'first-light');
  await page.locator('dialog#win').getByRole('button', { name: 'Restart' }).tap();
  await game.button('Settings').tap();
  await game.button('Close').tap();
  await game.settled();
  await game.play(...(await findWin('first-light')).moves);
  await game.button('Next').tap();
  await expect(page.locator('#subtitle')).toHaveText('Level 2');
  await page.evaluate(() => location.assign('#level=nowhere'));
  await game.button('Close').tap();
  await page.evaluate(() => history.back());
  await expect(stop(page, 2)).toBeVisible();
});

test('a challenge link gives a friend the same deal, the mark to beat and its replay', async ({
  game,
  page,
  browser,
}) => {
  // As on plain HTTP: no share sheet and no clipboard.
  await page.addInitScript(() => {
    for (const name of ['share', 'clipboard', 'storage', 'locks']) delete Navigator.prototype[name];
  });
  await game.open(customLink({ ...winInOne, board: [...winInOne.board, '.....'] }));
  const deal = await game.board();
  await game.play(SECOND_MOVE, 'a2-b2-c2');
  const end = await game.board();
  await game.button('Share').tap();
  const link = await page.locator('dialog#notice').getByRole('textbox').inputValue();

  const friend = new GamePage(await browser.newPage(PHONE));
  await friend.page.goto(link);
  await friend.settled();
  expect(await friend.board()).toEqual(deal);
  await expect(friend.page.locator('#challenge')).toContainText('To beat: 2 moves, 120 points');
  await friend.button('Replay').tap();
  await friend.draw(FIRST_MOVE);
  await expect.poll(() => friend.board(), { intervals: [50] }).toEqual(end);
  await expect(friend.button('Replay')).toBeVisible();
  await friend.settled();
  expect(await friend.board()).toEqual(deal);
  await friend.play(FIRST_MOVE);
  await expect(friend.page.locator('dialog#win')).toContainText('You beat your friend!');
  await friend.page.close();
});

test('Share uses the share sheet where there is one', async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (shared) => void Object.assign(window, { shared });
  });
  await game.open();
  await winCampaignLevel(game, 'first-light');
  await game.button('Share').tap();
  const { url } = await page.evaluate(() => window.shared);
  await game.open(new URL(url).hash);
  await expect(page.locator('#subtitle')).toHaveText('Level 1');
  await expect(page.locator('#challenge')).toContainText('To beat');
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('the game follows it, with correct plurals, until settings say otherwise', async ({ game, page }) => {
    await game.open(customLink({ ...crowdedLevel, moves: 22 }));
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
    await expect(page.locator('#title')).toHaveText('Тесная переправа');
    await expect(page.locator('#moves')).toHaveText('22 хода');
    await game.play('a1-b1-c1');
    await expect(page.locator('#moves')).toHaveText('21 ход');
    await game.play('e8');
    await expect(page.locator('#moves')).toHaveText('20 ходов');

    await page.evaluate((hash) => location.assign(hash), customLink({ ...longLevel, moves: 0 }));
    await expect(page.locator('dialog#notice').getByRole('listitem')).toHaveText(/[а-я]{4}.*200/);
    await game.button('Закрыть').tap();

    await game.button('Настройки').tap();
    await game.button('English').tap();
    await expect(page.getByRole('switch', { name: 'Music' })).toBeVisible();
    await game.reload();
    await expect(page.locator('#title')).toHaveText('The crowded crossing');
  });
});
