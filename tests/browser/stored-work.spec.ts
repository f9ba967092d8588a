import { readFileSync } from 'node:fs';
import { customLink, expect, GamePage, test } from './support/game-page.ts';
import { FIRST_MOVE, longLevel, SECOND_MOVE, winInOne } from './support/levels.ts';
import { setHidden } from './support/probes.ts';
import { winCampaignLevel } from './support/wins.ts';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const store = (page, records) => page.evaluate((all) => Object.assign(localStorage, all) && undefined, records);

async function restore(game, buffer: Buffer) {
  await game.button('Settings').tap();
  const chooser = game.page.waitForEvent('filechooser');
  await game.button('Restore').tap();
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await expect(game.page.locator('dialog#notice')).toBeVisible();
}

test('a tab killed before its move is drawn comes back with that move, and the same refills to come', async ({
  game,
  page,
  context,
}) => {
  await game.open(customLink(longLevel, 9));
  await game.play(FIRST_MOVE, SECOND_MOVE);
  const expected = await game.board();
  await game.button('Settings').tap();
  await game.button('Restart').tap();
  await game.settled();

  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 1 }) && undefined);
  await game.draw(FIRST_MOVE);
  await expect(game.grid).toHaveAttribute('aria-busy', 'true');
  await page.close();

  const again = new GamePage(await context.newPage());
  await again.open();
  expect(await again.movesLeft()).toBe(19);
  await again.play(SECOND_MOVE);
  expect(await again.board()).toEqual(expected);
});

test('a reload keeps a random deal, also before the first move', async ({ game }) => {
  await game.open('#level=12');
  const board = await game.board();
  await game.reload();
  expect(await game.board()).toEqual(board);
});

test('a reload after a win shows the win again, under any notice, and the link deals anew', async ({ game, page }) => {
  await game.open(customLink(winInOne));
  await game.play(FIRST_MOVE);
  await game.reload();
  await expect(page.locator('dialog#win')).toBeVisible();
  await game.open('#level=nowhere');
  await expect(page.locator('dialog#win')).toBeVisible();
  await game.button('Close').tap();
  await game.open(customLink(winInOne));
  expect(await game.movesLeft()).toBe(5);
});

test('a saved game whose level has changed goes on as it began, and says so', async ({ game, page }) => {
  await game.open(customLink(longLevel));
  await game.play(FIRST_MOVE);
  const board = await game.board();
  const [, save] = Object.entries(await stored(page)).find(([key]) => key.startsWith('chainfall.game.')) ?? [];
  await store(page, { 'chainfall.game.first-light': save });
  await game.open('#level=1');
  await expect(page.getByRole('status')).toContainText('This level has changed');
  expect(await game.board()).toEqual(board);
  await game.button('Settings').tap();
  await game.button('Restart').tap();
  await expect(page.locator('#title')).toHaveText('First light');
});

for (const [value, message] of [
  ['{', 'damaged'],
  ['[]', 'damaged'],
  ['{"version": 99}', 'newer'],
]) {
  test(`records that hold ${value} are set aside, and the game starts`, async ({ game, page }) => {
    const keys = ['settings', 'place', 'tips', 'progress.first-light', 'game.first-light'];
    await game.open('#level=2');
    await store(page, Object.fromEntries(keys.map((key) => [`chainfall.${key}`, value])));
    await game.open();
    await expect(page.getByRole('status')).toContainText(message);
    await game.play('b3-c3-d3');
    const aside = Object.entries(await stored(page)).filter(([key]) => key.startsWith('chainfall.aside.'));
    expect(aside.map(([, kept]) => kept)).toEqual(keys.map(() => value));
  });
}

const brokenStorage = {
  blocks: () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('', 'SecurityError');
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
};
for (const [word, breakStorage] of Object.entries(brokenStorage)) {
  test(`with storage that says "${word}" the game tells the player, and still unlocks levels`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await game.open();
    await expect(page.getByRole('status')).toContainText(word);
    await winCampaignLevel(game, 'first-light');
    await game.button('Menu').last().tap();
    await expect(page.getByRole('button', { name: /^Level 2,/ })).toBeEnabled();
  });
}

test('two tabs both keep their wins and settings, and a worse result never replaces a better', async ({
  game,
  page,
  context,
}) => {
  const other = new GamePage(await context.newPage());
  await other.open(customLink(winInOne, 2));
  await page.bringToFront();
  await game.open(customLink(winInOne, 1));
  await game.play(SECOND_MOVE, 'a2-b2-c2');
  await game.button('Restart').tap();
  await game.button('Settings').tap();
  await page.getByRole('switch', { name: 'Music' }).tap();

  await other.page.bringToFront();
  await other.play(FIRST_MOVE);
  await expect(other.page.locator('dialog#win').getByRole('definition')).toHaveText(['60', '120']);
  await other.button('Restart').tap();
  await other.button('Settings').tap();
  await other.page.getByRole('switch', { name: 'Hints' }).tap();
  for (const tab of [page, other.page]) {
    for (const name of ['Music', 'Hints']) await expect(tab.getByRole('switch', { name })).not.toBeChecked();
  }
});

test('a stale tab, shown again, catches up with the moves made in another', async ({ game, page, context }) => {
  await game.open(customLink(longLevel));
  await setHidden(page, true);
  const other = new GamePage(await context.newPage());
  await other.open();
  await other.play(FIRST_MOVE);
  await expect.poll(async () => JSON.stringify(await stored(page))).toContain(FIRST_MOVE);
  await setHidden(page, false);
  expect(await game.board()).toEqual(await other.board());
  expect(await game.movesLeft()).toBe(19);
});

test('a backup brings everything back after storage is cleared', async ({ game, page }) => {
  await game.open();
  await winCampaignLevel(game, 'first-light');
  await game.button('Next').tap();
  await store(page, { 'chainfall.draft.a': 'kept' });
  await game.button('Settings').tap();
  await page.getByRole('switch', { name: 'Music' }).tap();
  const download = page.waitForEvent('download');
  await game.button('Back up').tap();
  const backup = readFileSync(await (await download).path());
  const board = await game.board();

  await page.evaluate(() => localStorage.clear());
  await store(page, { 'chainfall.draft.a': 'made since' });
  await game.open();
  await restore(game, backup);
  await expect(page.locator('dialog#notice')).toContainText('Backup restored');
  expect(await stored(page)).toMatchObject({
    'chainfall.draft.a': 'made since',
    'chainfall.draft.a-restored1': 'kept',
  });
  await game.button('Close').tap();
  await game.button('Settings').tap();
  await expect(page.getByRole('switch', { name: 'Music' })).not.toBeChecked();
  await game.button('Menu').last().tap();
  await expect(page.getByRole('button', { name: /^Level 1,.*3 of 3 stars/ })).toBeVisible();
  await page.getByRole('button', { name: /^Level 2,/ }).tap();
  await game.settled();
  expect(await game.board()).toEqual(board);
});

test('a file that is no backup is refused, and changes nothing', async ({ game, page }) => {
  await game.open();
  const before = await stored(page);
  await restore(game, Buffer.from(JSON.stringify(longLevel)));
  await expect(page.locator('dialog#notice')).toContainText('not a Chainfall backup');
  expect(await stored(page)).toEqual(before);
});

test('every record of version 1 still opens', async ({ game, page }) => {
  const backup = readFileSync('tests/fixtures/backup-v1.json');
  const { records } = JSON.parse(backup.toString());
  const { board } = JSON.parse(records['game.first-light']).position;
  await game.open();
  await page.evaluate(() => ['place', 'tips'].map((key) => localStorage.removeItem(`chainfall.${key}`)));
  await restore(game, backup);
  expect(await game.board(), 'the saved game takes the place of the one just dealt').toEqual(board);
  await game.open();
  expect(await game.board()).toEqual(board);
  await expect(page.locator('#tip')).toBeHidden();
  await game.button('Настройки').tap();
  await expect(page.getByRole('switch', { name: 'Музыка' })).not.toBeChecked();
  await game.button('Меню').last().tap();
  await expect(page.getByRole('button', { name: /^Уровень 1,.*2 звезды из 3/ })).toBeVisible();
  await game.button('Ваш набор').tap();
  await expect(page.locator('dialog#notice').getByRole('listitem')).toHaveText([/Easy.*3 звезды/, /Long.*0 звёзд/]);
  expect(Object.keys(await stored(page)).filter((key) => key.includes('aside'))).toEqual([]);
});
