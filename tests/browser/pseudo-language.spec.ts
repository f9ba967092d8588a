import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { expect, type GamePage, test } from './support/game-page.ts';
import { overflowing, untranslated, usePseudoLanguage } from './support/pseudo-language.ts';
import { gameScreens } from './support/screens.ts';

test.use({ viewport: { width: 320, height: 568 } });
test.beforeEach(({ context }) => usePseudoLanguage(context));

/** Names, keys of the level format, and what the browser itself words: dates. */
const NOT_IN_CATALOGS = /^(Chainfall|Weekend|Easy|(Mon|Tues?|Wed(nes)?|Thu(rs)?|Fri|Sat(ur)?|Sun)(day)?|Jan(uary)?)$/;

const { settings, win, lose, map, journal, album, feats } = gameScreens(campaignFiles('levels').map(({ id }) => id));
const after =
  (hash: string, selector: string) =>
  async ({ page }: GamePage) => {
    await page.evaluate((to) => location.assign(to), hash);
    await page.locator(selector).waitFor();
  };
const screens = {
  settings,
  lose,
  win,
  share: async ({ page }: GamePage) => {
    await page.locator('#win-share').click();
    await page.locator('#notice textarea').waitFor();
  },
  map,
  journal,
  album,
  feats,
  calendar: after('#calendar', '.calendar'),
  twenty48: after('#game=2048', '#twenty48-tools'),
};

test('in a pseudo-language the game shows no English, and nothing overflows the smallest phone', async ({
  game,
  page,
}) => {
  await page.clock.setSystemTime('2027-01-15T12:00');
  for (const [name, show] of Object.entries(screens)) {
    await show(game);
    const english = (await untranslated(page)).filter((word) => !NOT_IN_CATALOGS.test(word));
    expect.soft({ english, overflowing: await overflowing(page) }, name).toEqual({ english: [], overflowing: [] });
  }

  await page
    .locator('#twenty48-tools button')
    .first()
    .evaluate((button) => button.append('Untranslatable'.repeat(5)));
  expect([await untranslated(page), await overflowing(page)]).toEqual([
    expect.arrayContaining(['Untranslatable'.repeat(5)]),
    ['Untranslatable'.repeat(5)],
  ]);
});

test.describe('on a laptop', () => {
  test.use({ viewport: { width: 1366, height: 768 }, isMobile: false });

  test('so does the editor', async ({ page }) => {
    await page.goto('./editor/');
    await page.locator('.rate.casual:not(.stale) .rate-value', { hasText: '%' }).waitFor();
    const english = (await untranslated(page)).filter(
      (word) => !/^(Chainfall|JSON|Ctrl|Alt|Shift|Esc|English|Delete)$/.test(word),
    );
    expect({ english, overflowing: await overflowing(page) }).toEqual({ english: [], overflowing: [] });
  });
});
