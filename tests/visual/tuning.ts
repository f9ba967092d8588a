import { jsonFile, THIN_ICE } from '../browser/editor/editor-page.ts';
import type { GamePage } from '../browser/support/game-page.ts';

/** It has far more moves than work, so with its moves kept no small change can tune it. */
const DRAFT = {
  ...THIN_ICE,
  moves: 14,
  goals: [{ type: 'clear', obstacle: 'ice' }],
  board: ['#...#', '.....', '.i.i.', '.iii.', '.....', '#...#'],
};

export async function tuningChoices({ page }: GamePage) {
  await page.goto('editor/');
  await page.locator('.board').waitFor();
  await page.setInputFiles('input[type=file]', jsonFile('draft.json', JSON.stringify(DRAFT)));
  if (await page.locator('.tab-difficulty').isVisible()) await page.locator('.tab-difficulty').click();
  await page.locator('.tuning [aria-pressed]').first().click();
  await page.locator('.tuning .task').click();
  await page.locator('.tuning-report li').last().scrollIntoViewIfNeeded();
}
