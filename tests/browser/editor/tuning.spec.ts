import { execFileSync } from 'node:child_process';
import { expect, type Page } from '@playwright/test';
import { CHAINFALL, type Editor, jsonFile, THIN_ICE, test } from './editor-page.ts';

test.use({ withBots: true });

const POND = {
  ...THIN_ICE,
  moves: 6,
  stars: [0, 0],
  goals: [
    { type: 'clear', obstacle: 'ice' },
    { type: 'collect', color: 'red', count: 10 },
  ],
  board: ['#...#', '.....', '.i.i.', '.iii.', '.....', '#...#'],
};

const skilled = (page: Page) => page.locator('.rate.skilled:not(.stale)');

function tunedByCommand(level: object, ...options: string[]) {
  const input = JSON.stringify(level);
  return JSON.parse(execFileSync(CHAINFALL, ['tune', '-', ...options], { input, encoding: 'utf8', stdio: 'pipe' }));
}

async function expectOneUndoStep(editor: Editor) {
  await editor.button('Undo').click();
  expect(await editor.exported()).toEqual(POND);
}

test('tuning, a suggestion, the stars and a seed are one click and one undo step each @nightly', async ({
  editor,
  page,
}) => {
  await editor.open();
  await editor.import(POND);
  await page.getByRole('slider', { name: 'Target win rate' }).fill('45');
  await page.getByRole('group', { name: 'Keep' }).getByRole('button', { name: 'Moves' }).click();
  await editor.button('Tune to 45%').click();
  await expect(page.locator('.tuning-report')).toContainText(/\d+% → [45]\d%, on 2,000 fresh games.*One more colour/);
  expect(await editor.exported()).toEqual(tunedByCommand(POND, '--target', '45', '--keep', 'moves'));
  await expectOneUndoStep(editor);
  await expect(page.locator('.tuning-report')).toHaveCount(0);

  await editor.button('What to change').click();
  await expect(page.locator('.fold-suggestions progress')).toHaveCount(0);
  await expect(editor.button(/^Moves: /)).toHaveCount(0);
  const suggestion = editor.button(/^Ice added/).first();
  const [, cell = '', before, after] = (await suggestion.textContent())?.match(/: (\w+).* (\d+%) → (\d+%)/) ?? [];
  await expect(skilled(page).locator('.rate-value')).toHaveText(`${before}`);
  await suggestion.hover();
  await expect(editor.cell(cell)).toHaveClass(/highlighted/);
  await suggestion.click();
  await expect(editor.cell(cell)).toHaveAttribute('data-sign', 'i');
  await expect(skilled(page)).toContainText(new RegExp(`${after} .*2,000 games`));
  await expectOneUndoStep(editor);

  await editor.button('Stars earned').click();
  await expect(page.locator('.fold-stars li')).toHaveText([/1 star 0%/, /2 stars 0%/, /3 stars 100%/]);
  await editor.button(/^Fit the stars/).click();
  expect(await editor.exported()).toEqual(tunedByCommand(POND, '--stars'));
  await expectOneUndoStep(editor);

  await editor.button('Luck or skill').click();
  await editor.button(/^Cruel/).click();
  await expect(editor.button(/^Cruel/)).toHaveAttribute('aria-pressed', 'true');
  const { luck } = JSON.parse(
    execFileSync(CHAINFALL, ['simulate', '-', '--luck', '--json'], { input: JSON.stringify(POND), encoding: 'utf8' }),
  );
  expect(await editor.exported()).toEqual({ ...POND, seed: luck.cruel.seed });
  await expectOneUndoStep(editor);
});

test('advice on a draft', async ({ editor, page }) => {
  await editor.open();

  await test.step('a draft that small changes cannot tune stays as it is, until a choice is taken', async () => {
    const board = ['#...#', '.....', '.....', 'i...i', '.....', '#...#'];
    const draft = { ...POND, moves: 8, goals: [POND.goals[0]], board };
    await editor.import(draft);
    await page.getByRole('group', { name: 'Keep' }).getByRole('button', { name: 'Moves' }).click();
    await editor.button('Tune to 70%').click();
    await expect(page.locator('.tuning-report.missed > p')).toHaveText(/about 2 moves’ work, and it has 8/);
    const offer = (name: string) => page.getByRole('listitem', { name });
    await expect(offer('Let a count decide')).toContainText('Deciding nothing: Clear ice');
    await expect(offer('Reshape the board').locator('canvas')).toBeVisible();
    expect(await editor.exported()).toEqual(draft);
    await offer('Change the moves').getByRole('button', { name: 'Use this' }).click();
    expect(await editor.exported()).toEqual(tunedByCommand(draft, '--target', '70'));
  });

  await test.step('the board shows which cell matters, an idle goal is named, and a loss can be watched', async () => {
    const goals = [POND.goals[0], { type: 'score', target: 10 }];
    await editor.import({ ...POND, moves: 3, goals, board: ['.....', '..i..', '.....', 'I....', '#####', '##s##'] });
    await expect(page.getByText('“Score” decides nothing')).toBeVisible();
    await editor.button('Cell effects').click();
    await expect(editor.cell('a4')).toHaveAccessibleName(/changes the win rate by \+\d\d points/);
    await expect(page.locator('.legend-effects')).toHaveAttribute('data-running', 'false');
    await expect(editor.cell('c6')).toHaveAccessibleName(/no clear effect/);
    await expect(editor.cell('c6').locator('.effect')).toHaveCount(0);
    await editor.button('Heat map').click();
    await expect(page.locator('.effect')).toHaveCount(0);
    await editor.button('Watch a loss').click();
    await expect(page.getByText('The skilled bot loses', { exact: true })).toBeVisible();
  });
});

test('a pack keeps its targets, and is tuned to them in one step', async ({ editor, page }) => {
  await editor.open();
  const levels = ['One', 'Two', 'Three'].map((name) => ({ ...POND, name, moves: 9 }));
  await editor.choose(jsonFile('pack.json', { levels }));
  await editor.expectNames(['One', 'Two', 'Three']);
  const openTargets = async () => {
    await editor.button('Difficulty across the pack').click();
    await editor.button('Tune to a curve').click();
  };
  await openTargets();
  await expect(editor.button('Tune to the targets')).toBeDisabled();
  await editor.button('Draw a slope').click();
  await expect(editor.number('Target for 2. Two')).toHaveValue('65');
  await editor.typeNumber('Target for 2. Two', 30);
  await editor.reload();
  await openTargets();
  await editor.button('Tune to the targets').click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Changed 3 of 3 levels.');
  await expect(page.locator('dialog [data-running]')).toHaveAttribute('data-running', 'false');
  const rates = await page.locator('.targets b').allInnerTexts();
  for (const [index, target] of [85, 30, 45].entries()) {
    expect(Math.abs(Number.parseInt(rates[index] ?? '', 10) - target)).toBeLessThanOrEqual(5);
  }
  await page.keyboard.press('Escape');
  await editor.button('Undo').click();
  await expect(editor.levels).toHaveText([/9 moves/, /9 moves/, /9 moves/]);
});
