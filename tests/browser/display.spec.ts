/** Small windows, and the ways in which people set up their browsers. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { customLink, expect, test } from './support/game-page.ts';
import { crowdedLevel, FIRST_MOVE, longLevel, loseInOne, SECOND_MOVE, winInOne } from './support/levels.ts';
import { colorAt, colorsAt, pixelTest } from './support/pixels.ts';
import { gameScreens } from './support/screens.ts';
import { plantOldRecords } from './support/store.ts';

/** Returns once the page has heard of the new size. */
async function resize(page: Page, width: number, height: number) {
  await page.setViewportSize({ width, height });
  await page.waitForFunction((size) => `${innerWidth}x${innerHeight}` === size, `${width}x${height}`);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Those of the visible elements that reach past the window's edge. */
function cutOff(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { width, top, left, right, bottom } = element.getBoundingClientRect();
        return width > 0 && (top < -1 || left < -1 || right > innerWidth + 1 || bottom > innerHeight + 1);
      })
      .map((element) => element.id || element.textContent),
  );
}

const WINDOWS = ['400x300', '320x256', '320x400', '360x480', '480x480', '600x500', '568x320', '844x340', '800x600'];
const BOARDS = {
  '7x11': customLink(crowdedLevel),
  '5x5': customLink(longLevel),
  '4x4': '#game=2048',
};

test('in any small window each board keeps 70% of the size that would fill it', async ({ game, page }) => {
  for (const [shape, link] of Object.entries(BOARDS)) {
    const [columns, rows] = shape.split('x').map(Number);
    await game.follow(link);
    for (const size of WINDOWS) {
      const [width, height] = size.split('x').map(Number);
      await resize(page, width, height);
      const cell = (await game.cell('a1').boundingBox())?.width ?? 0;
      expect(cell + 0.1, `${shape} in ${size}`).toBeGreaterThanOrEqual(0.7 * Math.min(width / columns, height / rows));
      expect(await cutOff(page, '#grid, #top-bar button, #game button, #goals li'), size).toEqual([]);
    }
  }
});

pixelTest(
  'in a window so small that the page is scaled, the grid still lies over the drawn board',
  async ({ game, page }) => {
    await page.setViewportSize({ width: 300, height: 220 });
    await game.open(customLink(longLevel));
    await expect(page.locator('#app')).toHaveAttribute('data-scaled');
    await expect.poll(async () => (await colorAt(page, await game.centerOf('e5')))[2]).toBeGreaterThan(200);
    await game.play(FIRST_MOVE);
  },
);

test.describe('in Russian, whose words are longer', () => {
  test.use({ locale: 'ru' });

  test('dialogs fit', async ({ game, page }) => {
    await test.step('short landscape screens show every button of every dialog', async () => {
      for (const level of [winInOne, loseInOne, undefined]) {
        await page.setViewportSize({ width: 568, height: 320 });
        await game.follow(customLink(level ?? longLevel));
        if (level) await game.play(FIRST_MOVE);
        else await page.locator('#settings-button').tap();
        await expect(page.locator('dialog[open]')).toBeVisible();
        await page.evaluate(() => document.fonts.ready);
        expect(await cutOff(page, 'dialog[open] :is(button, a)'), '568x320').toEqual([]);
        await resize(page, 844, 340);
        expect(await cutOff(page, 'dialog[open] :is(button, a)'), '844x340').toEqual([]);
      }
    });

    await test.step("small windows show every button of Endless's lose dialog, which has the most", async () => {
      const { endless } = JSON.parse(readFileSync('tests/fixtures/daily-records-v1.json', 'utf8')).records;
      const run = JSON.parse(endless);
      run.current.level = JSON.stringify(loseInOne);
      await plantOldRecords(page, { endless: run });
      await game.open('#endless');
      await game.play(FIRST_MOVE);
      await expect(page.locator('#lose')).toBeVisible();
      await page.evaluate(() => document.fonts.ready);
      for (const [width, height] of [
        [568, 320],
        [844, 340],
        [400, 300],
        [320, 568],
      ]) {
        await resize(page, width, height);
        expect.soft(await cutOff(page, '#lose button'), `${width}x${height}`).toEqual([]);
      }
    });
  });

  test("text follows the browser's font size, and still fits", async ({ game, page }) => {
    await game.open(customLink(crowdedLevel));
    await page.locator('#settings-button').tap();
    const sizes = () =>
      page
        .locator('#subtitle, #moves-word, #settings h2, [role="switch"], #back-up')
        .evaluateAll((texts) => texts.map((text) => Number.parseFloat(getComputedStyle(text).fontSize)));
    const usual = await sizes();
    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard: 20 } });
    await expect.poll(sizes).toEqual(usual.map((size) => expect.closeTo(size * 1.25)));
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await expect.poll(async () => (await sizes())[0]).toBeGreaterThan(usual[0] * 1.4);
    expect(await cutOff(page, '#grid, #goals li, #game button, dialog[open] :is(button, a)')).toEqual([]);
  });
});

pixelTest(
  'automatic dark mode changes no pixel, and where no page may refuse it, spares the icons',
  async ({ game, page }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await gameScreens([]).settings(game);
    await page.evaluate(() => document.fonts.ready);
    const before = await page.locator('#settings .card').screenshot();
    await (await page.context().newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
    expect((await page.locator('#settings .card').screenshot()).equals(before)).toBe(true);
    // Darkening with a light preference, as some web views do it.
    await page.emulateMedia({ colorScheme: 'light' });
    const { x, y } = await page.locator('#settings .close').boundingBox();
    expect(Math.min(...(await colorAt(page, { x: x + 22, y: y + 22 })))).toBeGreaterThan(180);
  },
);

pixelTest('forced colours, light or dark, leave icons, switches and dialogs visible', async ({ game, page }) => {
  await game.open(customLink(longLevel));
  await page.locator('#settings-button').tap();
  await page.getByRole('switch', { name: 'Music' }).tap();
  const lightness = async (selector: string, across: number) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return (await colorAt(page, { x: across < 0 ? x + width + across : x + across, y: y + height / 2 }))[1];
  };
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ forcedColors: 'active', colorScheme });
    const paper = await lightness('#settings .card', 10);
    expect(Math.min(paper, 255 - paper), "the card has the system's colour").toBeLessThan(10);
    const marks = {
      icon: ['#settings .close', 22],
      off: ['[data-setting="music"]', -39],
      on: ['[data-setting="sounds"]', -42],
    };
    for (const [name, [selector, across]] of Object.entries(marks)) {
      expect(Math.abs((await lightness(selector, across)) - paper), `${name}, ${colorScheme}`).toBeGreaterThan(100);
    }
    await expect(page.locator('#settings .button').first()).toHaveCSS('border-top-style', 'solid');
  }
});

pixelTest(
  "in light forced colours, the calendar and a review's buttons keep their contrast",
  async ({ game, page }) => {
    await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
    const expectLightOnDark = async (selector: string) => {
      const text = page.locator(selector).first();
      const { x, y, height } = await text.boundingBox();
      await expect(text).toHaveCSS('color', /^rgb\(2\d\d, 2\d\d, 2\d\d\)/);
      // The darkest of a few, since one may fall on a letter.
      const points = [0.2, 0.5, 0.8].map((down) => ({ x: x + 5, y: y + height * down }));
      expect(Math.min(...(await colorsAt(page, points)).map(([, green]) => green)), selector).toBeLessThan(130);
    };
    await game.open(customLink({ ...winInOne, moves: 2 }, 1));
    await game.play(SECOND_MOVE, 'e2-d3-e4');
    await game.button('Review').tap();
    await expectLightOnDark('.key-moves button');
    await page.evaluate(() => location.assign('#calendar'));
    await expectLightOnDark('#calendar-month');
  },
);

test('on small screens nothing is hard to read', async ({ game, page }) => {
  await test.step("on its side, the level's label has a dark backing of its own, whatever lies behind", async () => {
    await page.setViewportSize({ width: 844, height: 390 });
    await game.open('#level=1');
    await expect(page.locator('#top-bar h1')).toHaveCSS('background-color', /^rgba\(\d\d, \d\d, \d\d, 0\.9\d*\)$/);
  });

  await test.step('the keys are explained in sight from the first key on, clear of the board', async () => {
    await page.setViewportSize({ width: 320, height: 568 });
    await game.follow(customLink(crowdedLevel));
    const help = page.locator('#keyboard-help');
    await expect(help).toBeHidden();
    await game.cell('a1').press('Space');
    await expect(help).toBeInViewport({ ratio: 1 });
    await expect(help).toContainText('Arrows');
    const [board, note] = [await game.grid.boundingBox(), await help.boundingBox()];
    expect(note.y >= board.y + board.height || note.x + note.width <= board.x).toBe(true);
    await expect(game.cell('a1'), 'the key that showed it counts too').toHaveAttribute('aria-selected', 'true');
  });
});
