import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { THIN_ICE, test } from './editor-page.ts';
import { screens } from './screens.ts';

/** Between them, each screen is checked in both layouts and both languages. */
const SETTINGS = [
  { viewport: { width: 1366, height: 768 }, locale: 'en-GB' },
  { viewport: { width: 320, height: 568 }, locale: 'ru-RU', hasTouch: true, isMobile: true },
];

/** These differ from `board` only on a phone, which shows one panel at a time. */
const PHONE_ONLY = ['editor-levels', 'editor-setup', 'editor-difficulty', 'editor-setup-with-errors'];

/** Controls and words that stick out at the side of the screen, or of their own button. */
const clipped = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('button, .button, .field, h2, h3, p:not(.unseen)')]
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const spills = element.matches('button, .button') && element.scrollWidth > element.clientWidth + 1;
        return width > 0 && (left < 0 || right > innerWidth + 0.5 || spills) && !element.closest('.unseen');
      })
      .map((element) => element.outerHTML.slice(0, 200)),
  );

for (const settings of SETTINGS) {
  for (const { name, open } of screens.filter(({ name }) => settings.isMobile || !PHONE_ONLY.includes(name))) {
    test.describe(`${settings.viewport.width} px, ${settings.locale}`, () => {
      const withBots = /-(board|heat|levels|difficulty|pack-chart)$/.test(name);
      test.use({ ...settings, reducedMotion: 'reduce', withBots, withGame: name === 'editor-playtest' });

      test(`${name} has no violation, nothing clipped and no motion`, async ({ editor: { page } }) => {
        await open(page);
        await expect(page.locator('html')).toHaveAttribute('lang', settings.locale.slice(0, 2));
        // The game in the frame has checks of its own.
        const options = { iframes: false, resultTypes: ['violations' as const] };
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().options(options).analyze();
        expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html.slice(0, 200))])).toEqual([]);
        expect(await clipped(page)).toEqual([]);
        expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
      });
    });
  }
}

test('the language switch translates the page and its problems, and is remembered', async ({ editor, page }) => {
  await editor.open();
  await editor.import({ ...THIN_ICE, name: { en: 'Ice', ru: 'Лёд' }, moves: 22 });
  await page.getByRole('radio', { name: 'RU', exact: true }).click();
  await expect(editor.levels).toHaveText([/Лёд.*22 хода/]);
  await editor.typeNumber('Ходы', 500);
  await expect(editor.problems).toHaveText([/^Ошибка: .*500.*[а-я]{5}/]);
  await editor.reload();
  await expect(page).toHaveTitle('Лёд · Редактор уровней Chainfall');
  const latinWords = (await page.locator('body').innerText()).match(/[a-z]{4,}/gi);
  expect(latinWords?.filter((word) => !['Chainfall', 'moves', 'JSON'].includes(word))).toEqual([]);
});
