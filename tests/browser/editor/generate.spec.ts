import { expect } from '@playwright/test';
import { jsonFile, THIN_ICE, test } from './editor-page.ts';

test.use({ withBots: true, withGame: true });

test('generated levels are kept or dropped, and keeping them is one step to undo', async ({ editor, page }) => {
  const board = ['#.....#', '.......', '.......', '.IIIII.', '.......', '.......', 'II...II', 'III.III'];
  const original = { ...THIN_ICE, moves: 10, goals: [THIN_ICE.goals[1]], board };
  // The dialog draws its series' seed from this.
  await page.addInitScript(() => Object.assign(Math, { random: () => 0.25 }));
  await editor.open();
  await editor.choose(jsonFile('pack.json', { levels: [original] }));
  await editor.button('Generate levels').click();
  await editor.typeNumber('How many', 2);
  await editor.typeNumber('Moves in each', 14);
  await editor.typeNumber('Target 1, in percent', 90);
  await editor.typeNumber('Target 2, in percent', 50);
  await page.locator('dialog').getByRole('button', { name: 'Moss', exact: true }).click();
  await editor.button('Generate').click();
  const cards = page.locator('.proposal');
  await expect(cards).toHaveText([/14 moves · (8[7-9]|9[0-3])%/, /14 moves · (4[7-9]|5[0-3])%/]);
  await cards
    .nth(1)
    .getByRole('checkbox', { name: /Clear moss/ })
    .check();
  const names = page.locator('.proposal b');
  const kept = await names.nth(1).innerText();

  const play = cards.nth(1).getByRole('button', { name: 'Play' });
  await play.click();
  await expect(page.frameLocator('.playtest iframe').getByText(kept).first()).toBeAttached();
  await expect(page.frameLocator('.playtest iframe').getByRole('gridcell').first()).toBeAttached();
  await page.keyboard.press('p');
  await expect(play).toBeFocused();
  // The key works outside the game's frame too.
  await play.click();
  await expect(page.locator('.playtest iframe')).toBeFocused();
  await editor.button('Back to editing').press('p');
  await expect(play).toBeFocused();
  await play.click();
  await expect(page.locator('.playtest iframe')).toBeFocused();
  await page.evaluate(() => history.back());
  await expect(play).toBeFocused();

  // What was ticked outlasts the dialog, and the next order.
  await page.keyboard.press('Escape');
  await expect(editor.button('Generate levels')).toBeFocused();
  await editor.button('Generate levels').click();
  await page.getByRole('radio', { name: 'Like the open one' }).check();
  await editor.button('More').click();
  await expect(names).toHaveText([kept, /^Test ice \d+$/, /^Test ice \d+$/]);
  await expect(cards.last()).toContainText(`${original.moves} moves`);
  await page.locator('dialog').getByRole('checkbox').last().check();
  const variation = await names.last().innerText();
  await editor.button('Keep 2').click();
  await editor.expectNames(['Test ice', kept, variation]);
  await expect(editor.problems).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Z');
  await editor.expectNames(['Test ice']);

  await editor.button('Generate levels').click();
  await editor.typeNumber('How many', 100);
  await editor.button('More').click();
  await editor.button('Stop').click();
  await expect(page.locator('.awaited, dialog [role=alert]')).toHaveCount(0);
});

test('generated riddles have the chosen moves and ideas, and the solver proves one that is kept', async ({
  editor,
  page,
}) => {
  await editor.open();
  await editor.button('Generate levels').click();
  await page.getByRole('radio', { name: 'Riddles' }).check();
  await editor.typeNumber('How many', 2);
  await editor.typeNumber('Moves in each', 2);
  await page.locator('dialog').getByRole('button', { name: 'Acorn', exact: true }).click();
  await editor.button('Generate').click();
  await expect(page.locator('.proposal')).toHaveText(Array(2).fill(/2 moves · grade \d/));
  await page
    .locator('dialog')
    .getByRole('checkbox', { name: /Riddle 2.*acorn/i })
    .check();
  await editor.button('Keep 1').click();
  await expect(page.getByText('Proved: it needs every move')).toBeVisible();
});
