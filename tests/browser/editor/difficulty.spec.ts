import { execFileSync } from 'node:child_process';
import { expect, type Page } from '@playwright/test';
import { CHAINFALL, jsonFile, THIN_ICE, test } from './editor-page.ts';

test.use({ withBots: true });

const LEVEL = {
  ...THIN_ICE,
  moves: 6,
  goals: [
    { type: 'clear', obstacle: 'ice' },
    { type: 'collect', color: 'red', count: 1 },
  ],
  board: ['.....', '..i..', '.....', '.....', 'I...I'],
};

const figure = (page: Page, bot: string) => page.locator(`.rate.${bot}:not(.stale) .rate-value`);
const detail = (page: Page, bot: string) => page.locator(`.rate.${bot}:not(.stale) .rate-detail`);

test('the bots follow the open level', async ({ editor, page }) => {
  await editor.open();

  await test.step('the panel agrees with the command, explains losses, and sets the moves from its chart', async () => {
    await editor.import(LEVEL);
    await expect(page.getByText('Bots’ win rates, not people’s.')).toBeVisible();
    await expect(figure(page, 'expert')).toHaveText(/\d%/);
    const { path } = await editor.download();
    for (const bot of ['casual', 'skilled']) {
      const options = ['--bot', bot, '--games', '2000', '--seed', '1', '--json'];
      const { winRate } = JSON.parse(execFileSync(CHAINFALL, ['simulate', path, ...options], { encoding: 'utf8' }));
      await expect(detail(page, bot)).toHaveText(/^\d+–\d+% · 2,000 games$/);
      await expect(figure(page, bot)).toHaveText(`${Math.round(winRate * 100)}%`);
    }
    await expect(page.locator('.cause.worst')).toHaveText(/Clear ice fails most/);
    await expect(page.locator('.cause').last()).toHaveText(/Near misses.*\d%/);

    await editor.button('Heat map').click();
    for (const corner of ['a5', 'e5']) {
      await expect(editor.cell(corner)).toHaveAccessibleName(/left in [1-9]\d% of losses/);
    }
    await expect(page.locator('.cell[data-sign="."] .heat')).toHaveCount(0);
    await page.setViewportSize({ width: 320, height: 568 });
    const figureSize = page
      .locator('.heat b')
      .first()
      .evaluate((figure) => getComputedStyle(figure).fontSize);
    expect(Number.parseFloat(await figureSize), 'legible on a small phone').toBeGreaterThanOrEqual(12);
    await page.setViewportSize({ width: 1366, height: 768 });

    await editor.typeNumber('Left for three stars', LEVEL.moves - 1);
    await page.locator('.chart .u-over').click({ position: { x: 1, y: 20 } });
    await expect(editor.number('Moves')).toHaveValue('1');
    await expect(editor.notices).toContainText('lowered to fit');
    await expect(editor.problems).toHaveCount(0);
  });

  await test.step('an edit drops the games and the tuning in hand, a seed is labelled, and errors stop the bots', async () => {
    const hopeless = {
      ...LEVEL,
      moves: 200,
      goals: [{ type: 'score', target: 9_999_999 }],
      board: Array(11).fill('.......'),
    };
    await editor.import(hopeless);
    await expect(figure(page, 'skilled')).toHaveText('0%');
    await expect(editor.button('Watch a win')).toBeDisabled();
    await editor.button('Tune to 70%').click();
    await expect(editor.button(/^Cancel/)).toBeVisible();
    await expect(page.locator('.difficulty')).toHaveAttribute('data-running', 'true');

    await editor.typeNumber('Target score', 10);
    await expect(figure(page, 'skilled')).toHaveText('100%');
    await expect(editor.button('Tune to 70%')).toBeVisible();
    await expect(editor.button('Watch a loss')).toBeDisabled();
    await expect(editor.number('Moves')).toHaveValue('200');
    await editor.button('Roll a seed').click();
    await expect(page.getByText('This deal only.')).toBeVisible();
    await editor.button('Add goal: Clear ice').click();
    await expect(page.getByText('as soon as the errors are mended')).toBeVisible();
  });
});

test('without their workers the bots say so, and can be started again', async ({ editor, page, context }) => {
  await context.route('**/worker*.js', (route) => route.fulfill({ status: 404 }));
  await editor.open();
  await expect(page.getByText('The bots stopped')).toBeVisible();
  await editor.import(LEVEL);
  await context.unroute('**/worker*.js');
  await editor.button('Try again').click();
  await expect(figure(page, 'skilled')).toHaveText(/\d%/);
});

test('the pack chart measures each level, and opens the one chosen', async ({ editor, page }) => {
  await editor.open();
  const levels = [60, 1, 0].map((moves) => ({ ...LEVEL, name: `In ${moves}`, moves, stars: [0, 0] }));
  await editor.choose(jsonFile('pack.json', { levels }));
  await expect(editor.levels).toHaveText([/100%/, / 0%/, /Has errors/]);
  await editor.button('Difficulty across the pack').click();
  await expect(page.getByRole('dialog')).toContainText(
    'At least 200 games a bot on each level. Left out for errors: 1',
  );
  await expect(page.locator('.hardest li')).toHaveText(['2. In 1 0%', '1. In 60 100%']);
  await page.locator('dialog .u-over').click();
  await expect(editor.name).toHaveValue('In 1');
});
