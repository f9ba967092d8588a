import { readFileSync } from 'node:fs';
import { startModule } from '../../../scripts/lib/modules.ts';
import { campaignFiles } from '../../../scripts/vite/campaign.ts';
import { simulate, winningGame } from '../../../web/src/engine/bots.ts';
import type { GamePage } from './game-page.ts';

/** A bot's best win in a few tries. */
export async function findWin(id: string): Promise<{ seed: number; moves: string[] }> {
  const level = readFileSync(campaignFiles('levels').find((file) => file.id === id)?.path ?? id);
  const core = await startModule('core');
  const best = simulate(core, level, { bot: 'skilled', seed: 1, first: 0, count: 200, curve: false }).value?.best;
  const win = best && winningGame(core, level, { bot: 'skilled', seed: 1, game: best.game }).value;
  if (!win) throw new Error(`The bot did not win ${id}`);
  return win;
}

/** Opens the level on a deal that a bot has won, without leaving the page, and plays that win by touch. */
export async function winCampaignLevel(game: GamePage, id: string) {
  const win = await findWin(id);
  await game.follow(`#level=${id}&seed=${win.seed}`);
  await game.play(...win.moves);
  await game.page.locator('dialog#win').waitFor();
  return win;
}
