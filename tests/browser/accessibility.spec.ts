import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { violations } from './support/axe.ts';
import { customLink, expect, test } from './support/game-page.ts';
import { crowdedLevel, winInOne } from './support/levels.ts';
import { gameScreens } from './support/screens.ts';

test.use({ reducedMotion: 'reduce' });

const screens = gameScreens(campaignFiles('levels').map(({ id }) => id));
/** These hold up the page's downloads or its animations. All the others follow one another in one tab. */
const ALONE = ['loading', 'failed', 'goals'];
const others = Object.keys(screens).filter((name) => !ALONE.includes(name));
const half = others.indexOf('problems');

for (const names of [...ALONE.map((name) => [name]), others.slice(0, half), others.slice(half)]) {
  test(`axe finds no violation, and nothing moves, on: ${names.join(', ')}`, async ({ game, page }) => {
    for (const name of names) {
      await screens[name](game);
      expect.soft(await violations(page), name).toEqual([]);
      const animated = await page.evaluate(() =>
        document
          .getAnimations()
          .flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes().flatMap(Object.keys)),
      );
      expect(
        animated.filter((property) => /translate|scale|rotate|transform|width/.test(property)),
        name,
      ).toEqual([]);
      if (name === 'chain') await game.touch('touchCancel');
    }
  });
}

test('with a screen reader', async ({ game, page }) => {
  await game.open(customLink(crowdedLevel));

  await test.step('the grid has every cell in reading order, with its sign and a spoken label', async () => {
    expect(await game.board()).toEqual(crowdedLevel.board);
    const names = await page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
    expect([names.length, names[0], names[7], names.at(-1)]).toEqual([77, 'a1', 'a2', 'g11']);
    await expect(game.cell('c3')).toHaveAccessibleName('thick ice, c3');
    await expect(game.cell('a10')).toHaveAccessibleName('no cell, a10');
    const busyAfterMove = await game.cell('e8').evaluate((bomb: HTMLElement) => {
      for (const _ of [1, 2]) bomb.click();
      return bomb.closest('[role="grid"]').ariaBusy;
    });
    expect(busyAfterMove).toBe('true');
    await game.settled();
  });

  await test.step('a dialog takes real keys, holds the focus and gives it back', async () => {
    await game.button('Settings').press('Enter');
    await page.getByRole('switch', { name: 'Music' }).press('Space');
    await expect(page.getByRole('switch', { name: 'Music' })).not.toBeChecked();
    for (const key of [...Array(14).fill('Tab'), ...Array(14).fill('Shift+Tab')]) {
      await page.keyboard.press(key);
      await expect(page.locator('dialog#settings :focus')).toHaveCount(1);
    }
    await page.keyboard.press('Escape');
    await expect(game.button('Settings')).toBeFocused();
  });

  await test.step("a screen reader's clicks on cells play a chain, and a goal's picture says what is left of it", async () => {
    await game.follow(customLink(winInOne));
    await expect(page.locator('#goals').getByRole('img')).toHaveAccessibleName('3 red hearts to go');
    for (const name of ['a1', 'b1', 'c1', 'c1']) await game.cell(name).dispatchEvent('click');
    expect(await game.movesLeft()).toBe(4);
    await expect(page.locator('#goals img')).toHaveAttribute('alt', 'Goal met: red hearts');
  });
});

test('a level is won by keyboard alone, with each step announced', async ({ game, page }) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const spoken = page.locator('#announcer');
  await game.open(customLink(winInOne));
  await expect(spoken).toContainText('5 moves left. 3 red hearts to go.');
  await keys('Tab', 'Tab', 'Tab');
  await expect(game.cell('c3')).toBeFocused();
  await keys('Space', 'Escape');
  await expect(spoken).toHaveText('Chain dropped.');
  await keys('PageUp', 'Home', 'Space', 'ArrowDown', 'Space');
  await expect(spoken).toHaveText('That cell cannot join the chain.');
  await keys('ArrowUp', 'ArrowRight', 'Space', 'ArrowRight', 'Enter');
  await expect(spoken).toHaveText('3 linked. Choose this cell again to play.');
  await keys('Enter');
  await expect(spoken).toHaveText('Score 60. 4 moves left. Goal met: red hearts. Total 4,060.');
  await expect(page.locator('#win-next')).toBeFocused();
  await keys('Escape', 'Escape', 'Tab', 'Enter');
  await expect(game.cell('c1')).toBeFocused();
  expect(await game.movesLeft()).toBe(5);
});
