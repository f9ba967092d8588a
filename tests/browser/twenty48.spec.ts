import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { violations } from './support/axe.ts';
import { expect, GamePage, test } from './support/game-page.ts';
import { colorAt, pixelTest } from './support/pixels.ts';
import { installProbes, readProbe, setHidden } from './support/probes.ts';
import { plantOldRecords, storedRecords } from './support/store.ts';
import {
  commandStates,
  NEARLY_LOST,
  open,
  openBoard,
  openSaved,
  reload,
  tiles,
  twenty48Screens,
  WON_BUT_DEAD,
} from './support/twenty48.ts';

const SPANS = { left: [-60, 40], right: [60, -40], up: [-40, -60], down: [40, 60] };
const FIXTURE = readFileSync('tests/fixtures/twenty48-save-v1.json', 'utf8');

const swipe = (game: GamePage, direction: string, { x, y } = { x: 195, y: 420 }) =>
  game.swipe({ x, y }, { x: x + SPANS[direction][0], y: y + SPANS[direction][1] });
const boardAfter = (seed: number, ...moves: string[]) => commandStates('--seed', `${seed}`, ...moves).at(-1).board;
const shows = (game: GamePage, board: number[][]) => expect.poll(() => tiles(game)).toEqual(board);
const savedMoves = async ({ page }: GamePage): Promise<number> =>
  (await storedRecords(page, 'game')).find(({ key }) => key[1] === '')?.value.moves;
const score = (game: GamePage) => game.page.locator('#twenty48-score');
const best = (game: GamePage) => game.page.locator('#twenty48-best');

const stopClock = async (page: Page) => page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));

/** Counts the page's questions to its workers, and those that are still unanswered. */
function countQuestions() {
  const questions = { asked: 0, open: 0 };
  Object.assign(window, { questions });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    questions.asked++;
    questions.open++;
    this.addEventListener('message', () => questions.open--, { once: true });
    post.apply(this, message);
  };
}

async function press(game: GamePage, ...keys: string[]) {
  for (const key of keys) await game.page.keyboard.press(key);
}

test('a game is played by swipes and keys, undone, reloaded and lost, just as the command plays it', async ({
  game,
  page,
}) => {
  const round = ['left', 'down', 'right', 'up'];
  // A seed on which going round and round loses soon.
  const states = commandStates('--seed', '8', ...Array(25).fill(round).flat());
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(game, '#game=2048&seed=8');
  await shows(game, states[0].board);

  for (const direction of round) await swipe(game, direction);
  await shows(game, states[4].board);
  await press(game, 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp', 'a', 's', 'd', 'w');
  await shows(game, states[12].board);
  await game.button('Undo').tap();
  await shows(game, states[11].board);

  await reload(game);
  await shows(game, states[11].board);
  await press(game, 'Control+z', 'u');
  await shows(game, states[9].board);
  await expect(score(game)).toHaveText(`${states[9].score}`);
  await expect(best(game)).toHaveText(`${states[12].score}`);

  const end = states.findIndex(({ status }) => status === 'lost');
  await press(game, ...Array.from({ length: end - 9 }, (_, index) => 'asdw'[(index + 9) % 4]));
  await expect(page.locator('#lose')).toContainText('No moves left');
  await shows(game, states[end].board);
  await reload(game);
  await page.locator('#lose').getByRole('button', { name: 'Restart' }).tap();
  await shows(game, states[0].board);
  await expect(best(game)).toHaveText(states[end].score.toLocaleString('en'));
});

test('40 px across and 60 down is down, from anywhere; a tap and a cancelled swipe are nothing', async ({ game }) => {
  await open(game, '#game=2048&seed=2');
  await game.cell('b2').tap();
  await game.touch('touchStart', { x: 200, y: 400 });
  await game.touch('touchMove', { x: 60, y: 400 });
  await game.touch('touchCancel');
  await swipe(game, 'down', { x: 100, y: 70 });
  await shows(game, boardAfter(2, 'down'));
  expect(boardAfter(2, 'down')).not.toEqual(boardAfter(2, 'right'));
});

test('Redo retraces what Undo took back until another move, and swipes with no frame between them all count', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await open(game, '#game=2048&seed=11');
  await expect(game.button('Redo')).toBeDisabled();
  await press(game, 'a', 's', 'd', 'u', 'u', 'u', 'r', 'Control+Shift+Z');
  await shows(game, boardAfter(11, 'left', 'down'));
  await press(game, 'w', 'y');
  await shows(game, boardAfter(11, 'left', 'down', 'up'));
  await expect(game.button('Redo')).toBeDisabled();

  await press(game, 'n');
  await game.settled();
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 1 }));
  for (const direction of ['left', 'down', 'right', 'up']) await swipe(game, direction);
  await expect(game.grid).toHaveAttribute('aria-busy', 'true');
  await shows(game, boardAfter(11, 'left', 'down', 'right', 'up'));
});

test('the win outlasts a reload, has the score of moves made meanwhile, and is shown once', async ({ game, page }) => {
  const win = page.getByRole('dialog', { name: 'You made 2048!' });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await openBoard(game, '1024,1024,0,0/4,0,0,0/4,0,0,0/0,0,0,0');
  await stopClock(page);
  await press(game, 'a');
  while ((await game.grid.getAttribute('aria-busy')) === 'true') await page.clock.runFor(100);
  await press(game, 'w');
  await page.clock.resume();
  await expect(win.getByRole('definition')).toHaveText(['2,056', '2,056']);
  await reload(game);
  await expect(win).toContainText('New best');

  const won = await tiles(game);
  await press(game, 'ArrowDown');
  await game.button('Keep going').tap();
  await shows(game, won);
  await swipe(game, 'right');
  await expect(game.cell('a1')).not.toHaveAttribute('data-sign', '2048');
  await reload(game);
  await page.clock.fastForward(5000);
  await expect(win).toBeHidden();
});

test('2048 made on a dead board is a win, also after a reload', async ({ game, page }) => {
  await openBoard(game, WON_BUT_DEAD);
  await swipe(game, 'left');
  await expect(page.locator('#win')).toContainText('the win stands');
  await reload(game);
  await page.locator('#win').getByRole('button', { name: 'Undo' }).tap();
  await expect(game.cell('a1')).toHaveAttribute('data-sign', '1024');
  await expect(page.locator('dialog[open]')).toHaveCount(0);
});

test('a loss is undone by button or key, an equal score is no new best, and N deals', async ({ game, page }) => {
  const lose = page.locator('#lose');
  await openBoard(game, NEARLY_LOST);
  const before = await tiles(game);
  await swipe(game, 'left');
  await expect(lose.getByRole('term')).toHaveText(['Score', 'New best']);
  await lose.getByRole('button', { name: 'Undo' }).tap();
  await shows(game, before);
  await expect(game.button('Undo')).toBeDisabled();

  await game.button('Redo').tap();
  await expect(lose.getByRole('term')).toHaveText(['Score', 'Best']);
  await press(game, 'u');
  await expect(lose).toBeHidden();
  await shows(game, before);
  await press(game, 'r');
  await expect(lose).toBeVisible();
  await press(game, 'n');
  await expect(lose).toBeHidden();
  await expect(score(game)).toHaveText('0');
});

test('New game loses nothing to a second one, a reload or the map, and no held or stray key crosses games', async ({
  game,
  page,
}) => {
  const long = JSON.parse(FIXTURE).position.board;
  await openSaved(game, FIXTURE);
  await game.button('New game').click();
  await press(game, 'a', 's', 'd', 'w');
  const short = await tiles(game);
  await press(game, 'Space');
  await shows(game, short);
  await press(game, 'n', 'n');
  await reload(game);
  await game.button('Menu').tap();
  await expect(page.locator('#twenty48-tools')).toHaveCount(0);
  await game.button('2048').tap();
  await expect(page.locator('#twenty48-advice')).toHaveText('Undo brings your last game back');
  const fresh = await tiles(game);
  await press(game, 'u');
  await shows(game, short);
  await press(game, 'r');
  await shows(game, fresh);
  await press(game, 'u');

  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down('u');
  await page.keyboard.up('u');
  await expect.poll(() => savedMoves(game)).toBe(0);
  await press(game, 'u');
  expect((await tiles(game)).flat()).toEqual(long);
});

test('version 1 of the records beside the save still opens', async ({ game, page }) => {
  await page.goto('./licenses.txt');
  const records = JSON.parse(readFileSync('tests/fixtures/twenty48-records-v1.json', 'utf8'));
  await plantOldRecords(page, { ...records, 'twenty48.game': FIXTURE });
  await open(game, '#game=2048');
  await expect(page.locator('#win')).toContainText('New best');
  await press(game, 'n', 'u');
  await expect(page.locator('#twenty48-advice')).not.toContainText('Undo brings');
  await game.button('Settings').tap();
  await game.button('Your games').tap();
  await page
    .locator('#notice')
    .getByRole('button', { name: /^2048.*4,000/ })
    .tap();
  await expect(score(game)).toHaveText('4,000');
});

pixelTest(
  'a hint fetches the worker, draws the way that the bot would go, and moves nothing',
  async ({ game, page }) => {
    const [opening, { move }] = commandStates('--seed', '4', '--bot', '1');
    await open(game, '#game=2048&seed=4');
    expect(page.workers()).toHaveLength(0);
    await game.button('Hint').tap();
    await expect(page.locator('#announcer')).toContainText(`Hint: ${move}. Risk of losing soon: left `);
    await expect(page.locator('[data-kind="best"]')).toHaveAttribute('data-move', move);
    expect(page.workers()).toHaveLength(1);
    const [b2, c3] = [await game.centerOf('b2'), await game.centerOf('c3')];
    const onBadge = { x: (b2.x + c3.x) / 2 + 14, y: (b2.y + c3.y) / 2 + 14 };
    await expect
      .poll(async () => {
        const [red, , blue] = await colorAt(page, onBadge);
        return red - blue;
      })
      .toBeGreaterThan(80);
    await shows(game, opening.board);
    await swipe(game, move);
    await expect(page.locator('.twenty48-comparison')).toBeHidden();
  },
);

test('the bot plays until the player moves, rests when unseen, and sets no best score', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await page.addInitScript(countQuestions);
  await openBoard(game, '2,2,4,4/8,8,0,0/0,0,0,0/0,0,0,0');
  const bot = game.button('Watch the bot');
  const standsStill = async () => {
    await expect.poll(() => page.evaluate(() => window.questions.open)).toBe(0);
    const asked = await page.evaluate(() => window.questions.asked);
    await page.clock.fastForward(5000);
    expect(await page.evaluate(() => window.questions.asked)).toBe(asked);
    return savedMoves(game);
  };
  const goesPast = (moves: number) => expect.poll(() => savedMoves(game)).toBeGreaterThan(moves);
  await bot.tap();
  await expect(bot).toHaveAttribute('aria-pressed', 'true');
  await goesPast(5);

  await setHidden(page, true);
  const whenHidden = await standsStill();
  await setHidden(page, false);
  await goesPast(whenHidden);
  await game.button('Settings').tap();
  await expect(page.locator('#settings')).toBeVisible();
  const underDialog = await standsStill();
  await press(game, 'Escape');
  await goesPast(underDialog);

  // One of the two axes may have no move.
  for (const direction of ['left', 'right', 'up', 'down']) await swipe(game, direction);
  await expect(bot).toHaveAttribute('aria-pressed', 'false');
  await standsStill();
  await reload(game);
  await press(game, 'w', 's');
  await expect(best(game)).toHaveText('0');
  await press(game, ...Array(await savedMoves(game)).fill('u'), 'a');
  await expect(best(game)).toHaveText('28');
});

test('a bot that cannot be fetched says so, and works on the next try', async ({ game, page, context }) => {
  await open(game, '#game=2048&seed=4');
  await context.route('**/core*.wasm', (route) => route.abort());
  await game.button('Watch the bot').tap();
  await expect(page.locator('#toast')).toContainText('could not be downloaded');
  await expect(game.button('Watch the bot')).toHaveAttribute('aria-pressed', 'false');
  await context.unroute('**/core*.wasm');
  await game.button('Hint').tap();
  await expect(page.locator('#announcer')).toContainText('Hint: ');
});

test('a second tab follows the game, so neither writes an older one over it', async ({ game, context }) => {
  await open(game, '#game=2048&seed=11');
  const other = new GamePage(await context.newPage());
  await open(other, '#game=2048&seed=11');
  await press(other, 'a', 's');
  await shows(game, boardAfter(11, 'left', 'down'));
  await press(game, 'd');
  await shows(other, boardAfter(11, 'left', 'down', 'right'));
});

pixelTest(
  'a screen reader finds each tile over its picture, can move without swiping, and hears the result',
  async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.clock.install();
    await installProbes(page);
    await openBoard(game, '0,0,256,256/0,0,0,0/0,0,0,0/0,0,0,0');
    await expect(game.cell('c1')).toHaveAccessibleName('256, c1');
    await expect(game.cell('a1')).toHaveAccessibleName('empty, a1');
    await game.button('Up').dispatchEvent('click');
    await expect(page.locator('#announcer')).toHaveText('Nothing moves that way.');
    await game.button('Left').dispatchEvent('click');
    await expect(page.locator('#announcer')).toHaveText(/^Made 512\. Score 512\. New [24] at [a-d][1-4]\.$/);
    await press(game, 'Shift+ArrowUp', 'Shift+ArrowUp');
    await expect(game.cell('c2')).toBeFocused();
    await expect.poll(() => savedMoves(game)).toBe(1);

    await expect(async () => {
      const draws = await readProbe(page, 'draws');
      await page.clock.runFor(400);
      expect(await readProbe(page, 'draws'), 'the canvas rests').toBe(draws);
    }).toPass();
    const { x, y } = await game.centerOf('a1');
    const [red, green] = await colorAt(page, { x, y: y + 26 });
    expect(red - green, 'a 512 is ruby').toBeGreaterThan(120);
  },
);

test.describe('in Russian on the smallest phone', () => {
  test.use({ locale: 'ru-RU', viewport: { width: 320, height: 568 } });

  async function expectFlawless(page: Page) {
    expect(await violations(page)).toEqual([]);
    const cutOff = await page.locator('#twenty48-scores *, #twenty48-advice, #twenty48-tools *').evaluateAll((nodes) =>
      nodes
        .filter((node) => {
          const { right, bottom } = node.getBoundingClientRect();
          return node.scrollWidth > node.clientWidth || right > innerWidth || bottom > innerHeight;
        })
        .map((node) => node.textContent),
    );
    expect(cutOff).toEqual([]);
  }

  const { '2048-deal': deal, '2048-review': review, '2048-review-move': _, ...others } = twenty48Screens;

  test('a deal has no axe violation and nothing cut off, and WASD works in a Russian layout', async ({
    game,
    page,
    context,
  }) => {
    await deal(game);
    await expectFlawless(page);
    const session = await context.newCDPSession(page);
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'в', code: 'KeyD' });
    await shows(game, boardAfter(1, 'right'));
    await expect(page.locator('#announcer')).toContainText('Новая плитка');
  });

  test('a review and one of its moves have no axe violation, and nothing is cut off', async ({ game, page }) => {
    await review(game);
    await expectFlawless(page);
    await page.locator('.key-moves button').first().click();
    await expectFlawless(page);
  });

  for (const [name, show] of Object.entries(others)) {
    test(`"${name}" has no axe violation, and nothing is cut off`, async ({ game, page }) => {
      await show(game);
      await expectFlawless(page);
    });
  }
});
