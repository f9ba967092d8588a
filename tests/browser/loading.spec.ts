import { pathToFileURL } from 'node:url';
import { STALL_MILLISECONDS } from '../../web/src/engine/download.ts';
import { customLink, expect, test } from './support/game-page.ts';
import { biggestBlast, crowdedLevel, FIRST_MOVE, longLevel, SECOND_MOVE } from './support/levels.ts';
import { colorAt, pixelTest } from './support/pixels.ts';
import { installProbes, readProbe, setHidden, untilSoundsAreIn } from './support/probes.ts';

const PLAYER = '**/player*.wasm';

test('while the engine is delayed there is a progress bar, and taps and keys do no harm', async ({ game, page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(PLAYER, (route) => released.then(() => route.continue()));
  await page.goto('./');
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
  await page.touchscreen.tap(360, 30);
  await page.keyboard.press('ArrowDown');
  release();
  await game.settled();
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeHidden();
  await expect(page.locator('#loading-bar')).toHaveAttribute('aria-valuenow', '100');
});

const failures = {
  missing: (route) => route.fulfill({ status: 404 }),
  'replaced by HTML': (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html><p>Sign in' }),
  'cut off': (route) => route.abort(),
};
test('an engine that is missing, replaced by HTML or cut off offers a retry, which keeps the link', async ({
  game,
  page,
}) => {
  const faults = Object.values(failures);
  await page.route(PLAYER, (route) => faults.shift()?.(route) ?? route.continue());
  await page.goto(`./${customLink(longLevel)}`);
  for (const name of Object.keys(failures)) {
    await expect(page.getByRole('alert'), name).toContainText('could not be downloaded');
    await Promise.all([page.waitForEvent('load'), game.button('Try again').tap()]);
  }
  await game.settled();
  expect(await game.board()).toEqual(longLevel.board);
});

test("a host's script that fails, before the start or in mid-game, is no failure of the game's", async ({
  game,
  page,
}) => {
  await page.route('**/', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace('<title>', '<script defer src="./host.js"></script><title>');
    await route.fulfill({ response, body });
  });
  await page.route('**/host.js', (route) => route.abort());
  await game.open(customLink(longLevel));
  await expect(page.locator('#loading-error')).toBeEmpty();
  await page.evaluate(
    () =>
      new Promise((onerror) => {
        document.head.append(
          Object.assign(document.createElement('script'), { type: 'module', src: './host.js', onerror }),
        );
      }),
  );
  await expect(game.grid).toBeVisible();
  await game.play(FIRST_MOVE);
});

test('opened from a disk, the page says so, and does not blame the connection', async ({ page }) => {
  await page.goto(pathToFileURL('dist/index.html').href);
  await expect(page.getByRole('alert')).toContainText('straight from a disk');
});

test('the loading screen comes whole with the page, and a stalled script has a way out', async ({ game, page }) => {
  await page.route('**/assets/**', () => undefined);
  await page.goto(`./${customLink(longLevel)}`, { waitUntil: 'commit' });
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeVisible();
  await expect
    .poll(() => page.locator('#loading img').evaluate((logo: HTMLImageElement) => logo.naturalWidth))
    .toBeGreaterThan(0);
  const [red, , blue] = await page.evaluate(() =>
    getComputedStyle(document.documentElement).backgroundColor.match(/\d+/g).map(Number),
  );
  expect(blue).toBeGreaterThan(red);
  await expect(page.locator('link[rel="stylesheet"]')).toHaveCount(0);

  await expect(page.locator('#retry')).toBeHidden();
  await page.locator('#retry').evaluate((button) => button.getAnimations()[0].finish());
  await page.route('**/assets/**', (route) => route.continue());
  await game.button('Try again').tap();
  await game.settled();
  expect(await game.board()).toEqual(longLevel.board);
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru' });

  for (const [name, files] of Object.entries({ script: '**/assets/*.js', texts: '**/assets/texts.*.json' })) {
    test(`without its ${name} the page still says so, and its retry keeps the link`, async ({ game, page }) => {
      await page.route(files, (route) => route.abort());
      await page.goto(`./${customLink(longLevel)}`);
      await expect(page.getByRole('alert')).toContainText('Не удалось загрузить');
      await page.unroute(files);
      await game.button('Повторить').tap();
      await game.settled();
      expect(await game.board()).toEqual(longLevel.board);
    });
  }
});

test('an engine that stalls is given up', async ({ page }) => {
  await page.clock.install();
  await page.route(PLAYER, () => undefined);
  await Promise.all([page.waitForRequest(PLAYER), page.goto('./', { waitUntil: 'commit' })]);
  await page.clock.fastForward(STALL_MILLISECONDS);
  await expect(page.getByRole('alert')).toContainText('could not be downloaded');
});

test('a screen whose stylesheet stalls says so, and is styled at the next try', async ({ game, page }) => {
  await page.clock.install();
  await game.open(customLink(longLevel));
  await page.route('**/*.css', () => undefined, { times: 1 });
  const follow = () => page.evaluate(() => location.assign('#game=2048'));
  await Promise.all([page.waitForRequest('**/*.css'), follow()]);
  await page.clock.fastForward(STALL_MILLISECONDS);
  await expect(page.locator('#notice')).toContainText('could not be downloaded');
  await expect(game.button('Try again')).toBeVisible();
  await game.button('Close').tap();
  await follow();
  await expect(page.locator('#twenty48-tools')).toHaveCSS('display', 'flex');
});

test('a 2048 hint whose engine stalls says so, and the next one comes', async ({ game, page }) => {
  await page.clock.install();
  await game.open('#game=2048&seed=1');
  await page.context().route('**/core*.wasm', () => undefined, { times: 1 });
  await Promise.all([
    page.context().waitForEvent('request', (request) => /core.*wasm/.test(request.url())),
    game.button('Hint').tap(),
  ]);
  await page.clock.fastForward(30_000);
  await expect(page.getByText('could not be downloaded')).toBeVisible();
  await page.keyboard.press('Escape');
  await game.button('Hint').tap();
  await expect(page.locator('#announcer')).toHaveText(/^Hint: /);
});

test('play does not wait for fonts or audio', async ({ game, page }) => {
  await installProbes(page);
  await page.route(/\.(ogg|woff2)$/, () => undefined);
  await page.goto(`./${customLink(longLevel)}`, { waitUntil: 'commit' });
  await game.settled();
  await game.play(FIRST_MOVE);
});

test('with no WebGL the page says so', async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('WebGL');
});

pixelTest('a lost WebGL context, restored or not, returns to the same board, drawn', async ({ game, page }) => {
  await game.open(customLink(longLevel));
  await game.play(FIRST_MOVE);
  const board = await game.board();
  const blueAtA4 = async () => (await colorAt(page, await game.centerOf('a4')))[2];
  expect(await blueAtA4()).toBeGreaterThan(220);
  for (const restored of [true, true, false, false]) {
    await page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement, restore) => {
      const extension = canvas.getContext('webgl')?.getExtension('WEBGL_lose_context');
      const lost = new Promise((resolve) => canvas.addEventListener('webglcontextlost', () => setTimeout(resolve)));
      extension?.loseContext();
      await lost;
      if (restore) extension?.restoreContext();
    }, restored);
    await expect
      .poll(() =>
        page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.getContext('webgl')?.isContextLost()),
      )
      .toBe(false);
    await expect.poll(blueAtA4).toBeGreaterThan(220);
  }
  expect(await game.board()).toEqual(board);
  await game.play(SECOND_MOVE);
});

test('the canvas rests when nothing moves, and a hidden page asks for no frames', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.install();
  await installProbes(page);
  await game.open(customLink(biggestBlast, 1));
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  const framesInAWhile = async () => {
    const before = await readProbe(page, 'frames');
    await page.clock.runFor(100);
    return (await readProbe(page, 'frames')) - before;
  };
  await expect.poll(framesInAWhile).toBe(0);
  await game.draw('d6');
  expect(await framesInAWhile()).toBeGreaterThan(0);
  await setHidden(page, true);
  // The frame that was already asked for.
  await page.clock.runFor(20);
  expect(await framesInAWhile()).toBe(0);
  await setHidden(page, false);
  await page.clock.resume();
  await game.settled();
  await expect.poll(framesInAWhile).toBe(0);
  expect(await readProbe(page, 'mostDrawsInAFrame')).toBe(1);
});

test('memory stays within 32 MB, and flat over 200 restarts @nightly', async ({ game, page }) => {
  await installProbes(page);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.setViewportSize({ width: 320, height: 400 });
  await game.open(customLink(crowdedLevel));
  await game.draw('a1');
  await untilSoundsAreIn(page);
  // The memory's size moves in large steps. The highest byte ever written shows a leak of any size.
  const highWaterAfter = (restarts: number) =>
    page.evaluate(async (count) => {
      for (let restart = 0; restart < count; restart++) {
        for (const name of ['e8', 'e8']) document.querySelector<HTMLElement>(`[data-cell="${name}"]`)?.click();
        if (restart % 10 === 0) await new Promise(requestAnimationFrame);
        document.querySelector<HTMLElement>('#settings [data-action="restart"]')?.click();
      }
      return new Uint32Array(window.probe.memory.buffer).findLastIndex((word) => word !== 0) * 4;
    }, restarts);
  const warm = await highWaterAfter(30);
  expect((await highWaterAfter(200)) - warm).toBeLessThan(20_000);
  expect(await page.evaluate(() => window.probe.memory.buffer.byteLength)).toBeLessThanOrEqual(32 * 1024 * 1024);
});
