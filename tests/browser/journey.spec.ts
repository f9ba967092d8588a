import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { customLink, expect, test } from './support/game-page.ts';
import { crowdedLevel, FIRST_MOVE, longLevel, SECOND_MOVE, winInOne } from './support/levels.ts';
import { plantOldRecords, storedRecords } from './support/store.ts';
import { findWin, winCampaignLevel } from './support/wins.ts';

const shipped = campaignFiles('levels');
const farthest = shipped.at(-1).episodeId;
const stop = (page, number: number) => page.getByRole('button', { name: new RegExp(`^Level ${number},`) });

test('a newcomer’s first steps', async ({ game, page }) => {
  await test.step('a first visit opens on level 1, with its goals and a finger that shows a real move', async () => {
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

  await test.step('a win unlocks the next level, and the map shows stars and locks', async () => {
    await game.button('Menu').tap();
    await expect(page.getByRole('button', { name: /^Level \d+,/ })).toHaveCount(shipped.length);
    await expect(page.getByRole('heading', { name: /^Episode/ })).toHaveCount(
      new Set(shipped.map(({ episodeId }) => episodeId)).size,
    );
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
});

test('the dock covers nothing of the map, which keeps its place when the phone is turned', async ({ game, page }) => {
  await page.goto('./#menu');
  await stop(page, 1).waitFor();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(stop(page, 1), 'the level to play next').toBeInViewport({ ratio: 1 });
  await stop(page, 70).evaluate((button) => {
    button.scrollIntoView({ block: 'center' });
    return new Promise((resolve) => document.getElementById('map').addEventListener('scroll', resolve));
  });
  for (const [width, height] of [
    [320, 568],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(async () => {
      const [map, level, today] = await Promise.all(
        [page.locator('#map'), stop(page, 70), game.button('Today’s level')].map((each) => each.boundingBox()),
      );
      expect(Math.abs(level.y + level.height / 2 - map.height / 2)).toBeLessThan(8);
      expect(today.y).toBeGreaterThanOrEqual(map.y + map.height);
    }).toPass();
  }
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

test('Back leads from a level to the map and then out, on a first visit, after Next and in a resumed game', async ({
  game,
  page,
}) => {
  const backToMapAndOut = async (): Promise<void> => {
    await page.goBack();
    await expect(stop(page, 1)).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  };
  await game.open();
  await backToMapAndOut();

  await game.open('#level=3?utm_source=x');
  await expect(page.locator('#subtitle')).toHaveText('Level 3');
  await winCampaignLevel(game, 'first-light');
  await game.button('Next').tap();
  await expect(page.locator('#subtitle')).toHaveText('Level 2');
  await game.open();
  await expect(page.locator('#subtitle')).toHaveText('Level 2');
  await backToMapAndOut();
});

test("an episode's levels and its map come when they are needed, and again if they failed", async ({ game, page }) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await game.open();
  await game.button('Menu').tap();
  await expect.poll(() => asked.filter((url) => url.includes('map-firefly-meadow'))).toHaveLength(1);
  expect(asked.filter((url) => /\/(?!texts\.)[^/]+\.json/.test(url) || url.includes(farthest))).toEqual([]);

  const last = `#level=${shipped.length}`;
  await page.route(`**/${farthest}-*.json`, (route) => route.abort(), { times: 1 });
  await page.evaluate((hash) => location.assign(hash), last);
  await game.button('Try again').tap();
  await expect(page.locator('#subtitle')).toHaveText(`Level ${shipped.length}`);
  await expect(page.locator('body')).toHaveCSS('background-image', new RegExp(`backdrop-${farthest}`));
});

test("the last level's win leads to the finale, as do the win of the last one left and the map's trophy @nightly", async ({
  game,
  page,
}) => {
  const ids = shipped.map(({ id }) => id);
  // A short game in the last level's place, as if that level had changed since it was begun.
  await game.open(customLink({ ...winInOne, board: [...winInOne.board, '.....'] }, 1));
  await game.play(SECOND_MOVE);
  const begun = async () => (await storedRecords(page, 'game')).find(({ value }) => value.moves === 1)?.value.save;
  await expect.poll(begun).toBeDefined();
  let save = await begun();
  // The very same text would not be taken in twice.
  const winTheLast = async () => {
    save += ' ';
    await plantOldRecords(page, { [`game.${ids.at(-1)}`]: save });
    await game.open(`#level=${ids.length}`);
    await game.play('a2-b2-c2');
  };
  await game.button('Menu').tap();
  await expect(game.button('Finale')).toBeDisabled();

  await winTheLast();
  await expect(page.locator('#win-next'), 'a newcomer who came by a link').toHaveText('To the map');
  await page.locator('#win-next').tap();
  await game.button('Finale').tap();
  await expect(page.locator('#finale-lead')).toHaveText(
    `You have won the last level. ${ids.length - 1} levels are still to win.`,
  );

  await plantOldRecords(
    page,
    Object.fromEntries(ids.slice(1, -1).map((id) => [`progress.${id}`, { version: 1, stars: 2, score: 9 }])),
  );
  await winTheLast();
  await page.locator('#win-next').tap();
  await expect(page.getByRole('heading', { name: 'The end of the road!' })).toBeFocused();
  await expect(page.locator('.finale')).toContainText('1 level is still to win');

  await winCampaignLevel(game, 'first-light');
  await page.locator('#win-next').tap();
  await expect(page.locator('.finale dd').first()).toHaveText(`${ids.length}/${ids.length}`);
  await expect(page.getByRole('img', { name: 'Firefly Meadow, 31 of 45 stars' })).toBeVisible();
  await page.goBack();
  await game.button('Finale').tap();
  await expect(page.getByRole('heading', { name: 'Journey complete!' })).toBeVisible();
});

test('a pack is played on its own map, in order though it holds a level twice, to its end', async ({ game, page }) => {
  const choose = (pack: object): Promise<void> =>
    page
      .locator('#level-file')
      .setInputFiles({ name: 'pack.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(pack)) });
  const hebrew = 'שלב קל!';
  const tower = `a${'\u0489'.repeat(39)}`;
  await game.open();
  await choose({
    name: tower,
    levels: [
      { ...longLevel, name: tower },
      { ...longLevel, name: hebrew },
    ],
  });
  await expect(page.getByText(hebrew)).toHaveCSS('direction', 'rtl');
  await expect(stop(page, 1)).toHaveAccessibleName(`Level 1, ${tower}`);
  const between = { ...winInOne, version: 2, name: 'Between', theme: 'amber-canyon', tip: 'Its own' };
  await choose({
    version: 2,
    name: 'Twice',
    theme: 'frost-peaks',
    tip: 'The pack’s',
    levels: [winInOne, between, winInOne],
  });
  await page.getByRole('button', { name: 'Level 1, Easy' }).tap();
  for (const title of ['Easy', 'Between', 'Easy']) {
    await expect(page.locator('#title')).toHaveText(title);
    await expect(page.locator('body')).toHaveAttribute(
      'data-scenery',
      title === 'Easy' ? 'frost-peaks' : 'amber-canyon',
    );
    await expect(page.locator('#tip')).toContainText(title === 'Easy' ? 'The pack’s' : 'Its own');
    await game.settled();
    await game.play(FIRST_MOVE);
    await page.locator('#win-next').tap();
  }
  await expect(page.getByRole('heading', { name: 'A perfect pack!' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Pack Twice' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: /^Episode 1 / })).toBeVisible();

  await game.button('Your packs').tap();
  const list = page.locator('#notice-body');
  await expect(list.getByRole('listitem')).toHaveText(['Twice 3 of 3 won 9/9', `${tower} 0 of 2 won 0/6`]);
  expect(await list.evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  await game.button('Remove Twice').tap();
  await game.button('Remove').tap();
  await expect(list.getByRole('listitem')).toHaveCount(1);
});

test('a half-played challenge survives the map and its link, and the map leads back to it', async ({ game, page }) => {
  await game.open();
  await winCampaignLevel(game, 'first-light');
  await game.button('Share').tap();
  const url = await page.locator('#notice textarea').inputValue();
  await game.open(new URL(url).hash);
  await expect(page.locator('#subtitle')).toHaveText('Level 1');
  await expect(page.locator('#challenge')).toContainText('To beat');
  await game.play('b3-c3-d3');
  const board = await game.board();

  await game.button('Menu').tap();
  await page.getByRole('button', { name: 'Back to the challenge Level 1 · First light' }).tap();
  await expect(page.locator('#challenge')).toBeVisible();
  expect(await game.board()).toEqual(board);
  await game.button('Menu').tap();
  await expect(stop(page, 1)).toBeVisible();
  await game.open(`${new URL(url).hash}?utm_source=chat`);
  expect(await game.board(), 'also with what a chat program added').toEqual(board);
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
