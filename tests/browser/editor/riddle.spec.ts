import { expect } from '@playwright/test';
import { GamePage } from '../support/game-page.ts';
import { test } from './editor-page.ts';

test.use({ withBots: true, withGame: true });

test('a level becomes a riddle, which the solver proves, mends and shows, and its search can be stopped', async ({
  editor,
  page,
}) => {
  const verdict = page.locator('.riddle-verdict');
  await editor.open();
  await editor.import({ moves: 5, goals: [{ type: 'score', target: 2000 }], board: ['...', 'r..', 'ggg'] });
  await page.getByRole('switch', { name: 'Riddle' }).check();
  await expect(verdict).toContainText('as soon as the errors are mended');
  await editor.button('Leave them empty').click();
  await expect(verdict).toContainText('There is no win within 10 moves');

  await editor.button(/^a2: Green token/).hover();
  await expect(editor.cell('a2')).toHaveClass(/highlighted/);
  await editor.button(/^a2: Green token/).click();
  await expect(verdict).toContainText('There is a shorter win: 1 move, where you give 5');
  await editor.button('Set the moves to 1').click();
  await expect(verdict).toContainText('Proved');
  await expect(editor.problems.filter({ hasText: 'Error' })).toHaveCount(0);

  await page.keyboard.press('1');
  await editor.drag('a2-c2');
  await expect(verdict).toContainText('It cannot be won in 1 move. It needs 2');
  await expect(page.locator('.openings li')).toHaveCount(2);
  await page.locator('.openings button', { hasText: 'b3' }).click();
  await expect(page.locator('output')).toHaveText('Move 0 of 2');
  await editor.button('Next move').click();
  const game = new GamePage(page, page.frameLocator('iframe'));
  await expect.poll(() => game.board()).toEqual(['___', '___', 'rrr']);
  await editor.button('Back to editing').click();

  const board = Array.from({ length: 11 }, (_, row) => 'rrgbgrbbgyrgbyygrb'.slice(row, row + 7));
  await editor.import({ version: 3, refill: false, moves: 20, goals: [{ type: 'sweep' }], board });
  await editor.button('Cancel').click();
  await expect(verdict).toContainText('The search is stopped');
  await editor.button('Solve').click();
  await expect(verdict).toContainText('Looking for a win');
});
