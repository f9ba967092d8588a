import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { STALL_MILLISECONDS } from '../../../web/src/engine/download.ts';
import { blockStorage, clearStore, fillStorage, plantOldRecords, storedRecords } from '../support/store.ts';
import { Editor, jsonFile, THIN_ICE, test } from './editor-page.ts';

const withRow = (row: string) => [row, ...THIN_ICE.board.slice(1)];

test('a stroke is saved before it ends, so a killed tab loses nothing', async ({ editor, page, context }) => {
  await editor.open();
  await editor.import({ ...THIN_ICE, name: 'First', board: withRow('.......') });
  await editor.import(THIN_ICE);
  await editor.cell('b1').hover();
  await page.mouse.down();
  await editor.cell('d1').hover();
  await editor.expectRows(withRow('#sss..#'));
  await page.close({ runBeforeUnload: false });

  const next = await new Editor(await context.newPage()).open();
  await next.expectRows(withRow('#sss..#'));
  await next.expectNames(['First', 'Test ice']);
});

test('release 1.0’s records open, and unusable ones are told of and kept', async ({ editor, page }) => {
  await page.goto('licenses.txt');
  const unusable = { 'draft.cut': '{', 'draft.newer': '{"version": 2, "text": "{}"}' };
  await plantOldRecords(page, {
    ...JSON.parse(readFileSync('tests/fixtures/editor-v1.json', 'utf8')),
    'draft.restored': { version: 1, text: JSON.stringify(THIN_ICE) },
    ...unusable,
  });
  await editor.open();
  await editor.expectPack('Old pack', ['Half typed', 'Stone row', 'Test ice']);
  await editor.expectRows(['...', '...', 'sSs']);
  await expect(page.getByRole('alert')).toContainText('damaged');
  const aside = await storedRecords(page, 'unread');
  expect(aside.map(({ value }) => value).sort()).toEqual(Object.values(unusable).sort());
});

test('with storage blocked the editor works, says so and offers the download', async ({ editor, page }) => {
  await page.addInitScript(blockStorage);
  await editor.open();
  await editor.import(THIN_ICE);
  await editor.drag('b1');
  await editor.button('Duplicate').click();
  await expect(page.getByRole('alert')).toContainText('blocked');
  const level = { ...THIN_ICE, id: expect.any(String), board: withRow('#s....#') };
  const { levels } = JSON.parse((await editor.download('Download my work')).text);
  expect(levels).toEqual([level, level]);
  expect(levels[0].id).not.toBe(levels[1].id);
});

test('with storage full the editor says so, and saves everything once there is room', async ({ editor, page }) => {
  await editor.open();
  await editor.import(THIN_ICE);
  await page.evaluate(fillStorage);
  await editor.button('Duplicate').click();
  await editor.name.fill('Unsaved');
  await expect(page.getByRole('alert')).toContainText('full');
  await expect(page.getByText('Saved in this browser')).toBeHidden();

  await page.evaluate(() => Object.assign(window, { hasRoom: true }));
  await editor.levels.first().click();
  await editor.drag('b1');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await editor.reload();
  await editor.expectNames(['Test ice', 'Unsaved']);
});

test('two tabs share their edits, and undo in one keeps the work of the other', async ({ editor, page, context }) => {
  await editor.open();
  await editor.import(THIN_ICE);
  const other = await new Editor(await context.newPage()).open();
  await editor.drag('b1');
  await other.expectRows(withRow('#s....#'));
  await other.drag('f1');
  await other.name.fill('Shared');
  await editor.expectNames(['Shared']);
  await page.keyboard.press('ControlOrMeta+Z');
  await other.expectRows(withRow('#....s#'));
  await expect(other.name).toHaveValue('Shared');

  await other.button('New level').click();
  await editor.expectNames(['Shared', 'Untitled']);
  await editor.reload();
  await expect(editor.name).toHaveValue('Shared');

  await other.levels.first().click();
  await other.button('Delete level').click();
  await expect(editor.notices).toContainText('deleted in another tab');
  await editor.button('Restore').click();
  await other.expectNames(['Shared', 'Untitled']);

  await other.button('Pack settings').click();
  await other.button('Make a pack of them').click();
  await other.button('Delete the pack').click();
  await expect(editor.notices.last()).toContainText('deleted in another tab, with its 2 levels');
  await editor.button('Restore').click();
  await editor.expectPack('Untitled pack', ['Shared', 'Untitled']);
});

test('in a Safari tab, work worth keeping gets one warning, and its backup restores through Import', async ({
  editor,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'userAgent', { value: 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Safari/604.1' });
  });
  await editor.open();
  await editor.choose(jsonFile('pack.json', { name: 'Winter', levels: [THIN_ICE, { ...THIN_ICE, name: 'Two' }] }));
  await expect(editor.notices.last()).toContainText('after a week');
  const { text } = await editor.download('Back up');
  await clearStore(page);
  await editor.open();
  await editor.choose({ ...jsonFile('backup.json', ''), buffer: Buffer.from(`\ufeff${text}`, 'utf16le') });
  await editor.expectPack('Winter', ['Test ice', 'Two']);
});

test('a backup’s older name for a pack waits in that pack’s setup', async ({ editor, page }) => {
  await editor.open();
  await editor.choose(jsonFile('pack.json', { name: 'Snow', levels: [THIN_ICE] }));
  await editor.button(/^Snow/).click();
  const backup = JSON.parse((await editor.download('Back up')).text);
  await page.keyboard.press('Escape');
  const { value } = backup.records.find(({ kind }) => kind === 'editor pack');
  Object.assign(value, { header: '{"name":"Winter"}', time: 1 });
  await editor.choose(jsonFile('backup.json', backup));
  await expect(editor.notices.last()).toContainText('both versions are kept');
  await editor.button('Pack settings').click();
  const earlier = page.getByRole('group', { name: 'An earlier version' });
  await expect(earlier).toContainText('Winter');
  await earlier.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByRole('textbox', { name: 'Pack name' })).toHaveValue('Winter');
  await expect(earlier).toContainText('Snow');
  await earlier.getByRole('button', { name: 'Delete this version' }).click();
  await expect(earlier).toHaveCount(0);
  await expect(editor.button('Close')).toBeFocused();
});

for (const file of ['core*.wasm', 'assets/*.js']) {
  test(`a failed download of ${file} gets a retry that keeps the link`, async ({ editor, page }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto('editor/#level=3');
    await expect(page.getByRole('alert')).not.toBeEmpty();
    await page.unroute(`**/${file}`);
    await editor.button('Try again').click();
    await expect(editor.notices).toHaveText('1 level added.');
  });
}

test('an engine or a part that stalls is given up, and the retry keeps the link to a pack', async ({
  editor,
  page,
}) => {
  const link = readFileSync('tests/fixtures/formats/pack-link-v1.txt', 'utf8').trim();
  await page.clock.install();
  await page.route('**/core*.wasm', () => undefined, { times: 1 });
  await page.route(/\/generate-dialog-.*\.js$/, () => undefined);
  await Promise.all([page.waitForRequest('**/core*.wasm'), page.goto(`editor/#${link}`, { waitUntil: 'commit' })]);
  await page.clock.fastForward(STALL_MILLISECONDS);
  await expect(page.getByRole('alert')).not.toBeEmpty();
  await editor.button('Try again').click();
  await expect(editor.notices).toContainText('added');

  await editor
    .button(/Generate/)
    .first()
    .click();
  await page.clock.fastForward(STALL_MILLISECONDS);
  await expect(editor.notices.filter({ hasText: 'The generator could not be loaded' })).toBeVisible();
});

test('a stalled script shows a way out, and no stylesheet is waited for', async ({ editor, page }) => {
  await page.route(/\.(js|css)$/, () => undefined);
  await page.goto('editor/', { waitUntil: 'commit' });
  await expect(page.getByRole('img', { name: 'Chainfall' })).toBeVisible();
  await expect(editor.button('Try again')).toBeHidden();
  await page.locator('[data-retry]').evaluate((button) => button.getAnimations()[0].finish());
  await expect(editor.button('Try again')).toBeVisible();
});
