import { startModule } from '../../scripts/lib/modules.ts';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { simulate, winningGame } from '../../web/src/engine/bots.ts';
import { customLink, type GamePage } from '../browser/support/game-page.ts';
import { winCampaignLevel } from '../browser/support/wins.ts';
import { publishedOn, winOn } from '../support/daily.ts';
import { TODAY, visit, visitLevel } from './seasoned.ts';

async function playToTheEnd(game: GamePage, hash: string, moves: string[]) {
  await visitLevel(game, hash);
  await game.play(...moves);
  await game.page.locator('#win[open]').waitFor();
}

/** The casual bot's game, which has mistakes to show. */
async function reviewCasualWin(game: GamePage) {
  const { level } = publishedOn(TODAY);
  const core = await startModule('core');
  const series = { bot: 'casual', seed: 3 } as const;
  const { best } = simulate(core, level, { ...series, first: 0, count: 4, curve: false }).value;
  const { seed, moves } = winningGame(core, level, { ...series, game: best.game }).value;
  await playToTheEnd(game, customLink(JSON.parse(level), seed), moves);
  await game.page.locator('#win [data-icon="review"]').click();
  await game.page.locator('#review-summary .small-print:not(:empty)').waitFor();
}

async function reviewMistake(game: GamePage) {
  if (!(await game.page.locator('#review-summary').isVisible())) await reviewCasualWin(game);
  await game.page.locator('.key-moves button').first().click();
}

/** The screens that bring a player back, in any language, from a fresh browser or from the screen before. */
export const returningScreens: Record<string, (game: GamePage) => Promise<unknown>> = {
  'daily-lessons': async ({ page }) => {
    await page.clock.setSystemTime(`${TODAY}T12:00Z`);
    await page.goto('./#daily');
    await page.locator('#notice[open]').waitFor();
  },
  'win-wonder': async (game) => {
    await game.page.emulateMedia({ reducedMotion: 'reduce' });
    for (const { id } of campaignFiles('levels').slice(0, 2)) await winCampaignLevel(game, id);
    await game.page.locator('#next-wonder').waitFor();
  },
  daily: (game) => visitLevel(game, '#daily'),
  'daily-won': (game) => playToTheEnd(game, '#daily', winOn(TODAY)),
  review: reviewCasualWin,
  'review-move': reviewMistake,
  drill: async (game) => {
    if (!(await game.page.locator('#review').isVisible())) await reviewMistake(game);
    await visit(game, '#drills', '#drill');
    await game.settled();
  },
};
