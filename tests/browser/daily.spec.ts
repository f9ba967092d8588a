import type { Page } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { play } from '../../web/src/engine/formats.ts';
import { publishedOn, winOn } from '../support/daily.ts';
import { violations } from './support/axe.ts';
import { expect, GamePage, test } from './support/game-page.ts';
import { FIRST_MOVE, loseInOne, SECOND_MOVE, winInOne } from './support/levels.ts';
import { clearStore, plantOldRecords } from './support/store.ts';

const DAY = '2027-01-15';

// It is still the 14th in UTC.
test.use({
  timezoneId: 'Pacific/Auckland',
  viewport: { width: 320, height: 568 },
});
test.beforeEach(async ({ context }) => {
  await context.clock.setSystemTime(`${DAY}T09:00+13:00`);
  await context.addInitScript(() => delete (Navigator.prototype as { clipboard?: unknown }).clipboard);
});

async function boardAfter(count: number): Promise<string[] | undefined> {
  const { level, seed } = publishedOn(DAY);
  return play(await startModule('core'), level, seed, winOn(DAY)).states[count]?.board;
}

async function deleteSavedGame(game: GamePage) {
  await game.button('Menu').click();
  await game.button('Settings').click();
  await game.button('Your games').click();
  await game.page
    .locator('#notice')
    .getByRole('button', { name: /^Delete/ })
    .click();
}

/** Gives every day a level that one move ends. */
function shortenDays(page: Page, level: object): Promise<unknown> {
  return page.route('**/2027-01-*.json', (route) =>
    route.fulfill({ json: { version: 1, days: Array(31).fill({ level, seed: 1, par: 2 }) } }),
  );
}

const dayButton = (page: Page, day: string) => page.locator(`[data-day="${day}"]`);

test('the first attempt at today’s deal outlasts a lost save, a second tab and Restart', async ({ game, page }) => {
  const [first = '', second = ''] = winOn(DAY);
  const { par, level } = publishedOn(DAY);
  await game.open('#daily');
  expect(await game.board()).toEqual(await boardAfter(0));
  await expect(page.locator('#subtitle')).toHaveText(`15 Jan · par: ${JSON.parse(level).moves - par} left`);
  await expect(page.locator('#banner-note')).toHaveText('Your first attempt counts.');
  await game.play(first);
  await deleteSavedGame(game);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.evaluate((hash) => location.assign(hash), `#daily=${DAY}`);
  await expect(page.locator('#toast')).toContainText('is being replayed');
  // The keys that pause a designer's replay must not stop this one.
  await page.locator('#settings-button').blur();
  await page.keyboard.press('Space');
  await expect.poll(() => game.board()).toEqual(await boardAfter(1));
  await page.emulateMedia({ reducedMotion: 'reduce' });

  const other = new GamePage(await page.context().newPage());
  await other.open(`#daily=${DAY}`);
  await expect.poll(() => other.board()).toEqual(await boardAfter(1));
  await other.settled();
  await other.play(second);
  await other.page.close();
  await expect.poll(() => game.board()).toEqual(await boardAfter(2));

  for (const [answer, moves] of [
    ['Keep playing', 2],
    ['Give up', 0],
  ] as const) {
    await game.button('Settings').click();
    await game.button('Restart').click();
    await game.button(answer).click();
    await expect.poll(() => game.board()).toEqual(await boardAfter(moves));
  }
  await game.button('Menu').click();
  await expect(dayButton(page, DAY)).toHaveAccessibleName(/15 January: Gave up after 2 moves/);
});

test('an attempt at a level that was replaced outlasts its save, until the player gives it up', async ({
  game,
  page,
}) => {
  await game.open('#daily');
  await game.play(winOn(DAY)[0] ?? '');
  await deleteSavedGame(game);
  await page.route('**/2027-01-*.json', (route) =>
    route.fulfill({ json: { version: 1, edition: 2, days: Array(31).fill({ level: winInOne, seed: 1, par: 2 }) } }),
  );
  // A remade month comes with a new build.
  await page.reload();
  await expect(dayButton(page, DAY)).toBeVisible();
  for (const [answer, status] of [
    ['Keep playing', 'playing'],
    ['Give up', 'given-up'],
  ] as const) {
    await page.evaluate((hash) => location.assign(hash), `#daily=${DAY}`);
    await expect(page.locator('#notice')).toContainText('saved game cannot be opened here');
    await game.button(answer).click();
    await page.evaluate(() => location.assign('#calendar'));
    await expect(dayButton(page, DAY)).toHaveAttribute('data-status', status);
  }
});

test('a shared result is verified, and its moves wait until the friend has played', async ({ game, page }) => {
  await shortenDays(page, winInOne);
  await game.open('#daily');
  await game.play(FIRST_MOVE);
  await expect(page.locator('#win')).toContainText('1 move better than par');
  await expect(page.locator('#win dd'), 'in moves left, as the HUD counts').toHaveText(['4', '3', '1']);
  // As a share sheet that takes the link, and drops the text.
  await page.evaluate(() => {
    const clipboard = { writeText: async (copied: string) => void Object.assign(window, { copied }) };
    Object.assign(navigator, { share: async () => undefined, clipboard });
  });
  await game.button('Share').click();
  await game.button('Copy').click();
  const shared = await page.evaluate(() => window.copied);
  expect(shared).toMatch(
    /^Chainfall daily · 15 Jan 2027\n⭐+ Won with 4 moves left · par: 3 left\n🧠 No hints\n⬜\nhttp\S+$/,
  );
  const { hash } = new URL(shared.split('\n').at(-1) ?? '');

  await clearStore(page);
  await game.open(hash.slice(0, -1));
  await expect(page.locator('#notice')).toContainText('Result not verified');
  await page.evaluate((to) => location.assign(to), hash.replace('daily', 'watch'));
  await expect(page.getByRole('row', { name: /Friend Won in 1/ })).toBeVisible();
  await expect(game.button('Friend’s game')).toHaveCount(0);
  await game.button('Play').click();
  await game.button('Menu').click();
  await game.button('Play today').click();
  await page.locator('.calendar').waitFor({ state: 'detached' });
  await game.settled();
  await expect(page.locator('#challenge'), 'the mark outlasts leaving').toContainText(
    'To beat: 4 moves left, 60 points',
  );
  await expect(page.locator('#challenge-watch')).toBeHidden();
  await expect(page.locator('#finger i'), 'the friend is a newcomer').toBeVisible();
  await game.play(FIRST_MOVE);
  await expect(page.getByRole('row', { name: /You Won in 1/ })).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await game.button('Friend’s game').click();
  await expect(page.locator('#subtitle')).toHaveText('Friend · 15 Jan');
  await game.button('Back').click();
  await expect(page.locator('#notice')).toContainText('The day’s result: won in 1 move.');
});

test('the calendar shows results, opens past days by keyboard, and keeps all when the clock moves', async ({
  game,
  page,
}) => {
  await shortenDays(page, loseInOne);
  await game.open('#level=1');
  await game.button('Menu').click();
  await game.button('Today’s level').click();
  await expect(page.locator('#subtitle')).toContainText('15 Jan');
  await game.settled();
  await game.play(FIRST_MOVE);
  await expect(page.locator('#lose').getByRole('button', { name: 'Share' })).toBeVisible();
  await game.button('Calendar').click();
  await expect(dayButton(page, DAY)).toBeFocused();
  await expect(page.locator('.calendar dd')).toHaveText(['1', '1', '0/1']);
  expect(await violations(page)).toEqual([]);
  expect((await dayButton(page, DAY).boundingBox())?.width).toBeGreaterThanOrEqual(44);
  await expect(game.button('Map')).toBeInViewport({ ratio: 1 });

  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('#toast')).toHaveText('That level opens on its day.');
  for (const key of ['PageDown', 'PageUp', 'PageUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(dayButton(page, '2026-12-09')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('#subtitle')).toContainText('9 Dec');
  await game.button('Later').click();
  await expect(game.button('Daily, 1 day in a row')).toBeVisible();
  await expect(game.button('Today’s level')).toHaveCount(0);

  await page.clock.setSystemTime('2027-01-10T09:00+13:00');
  await page.locator('#open-daily').click();
  await expect(dayButton(page, DAY)).toHaveAccessibleName(/Lost after 1 move/);
  await expect(dayButton(page, '2027-01-14')).toBeDisabled();
  await page.goto('./#daily=2027-02-30');
  await expect(page.locator('#notice')).toContainText('not a real one');
});

test('a visit on a later day does not open an old day that was only looked at', async ({ game, page }) => {
  await game.open(`#daily=${DAY}`);
  await page.clock.setSystemTime('2027-01-19T09:00+13:00');
  await page.goto('about:blank');
  await page.goto('./');
  await dayButton(page, DAY).click();
  await expect(page.locator('#banner-note')).toHaveText('A past day adds nothing to your streak.');
});

test('no hint comes unasked, an asked one outlasts a reload, and the day is reviewed from the calendar', async ({
  game,
  page,
}) => {
  await shortenDays(page, winInOne);
  await page.clock.install({ time: `${DAY}T09:00+13:00` });
  await game.open('#daily');
  await page.keyboard.press('h');
  await expect(page.locator('#toast')).toContainText('Hints are counted');
  await game.reload();
  await game.play(SECOND_MOVE);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.clock.fastForward(10_000);
  await game.play('e2-d3-e4', 'a2-b2-c2');
  await expect(page.locator('#win .hints-mark')).toHaveText('1 hint');
  expect(
    asked.filter((url) => url.includes('searcher')),
    'the bot was never fetched',
  ).toEqual([]);
  await game.button('Calendar').click();
  await expect(dayButton(page, DAY)).toHaveAccessibleName(/Won in 3 moves.*1 hint/);
  await dayButton(page, DAY).click();
  await game.button('Review').click();
  await expect(page.locator('#review-verdict')).toContainText('Your choices lost 2 moves');
  await page.keyboard.press('End');
  await expect(page.locator('#announcer')).toContainText('You played a2, b2, c2.');
  await page.keyboard.press('Escape');
  expect(await game.board()).toEqual(winInOne.board);
});

test('a day first shows the rules of what the player has not met, and only of that', async ({ game, page }) => {
  const level = { ...winInOne, board: ['rrrgb', 'gbyby', 'ygsyg', 'bbbgy', 'gigyb'] };
  await shortenDays(page, level);
  await page.goto('./licenses.txt');
  await plantOldRecords(page, { tips: { version: 1, seen: ['stone'] } });
  await game.open('#daily');
  await expect(page.locator('#notice .guide h3')).toHaveText(['Ice']);
  expect(await violations(page)).toEqual([]);
  await game.button('Play').click();
  await game.play(SECOND_MOVE);
  await game.reload();
  await expect(page.locator('#notice'), 'the attempt has begun').toBeHidden();
});

test('a practice win leads on to the calendar, since the day is decided', async ({ game, page }) => {
  await shortenDays(page, { ...winInOne, moves: 1 });
  await game.open('#daily');
  await game.play(SECOND_MOVE);
  for (const name of ['Review', 'Step through', 'Play on from here']) await game.button(name).click();
  await game.settled();
  await game.play(FIRST_MOVE);
  await expect(page.locator('#win-next')).toHaveText('Calendar');
});
