import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { GamePage } from '../support/game-page.ts';
import { storedRecords } from '../support/store.ts';
import { findWin } from '../support/wins.ts';
import { CHAINFALL, THIN_ICE, test } from './editor-page.ts';

test.use({ withGame: true, hasTouch: true });

/** Won by its first move. */
const QUICK = { ...THIN_ICE, goals: [{ type: 'score', target: 60 }], board: ['rrr', 'gby', 'byg'] };

test('a level built from a blank board is exported, validated, opened by its link and won', async ({
  editor,
  page,
}) => {
  await editor.open();
  await editor.name.click();
  await page.keyboard.type('Лёд 🧊 +/=&<b>');
  await editor.typeNumber('Columns', 5);
  await editor.typeNumber('Rows', 6);
  await page.keyboard.press('Escape');
  await page.keyboard.press('m');
  await page.keyboard.press('6');
  await editor.drag('a6-b6');
  await page.getByRole('radio', { name: 'Ice', exact: true }).click();
  await editor.drag('b3-c3');
  await editor.button('Green').click();
  await editor.typeNumber('Target score', 900);
  for (const goal of ['Clear stones', 'Clear ice', 'Collect red']) await editor.button(`Add goal: ${goal}`).click();
  await editor.typeNumber('Count of red', 8);
  await editor.typeNumber('Moves', 15);

  const { path, text } = await editor.download();
  const board = ['.....', '.....', '.iii.', '.....', '.....', 'ss.ss'];
  expect(JSON.parse(text)).toEqual({
    version: 3,
    combos: true,
    name: 'Лёд 🧊 +/=&<b>',
    moves: 15,
    colors: ['red', 'blue', 'yellow'],
    goals: [
      { type: 'score', target: 900 },
      { type: 'clear', obstacle: 'stone' },
      { type: 'clear', obstacle: 'ice' },
      { type: 'collect', color: 'red', count: 8 },
    ],
    stars: [3, 6],
    board,
  });
  const run = (...words: string[]) => execFileSync(CHAINFALL, words, { encoding: 'utf8' });
  expect(JSON.parse(run('validate', path, '--json')).problems).toEqual([]);
  expect(run('format', path)).toBe(text);

  const { seed, moves } = await findWin(path);
  const game = new GamePage(page);
  const { hash } = new URL(await editor.shareLink());
  await page.setViewportSize({ width: 390, height: 700 });
  await game.open(`${hash}&seed=${seed}`);
  await game.play(...moves);
  await expect(page.locator('dialog#win')).toBeVisible();

  await game.button('Restart').click();
  await game.button('Settings').click();
  await page.getByText('Edit this level').click();
  await editor.expectRows(board);
  await editor.button('Levels').click();
  await editor.expectNames(['Лёд 🧊 +/=&<b>', 'Лёд 🧊 +/=&<b>']);
});

test('Back closes a playtest or a dialog and keeps the undo history, and then leaves', async ({ editor, page }) => {
  await page.goto('preview.jpg');
  await editor.open();
  await editor.import(QUICK);
  await editor.drag('b2');
  for (const [opener, overlay] of [
    ['Play', 'iframe'],
    ['Share', 'dialog'],
  ]) {
    await editor.button(new RegExp(`^${opener}`)).click();
    await expect(page.locator(overlay)).toBeVisible();
    await page.evaluate(() => history.back());
    await expect(page.locator(overlay)).toBeHidden();
  }
  await editor.button('Undo').click();
  await editor.expectRows(QUICK.board);
  await editor.shareLink();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/preview\.jpg$/);
});

test.describe('while the bots play', () => {
  test.use({ withBots: true });

  test('one key plays the draft in the real game and comes back, and nothing stored changes', async ({
    editor,
    page,
  }) => {
    await editor.open();
    await editor.import(QUICK);
    await editor.cell('b2').focus();
    await expect.poll(() => storedRecords(page, 'place')).toHaveLength(1);
    const before = await storedRecords(page);
    const game = new GamePage(page, page.frameLocator('iframe'));

    await page.keyboard.press('p');
    await game.settled();
    expect(await game.board()).toEqual(QUICK.board);
    await game.play('a1-b1-c1');
    await expect(game.root.locator('dialog#win')).toBeVisible();
    await page.keyboard.press('p');
    await expect(editor.cell('b2')).toBeFocused();
    await editor.expectRows(QUICK.board);
    expect(await storedRecords(page)).toEqual(before);

    await page.keyboard.press('Space');
    await page.keyboard.press('p');
    await expect.poll(() => game.board()).toEqual(['rrr', 'gsy', 'byg']);
    await editor.button('Back to editing').click();
    await expect(page.locator('iframe')).toBeHidden();
  });

  test('a bot’s winning game can be paused and stepped, and plays itself to the win @nightly', async ({
    editor,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.setViewportSize({ width: 320, height: 568 });
    await editor.open();
    // More than two moves can collect, so there is time to pause.
    const goals = [{ type: 'collect', color: 'red', count: 19 }];
    await editor.import({ ...THIN_ICE, colors: ['red', 'blue'], goals, board: ['...', '...', '...'] });
    await editor.button('Dismiss').click();
    await editor.button(/^Difficulty/).click();
    await editor.button('Watch a win').click();
    await expect(page.getByRole('heading', { name: /^The skilled bot wins in \d+ moves$/ })).toBeVisible();
    await editor.button('Pause').click();
    await expect(editor.button('Resume')).toBeVisible();
    await editor.button('From the start').click();
    await expect(page.locator('output')).toHaveText(/^Move 0 of/);
    await editor.button('Next move').click();
    await expect(page.locator('output')).toHaveText(/^Move 1 of/);
    await editor.button('Resume').click();
    await expect(page.frameLocator('iframe').locator('dialog#win')).toBeVisible({ timeout: 45_000 });
  });
});
