import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { THIN_ICE, test } from './editor-page.ts';

const SMALL = { moves: 9, goals: [{ type: 'score', target: 500 }], board: ['.....', '.....', '.....', '.....'] };

test('the board is resized and painted', async ({ editor, page }) => {
  await editor.open();

  await test.step('typing "11" does not crop the board, and undoing 7x11 to 3x3 gives the same file', async () => {
    const board = Array.from({ length: 10 }, (_, row) => 'rgbyps.'.repeat(3).slice(row, row + 7));
    await editor.import({ ...SMALL, board });
    await editor.typeNumber('Rows', 11);
    await editor.expectRows([...board, '.......']);
    const before = await editor.download();
    await editor.typeNumber('Columns', 3);
    await editor.typeNumber('Rows', 1);
    await editor.expectRows(['rgb', 'gby', 'byp']);
    await page.keyboard.press('ControlOrMeta+Z');
    await page.keyboard.press('ControlOrMeta+Z');
    expect((await editor.download()).text).toBe(before.text);
  });

  await test.step('the board can be painted by keys alone, on a Russian layout too', async () => {
    await editor.import(SMALL);
    await editor.cell('a1').focus();
    for (const key of ['7', 'ArrowDown', 'Space', 'End', '6']) await page.keyboard.press(key);
    await page.keyboard.down('Shift');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.up('Shift');
    await editor.expectRows(['.....', 'i...s', '....s', '....s']);
    await expect(editor.cell('e4')).toBeFocused();
    await expect(editor.cell('e4')).toHaveAccessibleName('e4: Stone');
    await editor.cell('e4').dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
    await editor.expectRows(['.....', 'i....', '.....', '.....']);
  });

  await test.step('the tools paint every sign, and each stroke is one step to undo', async () => {
    await editor.import(SMALL);
    const keys = ['1', '2', '3', '4', '5', '6', 'Shift+Digit6', '7', 'Shift+Digit7', '8', 'Shift+Digit8', '9'];
    for (const [index, key] of keys.entries()) {
      await page.keyboard.press(key);
      await editor.drag(`${'abcde'[index % 5]}${Math.floor(index / 5) + 1}`);
    }
    const everySign = ['rgbyp', 'sSiI-', '*#...', '.....'];
    await editor.expectRows(everySign);

    const strokes: [keys: string, cells: string, rows: string[]][] = [
      ['6', 'a4-e4', ['rgbyp', 'sSiI-', '*#...', 'sssss']],
      ['f 7', 'd3', ['rgbyp', 'sSiI-', '*#iii', 'sssss']],
      ['r 0', 'a1-e4-b2', ['..byp', '..iI-', '*#iii', 'sssss']],
      ['b m 1', 'a3-b4', ['..byp', '..iI-', 'r#iir', 'srsrs']],
      ['e', 'd1-d2', ['..b.p', '..i.-', 'r#iir', 'srsrs']],
    ];
    for (const [presses, cells, rows] of strokes) {
      for (const key of presses.split(' ')) await page.keyboard.press(key);
      await editor.drag(cells);
      await editor.expectRows(rows);
    }
    const boards = [everySign, ...strokes.map(([, , rows]) => rows)];
    for (const rows of boards.slice(0, -1).reverse()) {
      await page.keyboard.press('ControlOrMeta+Z');
      await editor.expectRows(rows);
    }
    for (const rows of boards.slice(1)) {
      await page.keyboard.press('ControlOrMeta+Shift+Z');
      await editor.expectRows(rows);
    }

    await page.keyboard.press('m');
    await editor.cell('e2').click({ modifiers: ['Alt'] });
    await editor.drag('a1');
    await editor.drag('a4-e4', 'right');
    await editor.expectRows(['-.b.p', '..i.-', 'r#iir', '.....']);
  });
});

test('the form and the JSON view stay in step, through text that does not parse', async ({ editor, page }) => {
  await editor.open();
  await editor.import(THIN_ICE);
  await editor.typeNumber('Moves', 25);
  await editor.typeNumber('Seed', 4294967295);
  await page.getByRole('combobox', { name: 'Goal 1' }).selectOption('pink');
  await editor.button('Add goal: Score').click();
  await expect(editor.number('Target score')).toBeFocused();
  await page.keyboard.type('700');
  await page.getByRole('radio', { name: 'JSON' }).click();
  const json = page.getByRole('textbox', { name: 'The level as JSON' });
  expect(JSON.parse(await json.inputValue())).toEqual({
    ...THIN_ICE,
    moves: 25,
    seed: 4294967295,
    colors: [...THIN_ICE.colors, 'pink'],
    goals: [{ type: 'collect', color: 'pink', count: 20 }, THIN_ICE.goals[1], { type: 'score', target: 700 }],
  });

  const unfinished = '{"moves": "7", // seven\n"id": 12345678901234567890, "board": ["R G B", "...", "..i"';
  await json.fill(unfinished);
  await expect(editor.problems).toHaveText([/Line 2, column \d+/]);
  await editor.drag('b1');
  await expect(editor.notices.last()).toContainText('Nothing was changed');
  await editor.expectRows(THIN_ICE.board);
  expect((await editor.download()).text).toBe(unfinished);
  await expect(editor.notices.last()).toContainText('neither the editor nor the game');
  await editor.reload();
  await page.keyboard.press('j');
  await expect(json).toHaveValue(unfinished);

  await json.fill(`${unfinished}], "goals": [{"type": "clear", "obstacle": "ice"}],}`);
  await editor.expectRows(['rgb', '...', '..i']);
  await editor.drag('a3');
  await expect(json).toHaveValue(/"moves": 7,.*"s\.i".*"id": 12345678901234567890/s);
});

test('fields and problems', async ({ editor, page }) => {
  await editor.open();

  await test.step('what is typed lands where it was typed, however it is typed', async () => {
    await editor.import({ ...SMALL, name: { en: 'Ice', ru: 'Лёд' }, moves: 20, stars: [1, 2] });
    await editor.number('Moves').click();
    await page.keyboard.type('30');
    for (const key of ['Escape', '7', 'Space']) await page.keyboard.press(key);
    await editor.button('Name in each language').click();
    await expect(page.locator('.setup .words-row').first().getByRole('textbox')).toHaveCount(1);

    await editor.number('Seed').click();
    const browser = await page.context().newCDPSession(page);
    for (const text of ['４', '４２']) {
      await browser.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    }
    await browser.send('Input.insertText', { text: '４２' });
    await expect(editor.number('Seed')).toHaveValue('42');

    await editor.number('Rows').click();
    await page.keyboard.type('3');
    const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('ControlOrMeta+S')]);
    const board = ['i....', '.....', '.....'];
    const level = { name: { en: 'Ice', ru: 'Лёд' }, moves: 30, stars: [1, 2], seed: 42, board };
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject(level);

    await editor.number('Columns').click();
    await page.keyboard.type('3n');
    await editor.expectRows(Array(9).fill('.......'));
    // On a German keyboard, the key marked Z is where QWERTY has Y.
    await editor.cell('a1').dispatchEvent('keydown', { key: 'z', code: 'KeyY', ctrlKey: true });
    await editor.expectRows(['i..', '...', '...']);
  });

  await test.step('choosing a problem finds its cell or field, and the overlay shows flow and sealed cells', async () => {
    await editor.import({ ...SMALL, board: ['.....', '.....', 'iiii.', '.....'] });
    await page.keyboard.press('w');
    await expect(editor.cell('d4')).toHaveAccessibleName(/fed from e3/);
    await expect(editor.cell('a4')).toHaveAccessibleName(/fed from b4/);
    await expect(editor.problems).toHaveCount(0);

    await page.keyboard.press('7');
    await editor.drag('e3');
    await expect(page.locator('.cell.sealed')).toHaveCount(5);
    await editor.typeNumber('Moves', 201);
    await expect(editor.problems).toHaveText([/^Error.*201/, /^Warning.*a4/]);
    await expect(page.locator('.cell.sealed')).toHaveCount(5);

    await editor.problems.last().click();
    await expect(editor.cell('a4')).toBeFocused();
    await expect(page.locator('.cell.highlighted')).toHaveCount(5);
    await editor.problems.first().click();
    await expect(editor.number('Moves')).toBeFocused();
    await expect(editor.number('Moves')).toHaveAttribute('aria-invalid', 'true');
  });
});

test('new elements are painted, rewarded and asked for, and a region is moved and pasted by keys', async ({
  editor,
  page,
}) => {
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await editor.open();
  await editor.import({ ...SMALL, ground: 'clay' });
  await editor.cell('a1').focus();
  await press('a Space g Space ArrowRight c Space ArrowLeft Space');
  await expect(editor.notices).toHaveText([/ground → _ground/, /Cage cannot go there/]);
  await expect(editor.cell('a1')).toHaveAccessibleName('a1: Acorn, Moss');
  await expect(editor.cell('a4')).toHaveAccessibleName('a4: Random token, exit');
  await press('s Shift+ArrowRight ArrowDown ArrowRight ControlOrMeta+C Escape PageUp Home ControlOrMeta+V');
  await editor.expectRows(['a....', '.a...', '.....', '.....']);
  await editor.expectRows(['mc...', '.mc..', '.....', '.....'], 'ground');

  await editor.button('Flip left to right').click();
  await editor.button('Add goal: Deliver acorns').click();
  await expect(editor.number('Count of acorns')).toHaveAttribute('placeholder', 'All 2');
  await page.getByText('Rewards, weights, theme and tip').click();
  await editor.typeNumber('Tokens to earn: Prism', 6);
  await editor.number('Tokens to earn: Bomb').clear();
  await editor.button('Swap colours').click();
  for (const color of ['Red', 'Pink']) await page.getByRole('dialog').getByRole('button', { name: color }).click();
  await editor.button('Close').click();
  expect(await editor.exported()).toMatchObject({
    version: 2,
    colors: ['pink', 'green', 'blue', 'yellow', 'red'],
    goals: [SMALL.goals[0], { type: 'deliver' }],
    earns: { rocket: 5, prism: 6 },
    ground: ['...cm', '..cm.', '.....', '.....'],
    _ground: 'clay',
  });

  await editor.cell('a3').focus();
  await press('b m l Shift+ArrowRight m o Space');
  await editor.number('Count of acorns').press('ArrowDown');
  await editor.typeNumber('Weight: Pink', 1000);
  await editor.number('Weight: Blue').press('ArrowDown');
  await page.getByRole('combobox', { name: 'Ring' }).selectOption('nova');
  await page.getByRole('switch', { name: 'Combos' }).check();
  await editor.button('Add goal: Defeat the foe').click();
  await page.getByRole('radio', { name: 'Frostfang throws ice' }).check();
  await editor.typeNumber('Health', 60);
  await expect(editor.levels.locator('.sprite-foe-ice')).toBeVisible();
  expect(await editor.exported()).toMatchObject({
    version: 3,
    weights: { pink: 1000, blue: 90 },
    earns: { rocket: 5, prism: 6, nova: 'ring' },
    combos: true,
    foe: { health: 60, throws: 'ice', count: 3, every: 2 },
    goals: [SMALL.goals[0], { type: 'deliver', count: 1 }, { type: 'defeat' }],
    board: ['....a', '...a.', '.o...', '.....'],
    ground: ['...cm', '..cm.', '<<.>>', '.....'],
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, reducedMotion: 'no-preference' });

  test('the board is painted by touch', async ({ editor, page }) => {
    await editor.open();

    await test.step('7x11 fits, one finger paints, a second changes nothing, and a pen takes over from a palm', async () => {
      const blank = Array(11).fill('.......');
      await editor.import({ ...SMALL, board: blank });
      await editor.button('Dismiss').tap();
      for (const control of await page
        .locator(':is(.header .button, .swatch, .palette-tab, .toolbar .button, .tab):visible')
        .all()) {
        await expect(control).toBeInViewport({ ratio: 0.99 });
        expect((await control.boundingBox())?.width).toBeGreaterThanOrEqual(44);
      }
      await expect(editor.cell('g11')).toBeInViewport({ ratio: 1 });
      await page.getByRole('radio', { name: 'Thick ice' }).tap();

      const touch = await page.context().newCDPSession(page);
      const [start, end, other] = await Promise.all(['a11', 'g11', 'd1'].map((name) => editor.centre(name)));
      const second = { ...other, id: 1 };
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ ...start, id: 0 }] });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ ...start, id: 0 }, second] });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ ...end, id: 0 }, second] });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await editor.expectRows([...blank.slice(1), 'IIIIIII']);
      await editor.button('Undo').tap();
      await editor.expectRows(blank);

      // After a flick, Chromium would take the next tap as stopping a fling.
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
      for (const x of [80, 140, 200, end.x]) {
        await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: start.y }] });
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await editor.button('Undo').tap();
      await editor.expectRows(blank);

      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [other] });
      await expect(editor.cell('d1')).toHaveAttribute('data-sign', 'I');
      await touch.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
      await editor.expectRows(blank);

      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ ...other, radiusX: 40 }] });
      const pen = { pointerType: 'pen', button: 'left', buttons: 1, clickCount: 1 } as const;
      await touch.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...pen, ...start });
      await touch.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...pen, ...end });
      await touch.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...pen, ...end, buttons: 0 });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await editor.expectRows([...blank.slice(1), 'IIIIIII']);
      await editor.button('Undo').tap();
      await editor.expectRows(blank);
    });

    await test.step('a finger moves and pastes a region, and notices cover neither problems nor buttons', async () => {
      await editor.import({ ...SMALL, moves: 0, board: ['s....', '.....', '.....', '.....'] });
      for (const [tab, control] of [
        ['Problems', editor.problems],
        ['Levels', editor.button('Delete level')],
      ] as const) {
        await editor.button(new RegExp(`^${tab}`)).tap();
        const [notice, box] = [await editor.notices.boundingBox(), await control.first().boundingBox()];
        expect(notice.y + notice.height).toBeLessThan(box.y);
      }
      await editor.button('Dismiss').tap();
      await editor.button('Board').tap();
      await page.locator('.palette').getByRole('radio', { name: 'Select' }).tap();
      const touch = await page.context().newCDPSession(page);
      for (const path of [
        ['a1', 'b1'],
        ['a1', 'c2'],
      ]) {
        const [from, to] = await Promise.all(path.map((name) => editor.centre(name)));
        await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
        await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
        await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      }
      await editor.button('Copy the selection').tap();
      await editor.cell('a4').tap();
      await editor.button('Paste into the board').tap();
      await editor.button('Flip the selection left to right').tap();
      await editor.expectRows(['.....', '..s..', '.....', '.s...']);
    });
  });
});
