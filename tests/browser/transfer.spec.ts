import { readFileSync } from 'node:fs';
import { violations } from './support/axe.ts';
import { expect, GamePage, PHONE, test } from './support/game-page.ts';
import { spare } from './support/sparing.ts';
import { storedRecords } from './support/store.ts';

const IPHONE = 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.2 Mobile/15E148 Safari/604.1';
test.use({ userAgent: IPHONE, viewport: { width: 320, height: 568 } });

const sample = readFileSync('tests/fixtures/formats/transfer-link-v1.txt', 'utf8').trim();

test('a link asks before it adds, and Safari’s warning leads into the Home Screen app by one paste', async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  const notice = page.locator('dialog#notice');
  await game.open();
  await game.button('Settings').tap();
  await game.button('English').tap();
  await game.open(sample.slice(sample.indexOf('#')));
  await expect(notice.getByRole('listitem')).toHaveText(['Daily levels +30', 'Results +150']);
  expect(await storedRecords(page, 'result')).toEqual([]);
  await game.button('Add').tap();
  await expect(page.getByRole('button', { name: /^Level 150,.*of 3 stars/ })).toBeAttached();

  await game.button('Move to the Home Screen').tap();
  await expect(notice).toContainText('Add to Home Screen');
  const link = await notice.getByRole('textbox').inputValue();
  await page.keyboard.press('Escape');
  await game.button('Settings').tap();
  await game.button('Another device').tap();
  await expect(notice.getByRole('img', { name: /QR code/ })).toBeVisible();
  await expect(notice).toContainText('none of these: Saved games.');
  expect(await violations(page)).toEqual([]);

  const permissions = ['clipboard-read', 'clipboard-write'];
  const app = new GamePage(await browser.newPage({ ...PHONE, baseURL, permissions, serviceWorkers: 'block' }));
  await spare(app.page.context());
  await app.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await app.open();
  await app.page.getByRole('textbox').fill(link.slice(0, -20));
  await expect(app.page.locator('dialog#notice')).toContainText('cut off');
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), link);
  await app.button('Paste').tap();
  await app.button('Add').tap();
  await expect.poll(() => storedRecords(app.page, 'result')).toEqual(await storedRecords(page, 'result'));
  await app.page.close();
});
