import { readFileSync } from 'node:fs';
import { customLink, expect, GamePage, test } from './support/game-page.ts';
import { FIRST_MOVE, longLevel, SECOND_MOVE, winInOne } from './support/levels.ts';
import { setHidden } from './support/probes.ts';
import { StaticHost } from './support/static-host.ts';
import { blockStorage, fillStorage, plantOldRecords, storedRecords } from './support/store.ts';
import { winCampaignLevel } from './support/wins.ts';

const fixture = (name: string): string => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const released = JSON.parse(fixture('backup-v1')).records;
const noticeOf = ({ page }: GamePage) => page.locator('dialog#notice');

async function inSettings(game: GamePage, name: string) {
  await game.button('Settings').tap();
  await game.button(name).tap();
}

async function restore(game: GamePage, buffer: Buffer) {
  const chooser = game.page.waitForEvent('filechooser');
  await inSettings(game, 'Restore');
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await expect(noticeOf(game)).toBeVisible();
}

async function backUpFromNotice(game: GamePage): Promise<Buffer> {
  const download = game.page.waitForEvent('download');
  await noticeOf(game).getByRole('button', { name: 'Back up' }).tap();
  return readFileSync(await (await download).path());
}

/** As a returning player of release 1.0 or 1.1. */
async function openWith(game: GamePage, records: Record<string, unknown>, hash = '') {
  await game.page.goto('./licenses.txt');
  await plantOldRecords(game.page, records);
  await game.open(hash);
}

test('a restarted game waits in the list, and a tab killed before its move is drawn or stored comes back with it', async ({
  game,
  page,
  context,
}) => {
  await game.open(customLink(longLevel, 9));
  await game.play(FIRST_MOVE, SECOND_MOVE);
  const expected = await game.board();
  await inSettings(game, 'Restart');
  await game.settled();

  await page.evaluate(() => {
    window.requestAnimationFrame = () => 1;
    IDBObjectStore.prototype.put = () => new Promise(() => undefined) as never;
  });
  await game.draw(FIRST_MOVE);
  await expect(game.grid).toHaveAttribute('aria-busy', 'true');
  await page.close();

  const again = new GamePage(await context.newPage());
  await again.open();
  expect(await again.movesLeft()).toBe(19);
  await inSettings(again, 'Your games');
  const rows = noticeOf(again).getByRole('listitem');
  await expect(rows).toHaveText([/1 move/, /2 moves.*put aside/]);
  await rows
    .first()
    .getByRole('button', { name: /^Delete/ })
    .tap();
  await expect.poll(() => storedRecords(again.page, 'game')).toHaveLength(1);
  await rows
    .first()
    .getByRole('button', { name: /^Put back/ })
    .tap();
  await rows
    .last()
    .getByRole('button', { name: /2 moves/ })
    .tap();
  await expect.poll(() => again.movesLeft()).toBe(18);
  expect(await again.board()).toEqual(expected);

  await inSettings(again, 'Your games');
  await rows.getByRole('button', { name: /1 move/ }).tap();
  await expect.poll(() => again.movesLeft()).toBe(19);
  await again.play(SECOND_MOVE);
  expect(await again.board(), 'the same refills were to come').toEqual(expected);
});

test('a reload keeps a random deal and a win, and the map has a way back to a linked deal', async ({ game, page }) => {
  await game.open('#level=12');
  const dealt = await game.board();
  await game.reload();
  expect(await game.board()).toEqual(dealt);

  await game.open(customLink(winInOne));
  await game.play(FIRST_MOVE);
  await game.open('#level=nowhere');
  await expect(page.locator('dialog#win'), 'under the notice').toBeVisible();
  await game.button('Close').tap();
  await game.open(customLink(winInOne));
  expect(await game.movesLeft(), 'the link deals anew').toBe(5);

  await game.open('#level=1&seed=7');
  await game.play('b3-c3-d3');
  const board = await game.board();
  await game.button('Menu').tap();
  await page.getByRole('button', { name: /Back to the level/ }).tap();
  await game.settled();
  expect(await game.board()).toEqual(board);
});

test('a saved game goes on as it began when its level has changed, or nothing leads to it', async ({ game, page }) => {
  const save = fixture('formats/save-v1');
  const { board } = JSON.parse(save).position;
  await openWith(game, { 'game.first-light': save, 'game.endless.deal-1': save }, '#level=1');
  await expect(page.getByRole('status')).toContainText('This level has changed');
  expect(await game.board()).toEqual(board);
  await inSettings(game, 'Restart');
  await expect(page.locator('#title')).toHaveText('First light');
  await inSettings(game, 'Your games');
  await page.getByRole('button', { name: /^Endless/ }).tap();
  await expect(page.locator('#title')).toHaveText('Thin ice');
  await game.reload();
  expect(await game.board()).toEqual(board);
});

test('records that are damaged or too new are kept, and the game starts', async ({ game, page }) => {
  const odd = { settings: '{', place: '[]', tips: '{"version": 99}', 'progress.first-light': '{' };
  const refused = released['game.first-light'].replace('"version":1', '"version":99');
  await openWith(game, { ...odd, 'game.first-light': refused });
  await expect(page.getByRole('status')).toContainText('newer');
  await game.play('b3-c3-d3');
  const kept = (await storedRecords(page)).filter(({ kind }) => kind.startsWith('unread'));
  expect(kept.map(({ value }) => value.save ?? value).sort()).toEqual([...Object.values(odd), refused].sort());
});

test('with storage blocked the game says so, and still unlocks levels', async ({ game, page }) => {
  await page.addInitScript(blockStorage);
  await game.open();
  await expect(page.getByRole('status')).toContainText('blocks storage');
  await winCampaignLevel(game, 'first-light');
  await game.button('Menu').last().tap();
  await expect(page.getByRole('button', { name: /^Level 2,/ })).toBeEnabled();
});

test('with no room the player can back up or delete, and Restore keeps both of two games', async ({ game, page }) => {
  const notice = noticeOf(game);
  const link = customLink({ ...longLevel, name: 'In no pack' });
  await openWith(game, { pack: released.pack }, link);
  await expect.poll(() => storedRecords(page, 'game')).toHaveLength(1);
  await page.evaluate(fillStorage);
  await game.play(FIRST_MOVE);
  const board = await game.board();
  await expect(notice.getByRole('heading')).toHaveText('Storage is full');
  await game.button('Choose what to delete').tap();
  await expect(notice).toContainText('There is no room yet');
  await notice.getByRole('button', { name: 'Close' }).tap();
  await inSettings(game, 'Storage is full');
  const buffer = await backUpFromNotice(game);
  await expect(notice, 'no more is known').toContainText('was asked to save chainfall-backup');
  await notice.getByRole('button', { name: 'Close' }).tap();
  await game.button('Storage is full').tap();
  await game.button('Choose what to delete').tap();
  await expect(game.button('Delete Pair')).toBeVisible();
  await page.evaluate(() => Reflect.set(window, 'hasRoom', true));
  await game.button('Delete Pair').tap();
  await expect(notice).toContainText('everything is saved');
  expect([await storedRecords(page, 'pack'), await storedRecords(page, 'game')]).toMatchObject([
    [],
    [{ value: { moves: 1 } }],
  ]);

  await game.reload();
  await inSettings(game, 'Your games');
  await page.getByRole('button', { name: /^Delete/ }).tap();
  await game.open(link);
  await game.play(SECOND_MOVE);
  await restore(game, buffer);
  await expect(notice.getByRole('heading')).toHaveText('Backup restored');
  await expect(notice).toContainText('Saved games 1 differs, and both versions are kept');
  await expect(notice).toContainText('Packs 1 restored');
  await notice.getByRole('button', { name: 'Close' }).tap();
  await inSettings(game, 'Your games');
  await page.getByRole('button', { name: /put aside/ }).tap();
  await expect.poll(() => game.board()).toEqual(board);

  await restore(game, Buffer.from(JSON.stringify(longLevel)));
  await expect(notice).toContainText('not a Chainfall backup');
  await notice.getByRole('button', { name: 'Close' }).tap();
  await page
    .locator('#backup-file')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: buffer.subarray(0, 300) });
  await expect(notice).toContainText('ends too early');
});

test('two tabs both keep their wins and settings, and a worse result never replaces a better', async ({
  game,
  page,
  context,
}) => {
  const other = new GamePage(await context.newPage());
  await other.open(customLink(winInOne, 2));
  await page.bringToFront();
  await game.open(customLink(winInOne, 1));
  await game.play(FIRST_MOVE);
  await game.button('Restart').tap();
  await game.button('Settings').tap();
  await page.getByRole('switch', { name: 'Music' }).tap();

  await other.page.bringToFront();
  await other.play(SECOND_MOVE, 'a2-b2-c2');
  await expect(other.page.locator('dialog#win').getByRole('definition')).toHaveText(['3,120', '4,060']);
  await other.button('Restart').tap();
  await other.button('Settings').tap();
  await other.page.getByRole('switch', { name: 'Hints' }).tap();
  for (const tab of [page, other.page]) {
    for (const name of ['Music', 'Hints']) await expect(tab.getByRole('switch', { name })).not.toBeChecked();
  }
});

test("a stale tab catches up with another's moves and its new deal, and an open map redraws only the episode of its win", async ({
  game,
  page,
  context,
}) => {
  await game.open(customLink(longLevel));
  const other = new GamePage(await context.newPage());
  const catchesUp = async (movesLeft: number) => {
    await setHidden(page, false);
    await expect.poll(() => game.movesLeft()).toBe(movesLeft);
    expect(await game.board()).toEqual(await other.board());
  };
  await setHidden(page, true);
  await other.open();
  await other.play(FIRST_MOVE, SECOND_MOVE);
  await catchesUp(18);
  await setHidden(page, true);
  await inSettings(other, 'Restart');
  await other.settled();
  await other.play(FIRST_MOVE);
  await catchesUp(19);

  await game.button('Menu').tap();
  await expect(page.getByRole('button', { name: /^Level 1,/ })).toBeFocused();
  const redrawn = await page.locator('#map').evaluateHandle((map) => {
    const episodes = [...map.querySelectorAll('section')];
    const changed = new Set<number>();
    new MutationObserver((changes) => {
      for (const { target } of changes) changed.add(episodes.findIndex((episode) => episode.contains(target)));
    }).observe(map, { subtree: true, childList: true, attributes: true, characterData: true });
    return changed;
  });
  const draft = { version: 1, text: JSON.stringify(longLevel) };
  const win = { version: 1, stars: 2, score: 5, edition: 2 };
  await openWith(other, { 'draft.one': draft, 'progress.first-light': win }, '#level=2');
  await page.bringToFront();
  await expect(page.getByRole('button', { name: /^Level 1,.*2 of 3 stars/ })).toBeFocused();
  expect(await redrawn.evaluate((changed) => [...changed])).toEqual([0]);
});

test('a site keeps its store in another folder and shares it with its editor, but not with a named copy', async ({
  game,
  page,
}) => {
  const host = await new StaticHost('dist').start();
  const named = '<meta name="chainfall-storage" content="Mine"></head>';
  await page.route(/\/(a|b|named)\//, async (route) => {
    const url = route.request().url();
    const response = await route.fetch({ url: url.replace(/\/(a|b|named)\//, '/') });
    const body = url.endsWith('/named/') ? (await response.text()).replace('</head>', named) : undefined;
    await route.fulfill({ response, body });
  });
  const languageAt = async (path: string, expected: string) => {
    await page.goto(host.url + path);
    await page.locator('#grid[aria-busy="false"], .board').first().waitFor();
    await expect(page.locator('html'), path).toHaveAttribute('lang', expected);
  };
  await languageAt('a/', 'en');
  await inSettings(game, 'Русский');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  await languageAt('b/editor/', 'ru');
  await languageAt('named/', 'en');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await host.stop();
});

test.describe('in a tab of Safari', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.2 Mobile/15E148 Safari/604.1' });

  test('persistence is asked for once, and a third result brings one warning, with Back up', async ({ game, page }) => {
    let asked = 0;
    await page.exposeFunction('noteAsked', () => asked++);
    await page.addInitScript(() => {
      if (navigator.storage) navigator.storage.persist = () => window.noteAsked().then(() => false);
    });
    const notice = noticeOf(game);
    const { records } = JSON.parse(fixture('daily-records-v1'));
    await page.goto('./licenses.txt');
    await plantOldRecords(page, { 'daily.2027-01': records['daily.2027-01'] });
    for (const name of ['One', 'Two']) {
      await game.open(customLink({ ...winInOne, name }));
      await game.play(FIRST_MOVE);
      await expect(page.locator('dialog#win')).toBeVisible();
      await expect(notice).toBeHidden();
    }
    await page.locator('#win-next').tap();
    await expect(notice).toContainText('after a week');
    expect(`${await backUpFromNotice(game)}`.match(/"kind":"result"/g)).toHaveLength(2);
    expect(asked).toBe(1);

    await game.open('#level=1');
    await game.play('b3-c3-d3');
    await expect(notice).toBeHidden();
  });
});

test("inside another site's frame, a player with something to lose is warned", async ({ page, baseURL }) => {
  const host = await new StaticHost('dist').start();
  host.overrides.set(/^index\.html$/, (response) => response.end(`<iframe src="${baseURL}" width="360" height="600">`));
  await page.addInitScript(() => {
    localStorage['chainfall.progress.twenty48.best'] = '{"version":1,"stars":0,"score":20000}';
  });
  await page.goto(host.url);
  await expect(page.frameLocator('iframe').locator('dialog#notice')).toContainText('Inside another site’s page');
  await host.stop();
});

test("release 1.0's backup, saved by Notepad as UTF-16, restores through Open file", async ({ game, page }) => {
  const buffer = Buffer.from(`\ufeff${fixture('backup-v1')}`, 'utf16le').swap16();
  await game.open();
  await page.locator('#level-file').setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  await expect(noticeOf(game), "in the backup's own language").toContainText('Результаты восстановлено: 2');
  const { board } = JSON.parse(released['game.first-light']).position;
  expect(await game.board(), 'the saved game takes the place of the one just dealt').toEqual(board);
  await game.button('Закрыть').tap();
  await game.button('Настройки').tap();
  await expect(page.getByRole('switch', { name: 'Музыка' })).not.toBeChecked();
  await game.button('Меню').last().tap();
  await expect(page.getByRole('button', { name: /^Уровень 1,.*2 звезды из 3/ })).toBeVisible();
  await game.button('Наборы').tap();
  await page.getByRole('button', { name: /^Pair/ }).tap();
  await expect(page.getByRole('button', { name: 'Уровень 1, Easy, 3 звезды из 3' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Уровень 2, Long', exact: true })).toBeEnabled();
});
