import { violations } from './support/axe.ts';
import { customLink, expect, test } from './support/game-page.ts';
import { bigMovesLevel, FIRST_MOVE, RING_MOVE, winInOne } from './support/levels.ts';

test('a foe is fought by touch and by keyboard, and its art comes with its level', async ({ game, page }) => {
  const art: string[] = [];
  page.on('request', (request) =>
    art.push(
      ...(/\/(foe|nova|mark|current)[\w-]*\.(svg|js)/.exec(request.url())?.[1] ?? '').split(' ').filter(Boolean),
    ),
  );
  await game.open(customLink(winInOne, 1));
  expect(art).toEqual([]);
  await game.follow(customLink(bigMovesLevel, 1));
  const [foe, announcer] = [page.locator('#foe'), page.locator('#announcer')];
  await expect(foe).toHaveAccessibleName('Weak colour: red heart. Throws ice after this move. Marks: a2, b4, c4, d11.');
  expect(new Set(art)).toEqual(new Set(['foe', 'nova', 'mark', 'current']));
  await expect(page.locator('[data-marked]')).toHaveCount(4);
  await expect(game.cell('b4')).toHaveAccessibleName('red heart, marked, b4');
  expect(await violations(page)).toEqual([]);

  for (const cell of RING_MOVE.split('-')) await game.cell(cell).press('Enter');
  await expect(announcer).toHaveText(
    '4 linked. A ring around 1 cell. Blasts 1 more. Earns a nova. Harm: 13. Parries b4. Choose this cell again to play.',
  );
  await page.keyboard.press('Escape');

  await game.trace(RING_MOVE);
  await expect(page.locator('#foe-figure')).toHaveText('−13');
  await game.touch('touchEnd');
  await expect(announcer).toContainText('The current moved row 9. The foe hit a2, c4, d11. Weak colour: green clover.');
  await expect(page.getByRole('progressbar', { name: 'Frostfang' })).toHaveText('227/240');
  await expect(game.cell('c4')).toHaveAttribute('data-sign', 'i');
  await expect(game.cell('b4')).not.toHaveAttribute('data-sign', 'i');
  await expect(foe).toHaveAccessibleName(/^Weak colour: green clover/);
});

test('spare moves fly out of the counter, a touch skips the rest, and the dialog has the total', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await game.open(customLink({ ...winInOne, moves: 13 }, 1));
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await game.draw(FIRST_MOVE);
  await page.clock.runFor(1100);
  const spare = Number(await page.locator('#moves-left').getAttribute('data-spare'));
  expect(spare).toBeGreaterThan(0);
  expect(spare).toBeLessThan(12);
  await expect(game.grid).toHaveAttribute('aria-busy', 'true');
  await game.draw('c3');
  await game.settled();
  await page.clock.resume();
  await expect(page.locator('#win .scores')).toHaveText('Total12,060Best12,060');
  await expect(page.locator('#win')).toContainText('60 scored, and 12,000 for what was left.');
});

test('a level whose pictures do not come says so, and takes no move', async ({ game, page }) => {
  await page.route(/nova-.*\.svg/, (route) => route.abort());
  await page.goto(`./${customLink(bigMovesLevel, 1)}`);
  await page.locator('#notice [data-retry]').waitFor();
  await page.keyboard.press('Escape');
  await game.draw(RING_MOVE);
  expect(await game.movesLeft()).toBe(bigMovesLevel.moves);
  await expect(game.grid).toHaveAttribute('aria-busy', 'true');
});
