import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { customLink, GamePage } from '../support/game-page.ts';
import { scratchFolder } from '../support/hosted.ts';
import { untilStored } from '../support/offline.ts';
import { spare } from '../support/sparing.ts';
import { StaticHost } from '../support/static-host.ts';
import { type Editor, jsonFile, test } from './editor-page.ts';

const [{ level: LEVEL }] = JSON.parse(readFileSync('tests/fixtures/formats/attempts-v1.json', 'utf8')).levels;
const WIN = 'a2-b2-c2';
const TIP = 'Mind "./assets/x" </script> $&';
const PACK = {
  version: 2,
  id: 'winter',
  name: 'Winter',
  theme: 'frost-peaks',
  tip: TIP,
  levels: [
    { ...LEVEL, id: 'one', notes: 'cut this one' },
    { ...LEVEL, id: 'two', name: 'Broken', moves: 0 },
    { ...LEVEL, id: 'three', name: 'Second', moves: 3 },
  ],
};
const MENDED = { ...PACK, levels: [PACK.levels[2], PACK.levels[1], { ...PACK.levels[0], name: 'Mended', moves: 4 }] };

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

async function share(editor: Editor, pack: object, what: string): Promise<void> {
  await editor.choose(jsonFile('winter.json', pack));
  await expect(editor.notices.last()).toContainText('3 levels added');
  await editor.button('Share').click();
  await editor.page.getByRole('radio', { name: what }).click();
  await expect(editor.page.getByText('Left out for errors: level 2.')).toBeVisible();
}

function unzipInto(folder: string, zip: string): string {
  for (const [file, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), bytes);
  }
  return folder;
}

test.describe('a playtest', () => {
  test.use({ withGame: true });

  test('goes out as a link to the pack, which a newer one updates, and comes back as a link to the editor', async ({
    editor,
    page,
  }) => {
    const shownLink = () => page.getByRole('textbox', { name: 'Link' }).inputValue();
    await editor.open();
    await share(editor, PACK, 'Pack');
    const link = await shownLink();
    await page.keyboard.press('Escape');
    await share(editor, MENDED, 'Pack');
    const newer = await shownLink();

    const game = new GamePage(page);
    await page.goto(link.slice(0, -30));
    await expect(page.locator('#notice')).toContainText('The link is cut off');
    await page.goto(link.replace(/#.*/, customLink({ ...LEVEL, name: 'Another designer’s' })));
    await expect(page.locator('#title')).toHaveText('Another designer’s');
    await game.settled();
    await game.play('a1-b1-c1');
    await page.goto(link);
    await expect(page.locator('#title')).toHaveText('Winter');
    await page.getByRole('button', { name: /Level 1, Three rows/ }).click();
    await game.settled();
    await game.play('a1-b1-c1');
    await game.button('Settings').click();
    await game.button('Restart').click();
    await game.settled();
    await game.play('e1-f1-g1', 'e2-f2-g2');
    await page.locator('#lose [data-action=restart]').click();
    await game.settled();
    await game.play(WIN);
    await page.locator('#win-next').click();
    await expect(page.locator('#title')).toHaveText('Second');
    await game.settled();
    await game.play('a1-b1-c1');

    await page.goto(newer);
    await expect(page.locator('#notice')).toContainText(/Update this pack\?.*Winter.*1 level has changed/s);
    await game.button('Update').click();
    await expect(page.getByRole('button', { name: /Level 2, Mended, 3 of 3 stars/ })).toBeVisible();
    await page.locator('#open-attempts').click();
    await expect(page.locator('.attempts li')).toHaveText(['Second 0 of 1 won', 'Three rows 1 of 3 won']);
    await page.getByRole('checkbox', { name: 'Second' }).uncheck();
    await game.button('Comment on Three rows').click();
    await page.keyboard.type('Too <b>easy');
    await page.getByRole('textbox', { name: 'Your name' }).fill('Anna');
    const [file] = await Promise.all([page.waitForEvent('download'), game.button('Save a file').click()]);
    const sent = readFileSync(await file.path(), 'utf8');
    expect(sent).not.toMatch(/Second|Another|cut this/);

    await page.goto(await shownLink());
    await expect(editor.notices).toContainText(
      /3 attempts verified by replay and added.*earlier version of the level: 3/,
    );
    await editor.choose(jsonFile('attempts.json', sent));
    await expect(editor.notices).toContainText('Here already, and not counted again: 3.');
    await editor.button('Show').click();
    await expect(page.locator('.attempt b')).toHaveText([
      'Stopped after 1 move',
      'Lost after 2 moves',
      'Won in 1 move',
    ]);
    await expect(page.locator('.comment')).toHaveText(/^Too <b>easyAnna/);
    await page.keyboard.press('Escape');
    await expect(page.locator('.rate.people')).toContainText('3 attempts at earlier versions');

    await page.goto(link.replace('#', 'editor/#'));
    await expect(page.locator('.level-name')).toHaveText(['1 Three rows', '2 Second']);
  });
});

test.describe("people's attempts", () => {
  test.use({ withGame: true, withBots: true });

  test('stand beside the bots, can be watched, and show how far each got', async ({ editor, page }) => {
    await editor.open();
    await editor.choose(jsonFile('anna.json', readFileSync('tests/fixtures/formats/attempts-v2.json', 'utf8')));
    await editor.button('Show').click();
    await expect(page.locator('.attempt.won')).toContainText('Anna 2 hints');
    await expect(page.getByRole('row', { name: /^Won/ }).getByRole('cell')).toHaveText(['50%', /%/, '100%', '100%']);
    await page.locator('.attempt.lost').click();
    await expect(page.getByText('Move 2 of 2')).toBeVisible();
    await editor.button('Back to editing').click();
    await expect(page.getByRole('dialog', { name: 'People’s attempts' })).toBeVisible();
    await page.keyboard.press('Escape');
    await page.setViewportSize({ width: 1366, height: 768 });
    await editor.button('Difficulty across the pack').click();
    await expect(page.locator('.chart-key')).toContainText('People');
    await expect(page.locator('.testers li')).toHaveText(['Anna Won the last level']);
  });
});

test('a zip that cannot be made names its cause', async ({ editor, page }) => {
  await editor.open();
  await share(editor, PACK, 'Whole game');
  await page.route('**/game-kit-*', (route) => route.fulfill({ status: 404 }));
  await editor.button('Download the zip').click();
  await expect(page.getByRole('alert')).toContainText('Check the connection');
  const newBuild = readFileSync('dist/editor/index.html', 'utf8').replace('/game-kit-', '/game-kit-newer');
  await page.route('**/editor/', (route) => route.fulfill({ body: newBuild }), { times: 1 });
  await editor.button('Download the zip').click();
  await expect(page.getByRole('alert')).toContainText('The editor has been updated');
  await Promise.all([page.waitForEvent('load'), editor.button('Reload the page').click()]);
});

test('a published game plays from a sub-folder, offline too, and keeps its stars in the next upload @nightly', async ({
  editor,
  page,
  browser,
}) => {
  const title = 'Snow <b> & "Ice"';
  const site = scratchFolder();
  async function upload(folder: string, expectedName: string) {
    const { name, path } = await editor.download('Download the zip');
    expect(name).toBe(expectedName);
    await expect(page.getByRole('dialog')).toContainText(`The browser was asked to save ${name}`);
    const files = unzipSync(readFileSync(path));
    expect(Object.keys(files)).toEqual(expect.arrayContaining(['index.html', 'licenses.txt', 'sw.js']));
    expect(Object.keys(files).filter((file) => /editor|(?<!texts\..*)\.json$/.test(file))).toEqual([]);
    expect(Object.keys(files).filter((file) => /texts\.ru|icon\.svg/.test(file))).toEqual([]);
    const icon = Buffer.from(files['icon-192.png']);
    expect([icon.readUInt32BE(16), icon.equals(readFileSync('dist/icon-192.png'))]).toEqual([192, false]);
    expect(Buffer.from(files['index.html']).toString()).not.toContain('cut this');
    unzipInto(join(site, folder), path);
  }
  await editor.open();
  await share(editor, PACK, 'Whole game');
  await page.getByRole('textbox', { name: 'The game’s title' }).fill(title);
  // As a broken host might.
  await page.context().route('**/worker*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await editor.button('Download the zip').click();
  await expect(page.getByRole('alert')).toContainText('so no zip was made');
  await page.context().unroute('**/worker*.js');
  await page.getByRole('textbox', { name: 'Opening words', exact: true }).fill('Welcome <b>');
  await page.getByRole('textbox', { name: 'Closing words', exact: true }).fill('Thank you!');
  await page.getByRole('dialog').getByRole('button', { name: 'Русский' }).click();
  const icon = page.locator('.game-icon input');
  await icon.setInputFiles(jsonFile('icon.png', 'no picture'));
  await expect(page.getByRole('alert')).toContainText('cannot show this file');
  await icon.setInputFiles('web/assets/app/preview.jpg');
  await expect(editor.button('Remove')).toBeVisible();
  await upload('games/snow', 'snow-b-ice.zip');
  await page.keyboard.press('Escape');
  await share(editor, MENDED, 'Whole game');
  await page.getByRole('textbox', { name: 'The game’s title' }).fill('Winter');
  await upload('games/next', 'winter.zip');
  await page.goto('about:blank');

  const host = await new StaticHost(site).start();
  const context = await browser.newContext({ serviceWorkers: 'allow', locale: 'ru' });
  await spare(context);
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  try {
    const tab = await context.newPage();
    const game = new GamePage(tab);
    await tab.goto(`${host.url}games/snow/`);
    await game.settled();
    await expect(tab.locator('#notice')).toContainText('Welcome <b>');
    await game.button('Play').click();
    await expect(tab).toHaveTitle(`Three rows · ${title}`);
    await expect(tab.locator('body')).toHaveAttribute('data-scenery', 'frost-peaks');
    await expect(tab.locator('#footer')).toContainText(TIP);
    await untilStored(tab);
    expect(host.missed).toEqual([]);

    host.overrides.set(/^games\/snow/, (response) => response.destroy());
    await game.reload();
    await game.button('Menu').click();
    await expect(tab.locator('#title')).toHaveText(title);
    await expect(tab.locator('#title')).toHaveCSS('background-image', 'none');
    await expect(tab.getByRole('button', { name: 'Level 2, Second, locked' })).toBeVisible();
    await expect(tab.locator('#dock')).toBeHidden();
    await tab.getByRole('button', { name: 'Level 1, Three rows' }).click();
    for (const next of ['Second', 'Journey complete!|A perfect journey!']) {
      await game.settled();
      await game.play(WIN);
      await tab.locator('#win-next').click();
      await expect(tab.getByRole('heading', { name: new RegExp(next) })).toBeVisible();
    }
    await expect(tab.locator('.finale')).toContainText('Thank you!');
    await expect(tab.locator('a[href*=editor]')).toHaveCount(0);

    await tab.goto(`${host.url}games/next/#level=thin-ice`);
    await expect(tab.getByRole('img', { name: '6 of 6 stars' })).toBeVisible();
    await expect(tab.locator('#map li')).toHaveText([/Second/, /Mended/]);
    const stores = await tab.evaluate(() => indexedDB.databases());
    expect(stores.map(({ name }) => name)).toEqual(['chainfall#game-winter']);

    const challenge = readFileSync('tests/fixtures/formats/challenge-link-v1.txt', 'utf8');
    await game.button('Settings').click();
    await game.button('Open a link').click();
    await tab.getByRole('textbox', { name: 'Open a link' }).fill(`Beat me! ${host.url}games/gone/#${challenge}`);
    await game.button('Open').click();
    await expect(tab.locator('#title')).toHaveText('Thin ice');
    expect(tab.url()).toContain('games/next/');
    expect(faults).toEqual([]);
  } finally {
    await context.close();
    await host.stop();
  }
});

test.describe('a riddle', () => {
  test.use({ withBots: true, withGame: true });

  test('is playtested, and solved offline with hints in a published game @nightly', async ({
    editor,
    page,
    browser,
  }) => {
    const riddle = { version: 3, moves: 2, refill: false, goals: [{ type: 'sweep' }], board: ['rrr', 'bbb', 'r#r'] };
    await editor.open();
    await editor.choose(jsonFile('riddles.json', { name: 'Riddles', levels: [riddle] }));
    await expect(editor.notices.last()).toContainText('added');
    await page.keyboard.press('p');
    const playtest = new GamePage(page, page.frameLocator('iframe'));
    await playtest.settled();
    await playtest.play('a2-b2-c2');
    await playtest.button('Undo').click();
    await expect.poll(() => playtest.board()).toEqual(riddle.board);
    await page.keyboard.press('p');

    await editor.button('Share').click();
    await page.getByRole('radio', { name: 'Whole game' }).click();
    const site = unzipInto(scratchFolder(), (await editor.download('Download the zip')).path);
    const host = await new StaticHost(site).start();
    const context = await browser.newContext({ serviceWorkers: 'allow' });
    await spare(context);
    const game = new GamePage(await context.newPage());
    await game.page.goto(host.url);
    await game.settled();
    await untilStored(game.page);
    await host.stop();
    await game.reload();
    await game.button('Hint').click();
    await expect(game.page.locator('#riddle-line')).toContainText('Start at the circled cell');
    await game.play('a2-b2-c2', 'a3-a2-b2-c2-c3');
    await expect(game.page.locator('#win')).toContainText('In 2 moves, after a hint.');
    await context.close();
  });
});
