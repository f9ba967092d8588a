import { readFileSync } from 'node:fs';
import { startModule } from '../../scripts/lib/modules.ts';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { play } from '../../web/src/engine/formats.ts';
import { GROUNDS, SIGNS } from '../../web/src/engine/tables.ts';
import { expect, test } from './support/game-page.ts';
import { findWin } from './support/wins.ts';

const levels = campaignFiles('levels').map(({ id, path }) => ({ id, text: readFileSync(path, 'utf8') }));
const firstWith = (key, { letter }) => levels.find(({ text }) => JSON.parse(text)[key]?.join('').includes(letter));
const isNew = ({ version, strength }) => version > 1 && strength === 1;
const lessons = [
  ...SIGNS.filter(isNew).flatMap((kind) => firstWith('board', kind) ?? []),
  ...GROUNDS.filter(isNew).flatMap((kind) => firstWith('ground', kind) ?? []),
];

test.use({ viewport: { width: 320, height: 480 } });

test('each level that teaches an element is won by touch, and its mirror follows the rules @nightly', async ({
  game,
  page,
}) => {
  expect(lessons.length).toBeGreaterThanOrEqual(6);
  for (const { id, text } of lessons) {
    const { seed, moves } = await findWin(id);
    const { states } = play(await startModule('core'), text, seed, moves);
    await game.follow(`#level=${id}&seed=${seed}`);
    for (const [index, move] of moves.entries()) {
      await game.draw(move);
      const { board, ground } = states[index + 1];
      await expect.poll(() => game.board(), { message: id }).toEqual(board);
      const shown = await page.$$eval('[data-cell]', (cells) =>
        cells.map((cell) => cell.dataset.ground ?? '.').join(''),
      );
      expect(shown).toBe(ground?.join('') ?? '.'.repeat(board.join('').length));
    }
    await expect(page.locator('dialog#win')).toBeVisible();
  }
});
