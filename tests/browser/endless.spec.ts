import type { Page } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { hint } from '../../web/src/engine/bots.ts';
import type { EndlessLevel, Run } from '../../web/src/features/endless/records.ts';
import { expect, test } from './support/game-page.ts';
import { FIRST_MOVE, loseInOne } from './support/levels.ts';

test.use({ viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: 'reduce' } });

const stored = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`chainfall.${name}`) ?? '{}'), key);

async function untilReady(page: Page, count: number): Promise<EndlessLevel[]> {
  await expect.poll(async () => (await stored(page, 'device.endless')).levels?.length, { timeout: 30_000 }).toBe(count);
  return (await stored(page, 'device.endless')).levels;
}

test('Endless has each level ready, of elements that were met, and follows the results', async ({ game, page }) => {
  await game.open('#level=1');
  await page.evaluate(() => localStorage.setItem('chainfall.tips', '{"version":1,"seen":["chain","rocket","ice"]}'));
  await game.button('Menu').click();
  const [first] = await untilReady(page, 1);
  expect(first?.among).toEqual(['ice']);
  await game.button('Endless').click();
  await expect(page.locator('#subtitle')).toHaveText('Endless · 1');
  await expect(page.locator('#title')).toHaveText(JSON.parse(first?.level ?? '').name.en);
  const ready = await untilReady(page, 3);

  await game.settled();
  const save = await page.evaluate(
    () => Object.entries(localStorage).find(([key]) => key.includes('game.endless'))?.[1],
  );
  await game.play(hint(await startModule('core'), save).value ?? '');
  const board = await game.board();
  await game.reload();
  expect(await game.board()).toEqual(board);

  // The rest of the level, cut short.
  const run: Run = await stored(page, 'endless');
  const cutShort = JSON.stringify({ ...run, current: { ...run.current, level: JSON.stringify(loseInOne) } });
  await page.evaluate((text) => localStorage.setItem('chainfall.endless', text), cutShort);
  await game.reload();
  await game.play(FIRST_MOVE);
  await expect(page.locator('#lose')).toContainText('Won at the first try: 0 of 1');
  for (const name of ['Share', 'Editor', 'Next level']) await expect(game.button(name)).toBeInViewport({ ratio: 1 });
  await game.button('Next level').click();
  await expect(page.locator('#subtitle')).toHaveText('Endless · 2');
  const easier = ready.find(({ difficulty }) => difficulty === first?.ifLost);
  expect((await stored(page, 'endless')).current).toEqual(easier);

  await game.button('Settings').click();
  await game.button('Share this level').click();
  await expect(page.locator('#notice textarea')).toHaveValue(/#custom=.+&seed=\d+$/);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Edit this level' }).click();
  await expect(page.getByText(JSON.parse(easier?.level ?? '').name.en).first()).toBeAttached();
});
