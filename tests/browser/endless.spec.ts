import type { Page } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { hint } from '../../web/src/engine/bots.ts';
import type { EndlessLevel, Run } from '../../web/src/features/endless/records.ts';
import type { Game } from '../../web/src/features/games/records.ts';
import { expect, test } from './support/game-page.ts';
import { FIRST_MOVE, loseInOne } from './support/levels.ts';
import { plantOldRecords, storedRecords } from './support/store.ts';

test.use({ viewport: { width: 320, height: 568 } });

const stored = async <Value>(page: Page, kind: string) =>
  (await storedRecords(page, kind)).map(({ value }) => value as Value);

async function untilReady(page: Page, count: number): Promise<EndlessLevel[]> {
  const ready = async () => (await stored<EndlessLevel[]>(page, 'endless ready')).flat();
  await expect.poll(ready, { timeout: 30_000 }).toHaveLength(count);
  return ready();
}

test('Endless has each level ready, of elements that were met, and keeps one that is restarted', async ({
  game,
  page,
}) => {
  await page.addInitScript(() =>
    localStorage.setItem('chainfall.tips', '{"version":1,"seen":["chain","rocket","ice"]}'),
  );
  await page.goto('./#menu');
  const [first] = await untilReady(page, 1);
  expect(first?.among).toEqual(['ice']);
  await game.button('Endless').click();
  await expect(page.locator('#subtitle')).toHaveText('Endless · 1');
  await expect(page.locator('#title')).toHaveText(JSON.parse(first?.level ?? '').name.en);
  const ready = await untilReady(page, 3);

  await game.settled();
  const { save } = (await stored<Game>(page, 'game')).find(({ route }) => route === 'endless=1') as Game;
  await game.play(hint(await startModule('core'), save).value ?? '');
  const board = await game.board();
  await game.reload();
  expect(await game.board()).toEqual(board);

  for (const name of ['Settings', 'Restart', 'Menu', 'Endless']) await game.button(name).click();
  await expect(page.locator('#subtitle')).toHaveText('Endless · 1');
  for (const name of ['Settings', 'Next level']) await game.button(name).click();
  await expect(page.locator('#subtitle')).toHaveText('Endless · 2');
  const easier = ready.find(({ difficulty }) => difficulty === first?.ifLost);
  await expect.poll(() => stored<Run>(page, 'endless')).toMatchObject([{ played: 1, won: 0, current: easier }]);

  await game.button('Settings').click();
  await game.button('Share this level').click();
  await expect(page.locator('#notice textarea')).toHaveValue(/#custom=.+&seed=\d+$/);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Edit this level' }).click();
  await expect(page.getByText(JSON.parse(easier?.level ?? '').name.en).first()).toBeAttached();
});

test('a lost level gives the tally, and its ways on fit the smallest phone', async ({ game, page }) => {
  const current = {
    seed: 1,
    number: 1,
    difficulty: -1,
    among: [],
    level: JSON.stringify(loseInOne),
    ifWon: 52,
    ifLost: 16,
  };
  await page.goto('./licenses.txt');
  await plantOldRecords(page, { endless: { version: 1, seed: 1, played: 0, won: 0, difficulty: -1, current } });
  await game.open('#endless');
  await game.play(FIRST_MOVE);
  await expect(page.locator('#lose')).toContainText('Won at the first try: 0 of 1');
  for (const name of ['Share', 'Editor', 'Next level']) await expect(game.button(name)).toBeInViewport({ ratio: 1 });
  await game.button('Next level').click();
  await expect(page.locator('#subtitle')).toHaveText('Endless · 2');
});
