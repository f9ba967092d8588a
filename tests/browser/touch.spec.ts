import type { Locator } from '@playwright/test';
import { customLink, expect, GamePage, PHONE, test } from './support/game-page.ts';
import { crowdedLevel, FIRST_MOVE, longLevel, SECOND_MOVE, winInOne } from './support/levels.ts';
import { colorsAt, pixelTest } from './support/pixels.ts';
import { gameScreens } from './support/screens.ts';
import { spare } from './support/sparing.ts';

const selected = (game) => game.page.locator('[aria-selected="true"]');

test('touches that are no move', async ({ game, page }) => {
  await game.open(customLink(longLevel));

  await test.step('a cancel, a blur, a resize or a dialog in mid-chain spends no move', async () => {
    await game.trace(FIRST_MOVE);
    await expect(selected(game)).toHaveCount(3);
    await game.touch('touchCancel');
    await expect(selected(game)).toHaveCount(0);

    const interruptions = [
      () => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
      () => page.setViewportSize({ width: 380, height: 800 }),
      () => game.button('Settings').press('Enter'),
    ];
    for (const interrupt of interruptions) {
      await game.trace(FIRST_MOVE);
      await expect(selected(game)).toHaveCount(3);
      await interrupt();
      await expect(selected(game)).toHaveCount(0);
      await game.touch('touchEnd');
    }
    expect(await game.movesLeft()).toBe(20);
    await page.keyboard.press('Escape');
  });

  await test.step('a tap on the board is followed by no mouse events, and a tap on a button is', async () => {
    await page.evaluate(() => {
      window.pressed = [];
      addEventListener('mousedown', ({ target }) => window.pressed.push(target.id), { capture: true });
    });
    await game.draw('a1');
    await game.button('Settings').tap();
    await expect(page.locator('#settings')).toBeVisible();
    expect(await page.evaluate(() => window.pressed)).toEqual(['settings-button']);
  });
});

test('a second finger changes nothing, one tap is one move, and a stroke of two samples links the cells between', async ({
  game,
}) => {
  await game.open(customLink(longLevel));
  await game.trace(FIRST_MOVE);
  const first = await game.centerOf('c1');
  await game.touch('touchStart', first, await game.centerOf('a4'));
  await game.touch('touchMove', first, await game.centerOf('c4'));
  await game.touch('touchEnd');
  await expect.poll(() => game.movesLeft()).toBe(19);
  await game.settled();
  expect((await game.board()).slice(1)).toEqual(longLevel.board.slice(1));

  await game.follow(customLink({ ...longLevel, board: ['g-b', 'ygy', 'b-g', 'ryr'] }));
  // The upper rocket falls into the tapped row, where a doubled tap could find it.
  await game.play('b3');
  // Whatever else the tap set off has come by the time that a later tap is answered.
  await game.button('Settings').tap();
  await expect(game.page.locator('#settings')).toBeVisible();
  expect(await game.movesLeft()).toBe(19);
  await expect(selected(game)).toHaveCount(0);

  await game.follow(customLink({ ...longLevel, board: ['rrrrr', 'gbygb', 'bygby'] }));
  await game.play('a1-e1');
  await expect(game.cell('e1')).toHaveAttribute('data-sign', '-');
});

test('other pointers than a finger', async ({ game, page }) => {
  await game.open(customLink(longLevel));

  await test.step('a pen takes the stroke over from a resting palm, whose own chain is not played', async () => {
    await game.trace(SECOND_MOVE);
    await expect(selected(game)).toHaveCount(3);
    const session = await page.context().newCDPSession(page);
    const steps = { mousePressed: 'a1', mouseMoved: 'c1', mouseReleased: 'c1' };
    for (const [type, name] of Object.entries(steps)) {
      const pen = { pointerType: 'pen', button: 'left', buttons: type === 'mouseReleased' ? 0 : 1, clickCount: 1 };
      await session.send('Input.dispatchMouseEvent', { type, ...pen, ...(await game.centerOf(name)) });
    }
    await expect.poll(() => game.movesLeft()).toBe(19);
    await game.touch('touchEnd');
    await game.settled();
    expect([await game.movesLeft(), ...(await game.board()).slice(1)]).toEqual([19, ...longLevel.board.slice(1)]);
  });

  await test.step('a mouse draws chains too, with backtracking', async () => {
    await game.follow(customLink({ ...longLevel, board: ['rgbyg', 'grgby', 'byrrr'] }));
    for (const [index, name] of ['a1', 'b2', 'c3', 'd3', 'e3', 'd3'].entries()) {
      const { x, y } = await game.centerOf(name);
      await page.mouse.move(x, y, { steps: 3 });
      if (index === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await expect(page.getByRole('progressbar')).toHaveText('100/90000');
  });
});

test("a tap on the goals' card only sends it away, and a chain may start under it", async ({ game, page }) => {
  const banner = page.locator('#banner');
  await page.addInitScript(() =>
    addEventListener('animationstart', ({ target }) => target.id === 'banner' && target.getAnimations()[0].pause()),
  );
  const level = { ...longLevel, board: ['gbygb', 'ygbyg', 'rr-rr', 'gbygb', 'ygbyg'] };
  await game.open(customLink(level, 1));
  const { x, y } = await game.centerOf('c3');
  await expect(banner).toBeVisible();
  await page.touchscreen.tap(x, y);
  await expect(banner).toBeHidden();
  expect(await game.movesLeft()).toBe(20);
  await page.touchscreen.tap(x, y);
  await expect.poll(() => game.movesLeft()).toBe(19);

  await game.follow(customLink(level, 2));
  await expect(banner).toBeVisible();
  await game.play('b3-c3-d3-e3');
});

test('a chain follows the finger when samples have no pointer id, as on iOS 18.2', async ({ game, page }) => {
  await page.addInitScript(() => {
    PointerEvent.prototype.getCoalescedEvents = function () {
      return [new PointerEvent('pointermove', { pointerId: 0, clientX: this.clientX, clientY: this.clientY })];
    };
  });
  await game.open(customLink(longLevel));
  await game.play(FIRST_MOVE);
});

test.describe('repeated presses', () => {
  /** The page's clock stands still from here on, so that two taps are a double tap on any machine. */
  async function openPaused(game: GamePage, hash: string) {
    await game.page.clock.install();
    await game.open(hash);
    await game.page.clock.pauseAt(await game.page.evaluate(() => Date.now() + 2000));
  }

  async function middleOf(control: Locator) {
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2] as const;
  }

  test('a double tap on the gear opens Settings, and one on a switch flips it twice', async ({ game, page }) => {
    await openPaused(game, customLink(longLevel));
    const gear = await middleOf(game.button('Settings'));
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(...gear);
    const music = page.getByRole('switch', { name: 'Music' });
    for (const checked of [false, true]) {
      await page.touchscreen.tap(...(await middleOf(music)));
      await expect(music).toBeChecked({ checked });
    }
    await page.touchscreen.tap(...gear);
    await expect(page.locator('#settings')).toBeHidden();
  });

  test('the second half of a double tap fires no bonus on the board that the first half opened', async ({
    game,
    page,
  }) => {
    await openPaused(game, customLink({ ...longLevel, board: Array(11).fill('-------') }));
    await game.button('Settings').tap();
    const restart = await middleOf(game.button('Restart'));
    await page.touchscreen.tap(...restart);
    await expect(page.locator('#settings')).toBeHidden();
    await page.locator('#banner').evaluate((banner) => banner.getAnimations()[0]?.finish());
    await page.clock.runFor(200);
    await page.touchscreen.tap(...restart);
    expect(await game.movesLeft()).toBe(20);
    await page.clock.runFor(500);
    await page.touchscreen.tap(...restart);
    await expect.poll(() => game.movesLeft()).toBe(19);
  });

  test('a held Enter plays its move, and leaves the win dialog open', async ({ game, page }) => {
    await game.open(customLink(winInOne));
    for (const name of FIRST_MOVE.split('-')) await game.cell(name).press('Enter');
    await page.keyboard.down('Enter');
    await expect(page.locator('#win button:focus')).toBeVisible();
    await page.locator('#win').evaluate((dialog) => dialog.addEventListener('click', () => (window.pressed = true)));
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await page.evaluate(() => window.pressed)).toBeUndefined();
    await page.keyboard.press('Enter');
    await expect(page.locator('#win')).toBeHidden();
  });
});

test('after a flick that wins, one tap on Restart is enough', async ({ game, page }) => {
  await game.open(customLink(winInOne));
  const start = await game.centerOf('a1');
  await Promise.all([
    game.touch('touchStart', start),
    ...[60, 130, 200, 280].map((far) => game.touch('touchMove', { x: start.x + far, y: start.y })),
    game.touch('touchEnd'),
  ]);
  await game.button('Restart').tap();
  await expect(page.locator('dialog#win')).toBeHidden();
  expect(await game.movesLeft()).toBe(5);
});

const SMALL = { width: 320, height: 488 };

for (const deviceScaleFactor of [1, 2.625, 3]) {
  pixelTest(
    `at pixel ratio ${deviceScaleFactor} the canvas is sharp and lies under the grid, also rotated`,
    async ({ browser }) => {
      const page = await browser.newPage({ ...PHONE, viewport: SMALL, deviceScaleFactor });
      await spare(page.context());
      const game = new GamePage(page);
      const board = crowdedLevel.board.with(0, 'rgggggb').with(10, 'bgggggr');
      await game.open(customLink({ ...crowdedLevel, board }));
      await page.locator('#banner').evaluate((banner) => banner.getAnimations()[0]?.finish());
      await expect(page.locator('#banner')).toBeHidden();
      for (const size of [SMALL, { width: SMALL.height, height: SMALL.width }]) {
        await page.setViewportSize(size);
        await expect
          .poll(() => page.locator('canvas').evaluate(({ width, height }: HTMLCanvasElement) => [width, height]))
          .toEqual([size.width, size.height].map((side) => Math.round(side * deviceScaleFactor)));

        const corners = { a1: [-1, -1, 0], g1: [1, -1, 2], a11: [-1, 1, 2], g11: [1, 1, 0] };
        const centers = await Promise.all(Object.keys(corners).map((name) => game.centerOf(name)));
        const colors = await colorsAt(page, centers);
        for (const [index, [name, [across, down, channel]]] of Object.entries(corners).entries()) {
          const [center, color] = [centers[index], colors[index]];
          expect(color.indexOf(Math.max(...color)), `${name} is drawn under its cell`).toBe(channel);
          const half = ((await game.cell(name).boundingBox())?.width ?? 0) / 2;
          for (const [reach, hits] of [
            [half - 1.5, 1],
            [half + 1.5, 0],
          ]) {
            await game.touch('touchStart', { x: center.x + across * reach, y: center.y + down * reach });
            await expect(page.locator(`[data-cell="${name}"][aria-selected="true"]`)).toHaveCount(hits);
            await expect(selected(game)).toHaveCount(hits);
            await game.touch('touchEnd');
          }
        }
      }
      await page.close();
    },
  );
}

test('the smallest phone', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });

  await test.step('7x11 fits 320x568 with 36 px cells and 44 px buttons, and nothing scrolls', async () => {
    await game.open(customLink(crowdedLevel));
    await expect(page.getByRole('gridcell')).toHaveCount(77);
    expect((await game.cell('g11').boundingBox())?.width).toBeGreaterThanOrEqual(36);
    await expect(game.grid).toBeInViewport({ ratio: 1 });
    const before = await game.grid.boundingBox();
    await game.swipe({ x: 8, y: 500 }, { x: 8, y: 130 });
    expect(await game.grid.boundingBox()).toEqual(before);
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([320, 568]);
    const settings = await game.button('Settings').boundingBox();
    expect(settings).toMatchObject({ width: 44, height: 44, x: 320 - 8 - 44 });
  });

  await test.step('no dialog can be scrolled sideways on 320x568, as moving the focus would do', async () => {
    for (const name of ['settings', 'lose', 'share', 'problems']) {
      await gameScreens([])[name](game);
      const widths = () =>
        page.locator('dialog[open]').evaluateAll((open) => open.map(({ scrollWidth }) => scrollWidth));
      await expect.poll(async () => [...new Set(await widths())], { message: name }).toEqual([320]);
    }
  });
});

for (const [when, step] of [
  ['every tenth frame', 160],
  ['every frame @nightly', 16],
] as const) {
  test(`a clean board and no old dialog follow Restart in a long winning move, at ${when}`, async ({ game, page }) => {
    const level = { ...winInOne, board: ['*gb*r', 'gbyrr', 'ygb-y', 'bbygy'] };
    await page.setViewportSize({ width: 320, height: 400 });
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install();
    await game.open(customLink(level));
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    const restart = () =>
      page.evaluate(() => document.querySelector<HTMLElement>('#settings [data-action="restart"]')?.click());
    const fireBomb = () => {
      for (const _ of [1, 2]) document.querySelector<HTMLElement>('[data-cell="d1"]')?.click();
      return document.querySelector('#moves-left')?.textContent;
    };
    const shown = () =>
      page.evaluate(() => [
        document.querySelector('dialog[open]')?.id,
        ...['#goals b', '#moves-left'].map((part) => document.querySelector(part)?.textContent),
        [...document.querySelectorAll('[data-cell]')].map((cell) => cell.getAttribute('data-sign')).join(''),
      ]);

    // Later each time, until the dialog is open. Skipped frames are not drawn, which keeps this quick.
    let reachedDialog = false;
    for (let delay = 0; !reachedDialog; delay += Math.max(step, delay < 1200 ? 0 : 100)) {
      expect(await page.evaluate(fireBomb)).toBe('4');
      for (let left = delay; left > 0; left -= 96) await page.clock.fastForward(Math.min(left, 96));
      reachedDialog = (await shown())[0] === 'win';
      await restart();
      await page.clock.fastForward(1000);
      expect(await shown()).toEqual([undefined, '3', '5', level.board.join('')]);
    }
  });
}
