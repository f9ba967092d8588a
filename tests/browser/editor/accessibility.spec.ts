import { expect, type Page } from '@playwright/test';
import { LANGUAGES } from '#texts/languages.ts';
import { violations } from '../support/axe.ts';
import { THIN_ICE, test } from './editor-page.ts';
import { screens } from './screens.ts';

/** Between them, each screen is checked in both layouts and both languages. */
const SETTINGS = [
  { viewport: { width: 1366, height: 768 }, locale: 'en-GB' },
  { viewport: { width: 320, height: 568 }, locale: 'ru-RU', hasTouch: true, isMobile: true },
];

/** A wide screen has a few, since it shows every panel at once, and the same dialogs as a phone. */
const ALSO_WIDE = /-(first-visit|heat|json|problems|selection|help|pack-setup)$/;

/** Controls and words that stick out at the side of the screen, or of their own button or dialog. */
const clipped = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('button, .button, .field, h2, h3, p:not(.unseen), .dialog-body')]
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const spills =
          element.matches('button, .button, .dialog-body') && element.scrollWidth > element.clientWidth + 1;
        return width > 0 && (left < 0 || right > innerWidth + 0.5 || spills) && !element.closest('.unseen');
      })
      .map((element) => element.outerHTML.slice(0, 200)),
  );

const WITH_BOTS = /-(board|heat|levels|generate|difficulty|pack-chart|playtest|riddle)$/;

for (const settings of SETTINGS) {
  for (const withBots of [false, true]) {
    test.describe(`${settings.viewport.width} px, ${settings.locale}${settings.isMobile ? ' @nightly' : ''}`, () => {
      test.use({ ...settings, reducedMotion: 'reduce', withBots, withGame: withBots && settings.isMobile });
      const tour = screens.filter(
        ({ name }) => WITH_BOTS.test(name) === withBots && (settings.isMobile || ALSO_WIDE.test(name)),
      );

      test(`screens ${withBots ? 'with' : 'without'} bots have no violation, nothing clipped and no motion`, async ({
        editor: { page },
      }) => {
        test.setTimeout(tour.length * 20_000);
        page.setDefaultTimeout(30_000);
        for (const { name, open } of tour) {
          await test.step(name, async () => {
            await open(page);
            await expect(page.locator('html')).toHaveAttribute('lang', settings.locale.slice(0, 2));
            const found = await violations(page);
            const moving = await page.evaluate(() => document.getAnimations().length);
            expect.soft([found, await clipped(page), moving], name).toEqual([[], [], 0]);
          });
        }
      });
    });
  }
}

test('the language switch translates the page and its problems, and is remembered', async ({ editor, page }) => {
  await editor.open();
  await editor.import({ ...THIN_ICE, name: { en: 'Ice', ru: 'Лёд' }, moves: 22 });
  await page.getByRole('combobox', { name: 'Language', exact: true }).selectOption('Русский');
  await expect(editor.levels).toHaveText([/Лёд.*22 хода/]);
  await editor.typeNumber('Ходы', 500);
  await expect(editor.problems).toHaveText([/^Ошибка: .*500.*[а-я]{5}/]);
  await editor.reload();
  await expect(page).toHaveTitle('Лёд · Редактор уровней Chainfall');
  const languages = new RegExp(Object.values(LANGUAGES).join('|').replace(/[()]/g, '\\$&'), 'g');
  const latinWords = (await page.locator('body').innerText()).replace(languages, '').match(/[a-z]{4,}/gi);
  expect(latinWords?.filter((word) => !['Chainfall', 'moves', 'JSON'].includes(word))).toEqual([]);
  await page.locator('.language select').selectOption('Deutsch');
  await expect(page.locator('.header [aria-keyshortcuts="Control+Z"]')).toHaveAttribute('title', /\(Strg\+Z\)$/);
  await page.locator('.header .icon-help').click();
  await expect(page.locator('.palette-keys')).toContainText('Umschalt+G');
});

test('texts stay current under the browser’s page translation', async ({ editor, page }) => {
  await editor.open();
  await editor.import(THIN_ICE);
  // As Chrome does: each text node gives way to a <font> element.
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ data, parentElement }) => data.trim() && parentElement.tagName !== 'OPTION')) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${node.data}»` }));
    }
  });
  await editor.name.fill('Fresh');
  await editor.typeNumber('Moves', 22);
  await expect(editor.levels).toHaveText([/^«1» Fresh\s*22 moves$/]);
  await editor.typeNumber('Moves', 500);
  await expect(page.locator('.verdict')).toHaveText('1 error');
});

test.describe('on a large tablet', () => {
  test.use({ hasTouch: true });

  test('finger-sized controls clip no label', async ({ editor, page }) => {
    await editor.open();
    await editor.import(THIN_ICE);
    expect(await clipped(page)).toEqual([]);
  });
});

test.describe('on a small phone, in Japanese', () => {
  test.use({ viewport: { width: 320, height: 568 }, locale: 'ja', hasTouch: true, isMobile: true });

  test('the widest dialogs fit, and each key of a shortcut stands alone', async ({ editor, page }) => {
    const show = (name: string) => screens.find((screen) => screen.name === `editor-${name}`)?.open(page);
    await show('attempts');
    expect(await clipped(page)).toEqual([]);
    await show('help');
    await expect(page.locator('.shortcuts dt').nth(1).locator('kbd')).toHaveText([...'BRFES']);
    await page.keyboard.press('Escape');
    await page.locator('.tab-levels').click();
    await editor.button('ステージを生成').click();
    await page.locator('.order-elements').waitFor();
    expect(await clipped(page)).toEqual([]);
  });
});

test('the page follows the browser’s font size, keeps its colours, and shows its state in forced colours', async ({
  editor,
  page,
}) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await page.emulateMedia({ forcedColors: 'active' });
  await editor.open();
  await editor.import(THIN_ICE);
  await expect(editor.button('Export')).toHaveCSS('font-size', '21px');
  await expect(page.locator('meta[name=color-scheme]')).toHaveAttribute('content', 'only dark');
  expect(await clipped(page)).toEqual([]);
  await expect(editor.cell('b1')).toHaveCSS('background-color', 'rgb(64, 53, 138)');
  await expect(page.locator('.swatch.chosen')).toHaveCSS('border-top-width', '3px');
});
