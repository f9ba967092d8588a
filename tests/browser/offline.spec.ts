import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { Editor } from './editor/editor-page.ts';
import { customLink, expect, GamePage } from './support/game-page.ts';
import { filesIn, isIn, OPENING_MOVE, slideTiles, test } from './support/hosted.ts';
import { FIRST_MOVE, longLevel } from './support/levels.ts';
import { untilStored } from './support/offline.ts';
import { installProbes, peakDuring } from './support/probes.ts';

test.use({ serviceWorkers: 'allow' });

/** Longer than a page waits before it registers its worker. */
const PAST_REGISTRATION_MS = 3000;

/** Gives the page a clock of the test's. The function returned moves it on, and counts the workers registered so far. */
async function watchRegistrations(page: Page) {
  await page.clock.install();
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...values) {
      top.registrations = (top.registrations ?? 0) + 1;
      return register.apply(this, values);
    };
  });
  return async () => {
    await page.clock.runFor(PAST_REGISTRATION_MS);
    return page.evaluate(() => window.registrations ?? 0);
  };
}

test('after one visit, both games, hints, audio and the editor work with the server gone', async ({
  game,
  host,
  page,
}) => {
  await installProbes(page);
  await game.open();
  const born = await page.evaluate(() => performance.timeOrigin);
  await untilStored(page);
  await expect(page.locator('#toast')).toHaveText('Ready to play offline');
  await host.stop();

  await test.step('the tab of the first visit goes on, and is never reloaded', async () => {
    await game.follow('#game=2048');
    await slideTiles(game);
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(born);
  });

  await test.step('Chain, its music and a hint', async () => {
    await game.open(`?utm_source=friend${customLink(longLevel)}`);
    await game.play(FIRST_MOVE);
    await expect.poll(() => peakDuring(page)).toBeGreaterThan(0.01);
    await game.button('Hint').tap();
    await expect(page.locator('#announcer')).toHaveText(/^Hint: /, { timeout: 30_000 });
  });

  await test.step('2048', async () => {
    await game.open('#game=2048');
    await slideTiles(game);
    await game.button('Settings').tap();
    await expect(page.locator('#offline-ready')).toBeVisible();
    await expect(page.locator('#toast'), 'it is news only once').not.toContainText('offline');
  });

  await test.step('an address without its closing slash', async () => {
    await page.goto('editor?from=chat#top');
    expect(page.url()).toContain(`${host.url}editor/?from=chat`);
    await expect(new Editor(page).cell('a1')).toBeVisible();
  });

  await test.step('the editor, its bots and its playtest', async () => {
    await page.setViewportSize({ width: 1366, height: 768 });
    const editor = await new Editor(page).open();
    await editor.import(longLevel);
    await expect(page.locator('.rate.casual:not(.stale) .rate-value')).toHaveText(/\d%/);
    await page.keyboard.press('p');
    const playtest = new GamePage(page, page.frameLocator('iframe'));
    await playtest.settled();
    expect(await playtest.board()).toEqual(longLevel.board);
  });
});

test('a visit to the editor alone stores every file of the site in its language, and then in one that is chosen @nightly', async ({
  host,
  page,
}) => {
  await new Editor(page).open();
  await untilStored(page);
  expect(host.asked.filter((path) => !isIn('en')(path))).toEqual([]);
  await page.getByRole('button', { name: 'Help and language' }).click();
  await page.getByRole('radio', { name: 'Русский' }).click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await host.stop();
  const files = filesIn('dist').filter((file) => file !== 'sw.js' && file !== 'preview.jpg' && isIn('en', 'ru')(file));
  const sizes = await page.evaluate(
    (names) => Promise.all(names.map(async (name) => (await (await fetch(`../${name}`)).blob()).size)),
    files,
  );
  expect(sizes).toEqual(files.map((file) => readFileSync(`dist/${file}`).length));
});

test('nothing is stored while the game is still loading', async ({ game, host, page }) => {
  const held = new Promise<() => void>((resolve) =>
    host.overrides.set(/player.*\.wasm$/, (response, path) =>
      resolve(() => response.end(readFileSync(`dist/${path}`))),
    ),
  );
  const registrationsLater = await watchRegistrations(page);
  await page.goto('./');
  const release = await held;
  expect(await registrationsLater()).toBe(0);
  host.overrides.clear();
  release();
  await game.settled();
  expect(await registrationsLater()).toBe(1);
});

test('the playtest frame registers no worker', async ({ host, page }) => {
  host.overrides.set(/^frame\.html$/, (response) =>
    response.end(`<script>onmessage = ({ data }) => (document.title = data.type)</script>
      <iframe src="index.html#playtest"></iframe>`),
  );
  const registrationsLater = await watchRegistrations(page);
  await page.goto('frame.html');
  await expect(page).toHaveTitle('ready');
  expect(await registrationsLater()).toBe(0);
});

test('over plain HTTP, where there are no service workers, the game and the editor work', async ({
  context,
  game,
  host,
  page,
}) => {
  // Browsers trust loopback, so the test's host answers under another name.
  const plain = 'http://laptop.test/';
  await context.route(`${plain}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(plain, host.url) }) }),
  );
  await page.clock.install();
  await page.goto(plain);
  await game.settled();
  expect(await page.evaluate(() => 'serviceWorker' in navigator)).toBe(false);
  await game.play(OPENING_MOVE);
  await page.clock.runFor(PAST_REGISTRATION_MS);
  await page.goto(`${plain}editor/`);
  await expect(new Editor(page).cell('a1')).toBeVisible();
  await context.unrouteAll({ behavior: 'ignoreErrors' });
});

for (const path of ['./', 'editor/']) {
  test(`${path} has a manifest that Chromium accepts, with icons of the stated sizes`, async ({ host, page }) => {
    await page.goto(path);
    const session = await page.context().newCDPSession(page);
    const { errors, data, url } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const manifest = JSON.parse(data ?? '');
    expect(manifest).toMatchObject({ name: 'Chainfall', display: 'standalone' });
    expect([manifest.start_url, manifest.scope].map((to) => new URL(to, url).href)).toEqual([host.url, host.url]);
    const appleIcon = await page.locator('link[rel=apple-touch-icon]').evaluate((link: HTMLLinkElement) => link.href);
    const icons = [...manifest.icons, { src: appleIcon, sizes: '180x180' }];
    expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
    for (const { src, sizes } of icons) {
      const png = await (await page.request.get(new URL(src, url).href)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
    }
  });
}
