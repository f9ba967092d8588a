import { expect, test } from './support/game-page.ts';
import { CARELESS, commandStates, loseCarelessly, reload, tiles } from './support/twenty48.ts';

test('a lost game is reviewed by keyboard, played on from a slip, and brought back after a reload', async ({
  game,
  page,
}) => {
  const states = commandStates(...CARELESS).filter(({ spawned }, index) => index === 0 || spawned);
  const lost = states.at(-1);
  const shows = (board: number[][]) => expect.poll(() => tiles(game)).toEqual(board);
  const press = async (name: string) => page.getByRole('button', { name }).press('Enter');
  await loseCarelessly(game);
  const best = await page.locator('#twenty48-best').textContent();

  await press('Review');
  await expect(page.locator('#announcer')).toContainText('raised the risk most');
  await page.keyboard.press('Escape');
  await expect(page.locator('#lose')).toBeVisible();
  await press('Review');
  const slip = page.locator('.key-moves button').first();
  const step = Number(/\d+/.exec(await slip.innerText())[0]);
  await slip.press('Enter');
  await shows(states[step - 1].board);
  const [, { move }] = commandStates('--board', states[step - 1].board.join('/'), '--bot', '1');
  await expect(page.locator('#announcer')).toContainText(`The bot would go ${move}, for a risk of`);
  await expect(page.locator('[data-tag="Bot"]')).toHaveAttribute('data-move', move);
  await page.keyboard.press('ArrowLeft');
  await shows(states[step - 2].board);
  await game.swipe({ x: 200, y: 300 }, { x: 100, y: 300 });
  await page.keyboard.press('ArrowRight');

  await press('Play on from here');
  await shows(states[step - 1].board);
  await page.keyboard.press('b');
  const score = async () => Number((await page.locator('#twenty48-score').innerText()).replace(',', ''));
  await expect.poll(score, { timeout: 20_000 }).toBeGreaterThan(lost.score);
  await reload(game);
  await expect(page.locator('#twenty48-best')).toHaveText(best);
  await press('Back to your game');
  await shows(lost.board);
  await expect(page.locator('#lose')).toBeVisible();
});

test('a review whose network cannot be fetched says so, and works on the next try', async ({ game, page, context }) => {
  await loseCarelessly(game);
  await context.route('**/network*.bin', (route) => route.fulfill({ body: '<html>Sign in to the Wi-Fi' }));
  await game.button('Review').tap();
  await expect(page.locator('#review-verdict')).toContainText('could not be downloaded');
  await context.unroute('**/network*.bin');
  await game.button('Try again').tap();
  await expect(page.locator('#review-verdict')).toContainText('raised the risk most');
});
