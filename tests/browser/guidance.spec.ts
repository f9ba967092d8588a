/** What tells a player where they stand: tips, stars, challenges, dialogs and How to play. */

import { texts } from '#texts/chain.ts';
import { violations } from './support/axe.ts';
import { openAsNewcomer, shareWin } from './support/challenges.ts';
import { customLink, expect, type GamePage, test } from './support/game-page.ts';
import { crowdedLevel, FIRST_MOVE, longLevel, loseInOne, SECOND_MOVE, wildLevel, winInOne } from './support/levels.ts';
import { plantOldRecords } from './support/store.ts';

const NEVER_MET = [{ type: 'collect', color: 'red', count: 99 }];

const cellSize = async (game: GamePage) => (await game.cell('a1').boundingBox())?.height;

test('a tip stays until a move uses it, also over a reload, and then never returns', async ({ game, page }) => {
  const tip = page.locator('#tip');
  const level = { ...longLevel, goals: NEVER_MET, board: ['rrrgb', 'gggby', 'bbbyg', 'ygyb-'] };
  await game.open(customLink(level, 1));
  await game.reload();
  await expect(tip).toContainText('Draw through three');
  await game.play(FIRST_MOVE, 'a2-b2-c2', 'a3-b3-c3');
  await expect(tip).toHaveText('Link 5 for a rocket. Tap it to clear its row.');
  await game.reload();
  await expect(tip).toContainText('rocket');
  await game.play('e4');
  await expect(tip).toBeHidden();
  await game.follow(customLink(level, 2));
  await expect(tip).toContainText('diagonally');
});

test('stars, hints and losses', async ({ game, page }) => {
  await test.step('the next star is told in moves left, Hint answers on request, and a loss offers the same deal', async () => {
    const reach = page.locator('#reach');
    const board = ['rrrgb', 'gggby', 'bbbyg', '.....', '.....', '.....'];
    await game.open(customLink({ ...longLevel, moves: 3, stars: [1, 2], board }));
    const deal = await game.board();
    await expect(reach).toHaveAccessibleName('Win with 2 moves left for 3 stars.');
    await game.button('Settings').tap();
    await page.getByRole('switch', { name: 'Hints' }).tap();
    await game.button('Close').tap();
    await game.button('Hint').click();
    await expect(page.locator('#announcer')).toHaveText(/^Hint: /);
    await expect(game.button('Hint')).not.toBeFocused();
    await game.play(FIRST_MOVE);
    await expect(page.locator('#announcer')).toContainText('Win with 1 move left for 2 stars.');
    await page.keyboard.press('h');
    await expect(page.locator('#announcer')).toHaveText(/^Hint: /);
    await game.play('a2-b2-c2', 'a3-b3-c3');

    await game.reload();
    await game.button('Same deal again').tap();
    await expect.poll(() => game.board()).toEqual(deal);
    await game.settled();
    await game.play(FIRST_MOVE, 'a2-b2-c2', 'a3-b3-c3');
    await game.button('Restart').tap();
    await expect.poll(() => game.movesLeft()).toBe(3);
    expect(await game.board()).not.toEqual(deal);
  });

  await test.step("a seeded link's loss offers a new deal, and a level with a seed of its own has only the one", async () => {
    const level = { ...loseInOne, board: [...loseInOne.board, '.....', '.....', '.....'] };
    await game.follow(customLink(level, 1));
    const deal = await game.board();
    await game.play(FIRST_MOVE);
    await game.button('New deal').tap();
    await expect.poll(() => game.movesLeft()).toBe(1);
    expect(await game.board()).not.toEqual(deal);
    await game.follow(customLink({ ...level, seed: 1 }));
    await game.play(FIRST_MOVE);
    await expect(page.locator('#lose').getByRole('button')).toHaveText(['Restart', 'Review', '']);
  });
});

test('a challenge teaches a newcomer, counts as the HUD does, and has its result and Replay in both dialogs @nightly', async ({
  game,
  page,
}) => {
  const level = { ...winInOne, moves: 2, board: ['rrrgb', 'gbyby', 'ygbyg', 'bbbgy', 'gygyb', 'gggpp'] };
  await openAsNewcomer(game, await shareWin(game, level, SECOND_MOVE, 'a2-b2-c2'));
  await expect(page.locator('#challenge')).toHaveText('To beat: 0 moves left, 120 points You have 0 points');
  await expect(page.locator('#tip')).toBeVisible();
  await expect(page.locator('#finger i')).toBeVisible();

  await game.play(SECOND_MOVE);
  await expect(page.locator('#challenge')).toContainText('You have 60 points');
  const halfWay = await game.board();
  // At its own pace, a replay lasts long enough to be interrupted.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.button('Replay').tap();
  await game.button('Stop').tap();
  await expect.poll(() => game.board()).toEqual(halfWay);
  await game.settled();
  await game.play('a6-b6-c6');
  const lose = page.locator('#lose');
  await expect(lose.getByRole('cell')).toHaveText(['', 'No win', '120', '0', '120']);
  await lose.getByRole('button', { name: 'Replay' }).tap();
  await game.button('Settings').tap();
  await expect(page.locator('#challenge')).toContainText('Your friend has 120');
  await expect(lose, 'the replay has ended').toHaveAttribute('open');
  await game.button('Close').tap();
  await lose.getByRole('button', { name: 'Replay' }).tap();
  await page.goBack();
  await expect(lose.getByRole('cell'), 'Back keeps the result').toHaveText(['', 'No win', '120', '0', '120']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await lose.getByRole('button', { name: 'Restart' }).tap();

  await game.settled();
  await game.play(FIRST_MOVE);
  const win = page.locator('#win');
  await expect(win).toContainText('You beat your friend!');
  await expect(win.getByRole('cell')).toHaveText(['', '1', '60', '0', '120']);
  await expect(win.getByRole('button', { name: 'Replay' })).toBeVisible();
  expect(await violations(page)).toEqual([]);
});

test('the new elements have goals, spoken cells, tips and a page of rules', async ({ game, page }) => {
  await game.open(customLink(wildLevel, 1));
  const goals = page.locator('#goals li');
  await expect(goals).toHaveText(['7', '2', '2', '1']);
  await expect(game.cell('b1')).toHaveAccessibleName('red heart, on thick moss, b1');
  await expect(game.cell('c3')).toHaveAttribute('data-ground', 'c');
  await expect(game.cell('g11')).toHaveAccessibleName('green clover, exit, g11');
  await expect(page.locator('#rewards').getByRole('img')).toHaveAccessibleName(
    'Link 5 for a rocket. Link 6 for a column rocket. Link 8 for a bomb. Link 10 for a prism.',
  );
  await expect(page.locator('#rewards')).toHaveText('For a chain of5+6+8+10+');

  for (const name of ['a1', 'b1', 'c1']) await game.cell(name).dispatchEvent('click');
  await expect(page.locator('#announcer')).toContainText('The bramble would spread.');
  await game.cell('c1').dispatchEvent('click');
  await expect(goals).toHaveText(['5', '2', '3', '1']);
  await expect(game.cell('a1')).not.toHaveAttribute('data-ground');
  await expect(game.cell('b1')).toHaveAttribute('data-ground', 'm');
  await expect(page.locator('#tip')).toContainText('acorn');
  await game.play('e11-f11-g11');
  await expect(goals.last().getByRole('img')).toHaveAccessibleName('Goal met: acorns');
  await expect(page.locator('#tip')).toContainText('bramble');

  await game.button('Settings').tap();
  await game.button('How to play').tap();
  await expect(page.locator('#notice li', { hasText: 'Prism' })).toContainText(
    'In this level, a chain of 10 earns one.',
  );
  expect(await violations(page)).toEqual([]);
  for (const left of [['settings'], []]) {
    await page.goBack();
    await expect.poll(() => page.$$eval('dialog[open]', (open) => open.map(({ id }) => id))).toEqual(left);
  }
  await expect(game.grid).toBeVisible();
});

test('How to play has the elements of levels won in the first release, and no later ones', async ({ game, page }) => {
  await game.open();
  await plantOldRecords(page, { 'progress.thin-ice': { version: 1, stars: 2, score: 900 } });
  await game.reload();
  await game.button('Settings').tap();
  await game.button('How to play').tap();
  await expect(page.locator('#notice h3')).toHaveText([
    'Chains',
    'Goals and stars',
    'The finale',
    'Rocket',
    'Bomb',
    'Ice',
    'Keyboard',
  ]);
});

test('a toast covers no cell and no button, and stays behind on its screen', async ({ game, page }) => {
  await game.open(customLink(crowdedLevel, 1));
  await game.play(FIRST_MOVE);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.button('Settings').tap();
  await game.button('Restart').tap();
  const toast = page.locator('#toast');
  await expect(toast).toContainText('Your last game is kept');
  for (const [width, height] of [
    [390, 844],
    [320, 568],
    [568, 320],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height });
    const covered = () =>
      toast.evaluate((line) => {
        const over = line.getBoundingClientRect();
        return [...document.querySelectorAll('#grid, #app button')].flatMap((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          return left < over.right && right > over.left && top < over.bottom && bottom > over.top ? control.id : [];
        });
      });
    await expect.poll(covered, { message: `${width}x${height}` }).toEqual([]);
  }
  await game.follow('#level=1');
  await expect(toast).toBeEmpty();
});

test.describe('in Russian on the smallest phone', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  test("a level has its theme and its author's words, which stay text and take no room from the board", async ({
    game,
    page,
  }) => {
    const words = `<b>Ищите</b> ${'длинные цепочки '.repeat(11)}`.trim();
    const face = { version: 2, theme: 'frost-peaks', tip: { en: 'Look', ru: words } };
    await game.open(customLink({ ...crowdedLevel, ...face }));
    await expect(page.locator('body')).toHaveCSS('background-image', /frost-peaks/);
    expect(await cellSize(game)).toBeGreaterThanOrEqual(36);
    await page.locator('#tip').getByRole('button', { name: words }).tap();
    await expect(page.locator('#notice-body')).toHaveText(words);
  });

  test('7x11 keeps its 36 px under a challenge and any tip, and no dialog cuts a button', async ({ game, page }) => {
    const goals = [{ type: 'collect', color: 'red', count: 3 }];
    await openAsNewcomer(game, await shareWin(game, { ...crowdedLevel, goals }, FIRST_MOVE));
    for (const part of ['#challenge', '#tip', '#reach', '#hint-button']) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
    expect(await cellSize(game)).toBeGreaterThanOrEqual(36);

    const tips = [texts('en'), texts('ru')].flatMap(({ tips }) =>
      Object.values(tips).flatMap((tip) => (typeof tip === 'string' ? tip : [tip({ tokens: 12 }), tip({ tokens: 0 })])),
    );
    const tooTall = await page.locator('#tip').evaluate(async (strip, all) => {
      await document.fonts.load('800 1em Nunito', 'Aя');
      const height = strip.clientHeight;
      return all.filter((text) => {
        strip.replaceChildren(new Image(), text);
        return strip.clientHeight > height;
      });
    }, tips);
    expect(tooTall).toEqual([]);
    expect(texts('ru').tips['ice-1']).toContain('рядом');
    await game.reload();

    await page.setViewportSize({ width: 400, height: 300 });
    for (const part of ['#challenge', '#hint-button']) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 320, height: 568 });
    await expect.poll(() => cellSize(game)).toBeGreaterThanOrEqual(36);

    await game.play(FIRST_MOVE);
    await expect(page.locator('#win')).toBeVisible();
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [844, 340],
    ]) {
      await page.setViewportSize({ width, height });
      for (const button of await page.locator('#win button').all()) await expect(button).toBeInViewport({ ratio: 1 });
    }
  });
});
