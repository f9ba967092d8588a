import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { test as base, expect, type GamePage } from './game-page.ts';
import { StaticHost } from './static-host.ts';

/** Like the game's own `test`, with dist/ in a sub-folder of a host that belongs to the one test. */
export const test = base.extend<{ host: StaticHost }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await new StaticHost('dist', '/some/games/chain%20fall/').start();
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

const scratchFolders: string[] = [];
process.on('exit', () => {
  for (const folder of scratchFolders) rmSync(folder, { recursive: true, force: true });
});

/** A folder outside the checkout, with a space in its name, which lasts as long as the test process. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'chainfall test-'));
  scratchFolders.push(folder);
  return folder;
}

export function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}

/** The opening chain of the campaign's first level, which its finger points out. */
export const OPENING_MOVE = 'b3-c3-d3';

/** Whatever the deal, one of two opposite slides changes the board. */
export async function slideTiles(game: GamePage) {
  const before = await game.signs();
  await game.page.keyboard.press('ArrowLeft');
  await game.page.keyboard.press('ArrowRight');
  await expect.poll(() => game.signs()).not.toEqual(before);
  await game.settled();
}

/** Of a file of texts, or a manifest. */
export const languageOf = (file: string) => /(?:texts|manifest)\.([\w-]+)\./.exec(file)?.[1];

/** False for the texts of any other language. */
export const isIn =
  (...languages: string[]) =>
  (file: string): boolean =>
    languages.includes(languageOf(file) ?? languages[0] ?? '');
