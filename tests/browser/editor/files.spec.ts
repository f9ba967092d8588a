import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { campaignFiles } from '../../../scripts/vite/campaign.ts';
import { fixture } from '../../wasm/bad-input-cases.ts';
import { jsonFile, THIN_ICE, test } from './editor-page.ts';

const AWKWARD_NAME = 'Лёд 🧊 +/=&<b>';
const shipped = campaignFiles('levels').slice(0, 3);

test('import then export leaves shipped levels byte for byte the same', async ({ editor, page }) => {
  // Chromium drops downloads that come more than ten a second, so these are read where the page hands them over.
  await page.addInitScript(() => {
    const files = [];
    Object.assign(window, { files });
    URL.createObjectURL = (blob) => `#${files.push({ blob })}`;
    HTMLAnchorElement.prototype.click = function () {
      files.at(-1).name = this.download;
    };
  });
  await editor.open();
  const texts = shipped.map(({ path }) => readFileSync(path, 'utf8'));
  await editor.choose(...texts.map((text, index) => jsonFile(`${index}.json`, text)).reverse());
  await expect(editor.notices).toHaveText(`${shipped.length} levels added.`);
  for (const _ of shipped) {
    await page.keyboard.press('ControlOrMeta+S');
    await page.keyboard.press(']');
  }
  const files = await page.evaluate(() =>
    Promise.all(window.files.map(async ({ name, blob }) => ({ name, text: await blob.text() }))),
  );
  expect(files.map(({ text }) => text)).toEqual(texts);
  // Dropped into levels/, none of them would clash with a shipped id.
  for (const { name } of files) {
    expect(name).toMatch(/^[a-z][a-z0-9-]*\.json$/);
    expect(shipped.map(({ id }) => `${id}.json`)).not.toContain(name);
  }
});

test('a pack keeps its name, order, ids and unknown keys, and comes in by drop or paste', async ({ editor, page }) => {
  await editor.open();
  const levels = ['One', 'Two'].map((name) => ({ ...THIN_ICE, name, notes: { by: 'Ada' } }));
  const pack = { version: 1, name: 'Winter', levels, studio: ['x'] };
  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const transfer = new DataTransfer();
      for (const [index, text] of texts.entries()) transfer.items.add(new File([text], `${index}.json`));
      return transfer;
    },
    [JSON.stringify(pack), JSON.stringify(THIN_ICE)],
  );
  await page.dispatchEvent('.board', 'drop', { dataTransfer });
  await editor.expectPack('Winter', ['One', 'Two']);

  await editor.cell('a1').focus();
  await page.keyboard.press('ControlOrMeta+C');
  await page.keyboard.press('ControlOrMeta+V');
  await editor.expectNames(['One', 'Two', 'One']);
  const { name, text } = await editor.download('Download the pack');
  expect(name).toBe('winter.json');
  const exported = JSON.parse(text);
  const idsOf = ({ id, levels }) => [id, ...levels.map((level) => level.id)];
  const id = expect.any(String);
  expect(exported).toEqual({ ...pack, id, levels: [...levels, levels[0]].map((level) => ({ ...level, id })) });
  expect(idsOf(exported)).toEqual([id, expect.stringMatching(/^sum-/), expect.stringMatching(/^sum-/), id]);
  expect(new Set(idsOf(exported)).size).toBe(4);

  await editor.choose(jsonFile('answer.md', `Here it is:\n\`\`\`json\n${text}\`\`\`\n`));
  await expect(editor.notices.filter({ hasText: 'is a version of “Winter”' })).toBeVisible();
  expect((await editor.download('Download the pack')).text).toBe(text);
  await editor.button('Make it a separate pack').click();
  const separate = JSON.parse((await editor.download('Download the pack')).text);
  expect(new Set([exported, separate].flatMap(idsOf)).size).toBe(8);
  await editor.openPack('Loose drafts');
  await editor.expectNames(['Test ice']);
});

test("a bad import names its cause and leaves the draft alone, and testers' files give one receipt", async ({
  editor,
  page,
}) => {
  await editor.open();
  await editor.import(THIN_ICE);
  const cases: [file: ReturnType<typeof jsonFile>, cause: RegExp][] = [
    [jsonFile('comma.json', '{\n"moves": 20 "board": []}'), /comma\.json: Line 2, column \d+/],
    [jsonFile('empty.json', ''), /empty\.json: There is nothing to read/],
    [jsonFile('other.json', { name: 'left-pad', main: 'a.js' }), /other\.json: This is JSON, but not a level/],
    [jsonFile('game.zip', 'PK\x03\x04\0'), /game\.zip: This is a zip archive/],
    [jsonFile('list.json', '[]'), /list\.json: .*object/],
    [jsonFile('huge.json', ' '.repeat(5_000_000)), /huge\.json: .*1 MiB/],
    [jsonFile('deep.json', `{"x": ${'['.repeat(10_000)}`), /deep\.json: .*nesting/],
    [{ ...jsonFile('old.json', ''), buffer: Buffer.from('{"name": "\xcb\xb8\xe4"}', 'latin1') }, /old\.json: .*UTF-8/],
  ];
  for (const [file, cause] of cases) {
    await editor.choose(file);
    await expect(editor.page.getByRole('alert')).toHaveText(cause);
  }
  await editor.expectNames(['Test ice']);
  expect(await editor.exported()).toEqual(THIN_ICE);

  const file = JSON.parse(fixture('formats/attempts-v1.json'));
  const [{ level, attempts }] = file.levels;
  const second = [
    { ...attempts[0], id: 'friend' },
    { id: 'cheat', rules: 1, seed: 1, moves: ['a1-c1-e1'] },
  ];
  await editor.choose(
    jsonFile('anna.json', { ...file, levels: [{ level, attempts: second }] }),
    jsonFile('boris.json', file),
    jsonFile('winter.json', { name: 'Winter', levels: [level] }),
  );
  await editor.expectPack('Winter', [level.name]);
  await expect(editor.notices.last()).toContainText(/4 attempts verified.*left out/is);
  await expect(page.locator('.rate.people')).toHaveText('People 67% 2 of 3 won · 1 unfinished');
});

test('a level with errors is kept and can be mended, and holds back no other from being shared', async ({
  editor,
  page,
}) => {
  await editor.open();
  const broken = { ...THIN_ICE, moves: 'many', board: ['..?', '...', '.i'] };
  await editor.choose(jsonFile('broken.json', broken));
  await expect(editor.levels).toHaveText([/Has errors/]);
  await page.keyboard.press('p');
  await expect(editor.notices.last()).toContainText('cannot be played');
  await editor.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('cannot be shared');
  await page.keyboard.press('Escape');
  const { name, text } = await editor.download();
  expect([name, JSON.parse(text)]).toEqual(['test-ice-unfinished.json', broken]);

  await editor.import(THIN_ICE);
  await editor.levels.first().click();
  await editor.button('Share').click();
  await expect(page.getByRole('dialog', { name: 'Share this pack' })).toContainText('Left out for errors: level 1.');
  await page.keyboard.press('Escape');

  await editor.drag('c1', 'right');
  await editor.typeNumber('Moves', 14);
  await expect(editor.problems).toHaveCount(0);
  expect(await editor.exported()).toEqual({ ...THIN_ICE, board: ['...', '...', '.i.'] });
});

test('a link opens as a copy, once, with its name as text; a cut-off link gets a message', async ({ editor, page }) => {
  await editor.open();
  await editor.import(THIN_ICE);
  await editor.name.fill(AWKWARD_NAME);
  const { hash } = new URL(await editor.shareLink());
  await editor.name.fill('Mine');

  await page.goto('about:blank');
  await editor.open(hash);
  await editor.reload();
  await editor.expectNames(['Mine', AWKWARD_NAME]);
  await expect(editor.name).toHaveValue(AWKWARD_NAME);
  expect((await editor.download()).name).toBe('lyod-b.json');

  await editor.open(hash.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await editor.expectNames(['Mine', AWKWARD_NAME]);
});

test('Back closes a dialog under which a link was opened, and does not copy its level again', async ({
  editor,
  page,
}) => {
  await editor.open();
  await editor.import(THIN_ICE);
  await editor.button('Share').click();
  await page.evaluate(() => location.assign('#level=3'));
  await expect(editor.levels).toHaveCount(2);
  await page.evaluate(() => history.back());
  await expect(page.locator('dialog')).toHaveCount(0);
  await expect(editor.levels).toHaveCount(2);
});

test('sharing works on plain HTTP, and says what is refused, too long or only for this computer', async ({
  editor,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['clipboard', 'share', 'locks', 'storage', 'serviceWorker']) delete Navigator.prototype[name];
    delete Crypto.prototype.randomUUID;
  });
  await editor.open();
  await editor.import(THIN_ICE);
  await editor.button('Share').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('works only on this computer');
  await editor.button('Copy').click();
  await expect(page.getByRole('dialog')).toContainText('Copied');
  await page.keyboard.press('Escape');
  await expect(editor.button('Share')).toBeFocused();

  await editor.button('Paste a level').click();
  await page.keyboard.type('Try this: <');
  await page.keyboard.press('ControlOrMeta+V');
  await page.keyboard.type('>. Good luck!');
  await editor.button('Add').click();
  await editor.expectNames(['Test ice', 'Test ice']);

  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  const levels = campaignFiles('levels')
    .slice(0, 15)
    .map(({ path }) => JSON.parse(readFileSync(path, 'utf8')));
  await editor.choose(jsonFile('long.json', { name: 'Long', levels, notes: 'cut this' }));
  await expect(editor.notices.last()).toContainText('15 levels added');
  await editor.button('Share').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Share' }).click();
  await expect(dialog).toContainText('did not allow sharing');
  await expect(editor.button('Save a file')).toBeHidden();
  await page.getByRole('radio', { name: 'Pack' }).click();
  await expect(dialog).toContainText('too long for some chat programs');
  const { name, text } = await editor.download('Save a file');
  expect([name, JSON.parse(text).levels.length, text.includes('cut this')]).toEqual(['long-to-play.json', 15, false]);
});
