import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { campaignFiles } from '../../../scripts/vite/campaign.ts';
import { storedRecords } from '../support/store.ts';
import { jsonFile, THIN_ICE, test } from './editor-page.ts';

const packOf = (names: string[]) => jsonFile('pack.json', { levels: names.map((name) => ({ ...THIN_ICE, name })) });

test('new, duplicate, reorder, delete and a campaign copy can each be undone and redone', async ({ editor, page }) => {
  await editor.open();
  await editor.choose(packOf(['A', 'B', 'C']));
  await editor.expectNames(['A', 'B', 'C']);
  const first = JSON.parse(readFileSync(campaignFiles('levels')[0].path, 'utf8')).name.en;
  const dragLastToTop = () => editor.levels.last().dragTo(editor.levels.first(), { targetPosition: { x: 90, y: 6 } });
  async function copyFromCampaign() {
    await editor.button('Start from a campaign level').click();
    await editor.button(`1 ${first}`).click();
  }
  async function deletePack() {
    await editor.button('Pack settings').click();
    await editor.button('Delete the pack').click();
  }
  const steps: [act: () => Promise<void>, names: string[]][] = [
    [() => editor.button('Duplicate').click(), ['A', 'A', 'B', 'C']],
    [() => editor.button('Move down').click(), ['A', 'B', 'A', 'C']],
    [dragLastToTop, ['C', 'A', 'B', 'A']],
    [() => editor.button('New level').click(), ['C', 'Untitled', 'A', 'B', 'A']],
    [() => editor.typeNumber('Position in the pack', 4), ['C', 'A', 'B', 'Untitled', 'A']],
    [() => editor.button('Delete level').dblclick(), ['C', 'A', 'B', 'A']],
    [copyFromCampaign, ['C', 'A', 'B', 'A', first]],
    [deletePack, ['Untitled']],
    [() => editor.button('Restore').click(), ['C', 'A', 'B', 'A', first]],
  ];
  for (const [act, names] of steps) {
    await act();
    await editor.expectNames(names);
  }
  const lists = [['A', 'B', 'C'], ...steps.map(([, names]) => names)];
  for (const names of lists.slice(0, -1).reverse()) {
    await page.keyboard.press('ControlOrMeta+Z');
    await editor.expectNames(names);
  }
  for (const names of lists.slice(1)) {
    await page.keyboard.press('ControlOrMeta+Y');
    await editor.expectNames(names);
  }
  await editor.reload();
  await editor.expectNames(lists.at(-1));
});

test('packs and their names', async ({ editor, page }) => {
  await editor.open();

  await test.step('packs are made, named, dressed and switched, and levels move between them', async () => {
    await editor.import(THIN_ICE);
    await editor.choose(packOf(['A', 'B']));
    await editor.expectPack('Untitled pack', ['A', 'B']);
    await editor.button('Move to another pack').click();
    await editor.button('New pack').click();
    await page.keyboard.insertText('x'.repeat(81));
    await expect(page.getByRole('dialog')).toContainText('80');
    await page.getByRole('textbox', { name: 'Pack name' }).fill('Winter');
    await page.getByRole('dialog').getByRole('combobox', { name: 'Theme' }).selectOption('Frost Peaks');
    await page.getByRole('dialog').getByRole('textbox', { name: 'Tip' }).fill('<b>Dig</b>');
    await editor.button('Done').click();
    await editor.expectPack('Winter', ['A']);

    await editor.openPack('Loose drafts');
    await editor.button('Move to another pack').click();
    await editor.button(/^Winter/).click();
    await editor.expectPack('Loose drafts', ['Untitled']);
    await editor.button('Show').click();
    await editor.reload();
    await editor.expectPack('Winter', ['A', 'Test ice']);
    const face = { version: 2, theme: 'frost-peaks', tip: '<b>Dig</b>' };
    const id = expect.any(String);
    const levels = ['A', THIN_ICE.name].map((name) => ({ ...THIN_ICE, id, name }));
    expect(JSON.parse((await editor.download('Download the pack')).text)).toEqual({
      ...face,
      id,
      name: 'Winter',
      levels,
    });
    const shared = new URL(await editor.shareLink()).hash.slice('#custom='.length);
    expect(JSON.parse(Buffer.from(shared, 'base64url').toString())).toMatchObject(face);
  });

  await test.step('a right-to-left name keeps its "!" at its own end, wherever it is shown or typed', async () => {
    const name = 'שלב קל!';
    await editor.choose(jsonFile('pack.json', { name, levels: [{ ...THIN_ICE, version: 2, name, tip: name }] }));
    await editor.expectPack(name, [name]);
    await page.locator('.pack-switch').click();
    const shown = page.locator(
      '.level-name > :last-child, .pack-switch .pack-name, [aria-current] .pack-name, .words-fields :is(input, textarea)',
    );
    expect(await shown.evaluateAll((all) => all.map((each) => getComputedStyle(each).direction))).toEqual(
      Array(5).fill('rtl'),
    );
    expect(await page.title()).toContain(`\u2068${name}\u2069`);
  });
});

test('in a 500-level pack, the page holds only the rows in sight and an edit writes one record', async ({
  editor,
  page,
}) => {
  await editor.open();
  await editor.choose(packOf(Array.from({ length: 500 }, (_, index) => `L${index + 1}`)));
  await expect(editor.levels.first()).toHaveAttribute('aria-setsize', '500');
  await editor.levels.first().hover();
  await page.mouse.wheel(0, 100_000);
  await page.getByRole('option', { name: '500 L500' }).click();
  await expect(editor.name).toHaveValue('L500');
  expect(await editor.levels.count()).toBeLessThan(20);

  await expect.poll(async () => (await storedRecords(page, 'draft')).length).toBe(500);
  const written = await page.evaluateHandle(() => {
    const kinds = [];
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row) {
      kinds.push(row.record.kind);
      return put.call(this, row);
    };
    return kinds;
  });
  await editor.drag('b1');
  await expect.poll(() => written.jsonValue()).toEqual(['draft']);

  await editor.reload();
  await expect(page.getByRole('option', { selected: true, name: '500 L500' })).toBeInViewport();
  expect(JSON.parse((await editor.download('Download the pack')).text).levels).toHaveLength(500);
});
