/** The game inside other people's pages and apps. */
import { customLink, expect, GamePage } from './support/game-page.ts';
import { test } from './support/hosted.ts';
import { FIRST_MOVE, winInOne } from './support/levels.ts';

/** A long page whose field has the focus, with the game far down it. */
const portal = (frame: string) =>
  `<meta name="viewport" content="width=device-width"><input autofocus><a href="#comments">Comments</a>
  <div style="height: 2000px"></div><iframe ${frame} width="360" height="640"></iframe><p id="comments">`;

test("a framed game takes neither its host's focus, nor its scroll, nor its history", async ({
  host,
  game: { page },
}) => {
  const game = new GamePage(page, page.frameLocator('iframe'));
  for (const [hash, part] of [
    ['#custom=broken', '#notice'],
    ['#calendar', '.calendar'],
    ['#menu', '#dock'],
  ]) {
    host.overrides.clear();
    host.overrides.set(/^portal\.html$/, (response) => response.end(portal(`src="index.html${hash}"`)));
    await page.goto(`portal.html?${hash.slice(1)}`);
    await game.root.locator(part).waitFor();
    await expect(page.locator('input'), hash).toBeFocused();
    expect(await page.evaluate(() => scrollY), hash).toBe(0);
  }

  await page.getByRole('link').click();
  const entries = await page.evaluate(() => history.length);
  for (const _ of [1, 2]) {
    await game.root.getByRole('button', { name: /^Level 1,/ }).press('Enter');
    await expect(game.grid).toBeVisible();
    await game.button('Menu').press('Enter');
    await expect(game.root.locator('#dock')).toBeVisible();
  }
  expect(await page.evaluate(() => [location.hash, history.length])).toEqual(['#comments', entries]);
});

test('sharing says only what is known, and Copy is always beside it', async ({ context, game, page }) => {
  const status = page.locator('.hand-over [role="status"]');
  const shareWith = (failure?: string) =>
    page.evaluate((name) => {
      navigator.share = async () => (name ? Promise.reject(new DOMException('', name)) : undefined);
    }, failure);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open(customLink(winInOne, 1));
  await game.play(FIRST_MOVE);
  await shareWith('NotAllowedError');
  await page.locator('#win-share').tap();
  await expect(status).toContainText('did not allow sharing');

  await shareWith();
  await page.locator('#notice').getByRole('button', { name: 'Share' }).tap();
  await expect(status).toHaveText('If the app left something out, copy it and paste it there.');
  await game.button('Copy').tap();
  await expect(status).toContainText('Copied');
  const link = await page.locator('#notice textarea').inputValue();
  expect(link).toContain('#challenge=');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await page.evaluate(() => {
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
  });
  await game.button('Copy').tap();
  await expect(status).toContainText('copy it by hand');
  expect(await page.locator('#notice textarea').evaluate((field) => field.selectionEnd - field.selectionStart)).toBe(
    link.length,
  );
});

test('Credits open in a dialog, since an installed game has no Back button', async ({ game, page }) => {
  await game.open('#menu');
  await game.button('Settings').tap();
  await game.button('Credits').tap();
  await page.getByText('Preact', { exact: true }).tap();
  await expect(page.getByText('Jason Miller')).toBeVisible();
  await page.locator('#notice').getByRole('button', { name: 'Close' }).tap();
  await expect(game.button('Credits')).toBeVisible();
});
