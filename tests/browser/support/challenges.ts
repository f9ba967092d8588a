import { customLink, type GamePage } from './game-page.ts';
import { clearStore } from './store.ts';

/** Wins the level with these moves, and gives the fragment of the link that Share then makes. */
export async function shareWin(game: GamePage, level: object, ...moves: string[]): Promise<string> {
  const { page } = game;
  await game.follow(customLink(level, 1));
  await game.play(...moves);
  await page.locator('#win-share').click();
  return new URL(await page.locator('#notice textarea').inputValue()).hash;
}

/** Follows the link as someone who has never played. */
export async function openAsNewcomer(game: GamePage, hash: string) {
  await clearStore(game.page);
  await game.open(hash);
}
