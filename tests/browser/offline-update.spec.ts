import { appendFileSync, copyFileSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { Editor } from './editor/editor-page.ts';
import { customLink, expect, GamePage } from './support/game-page.ts';
import { filesIn, isIn, scratchFolder, test } from './support/hosted.ts';
import { FIRST_MOVE, longLevel, SECOND_MOVE } from './support/levels.ts';
import { lookForUpdate, untilStored } from './support/offline.ts';

test.use({ serviceWorkers: 'allow' });
// In one worker, so that build B is made once.
test.describe.configure({ mode: 'default' });

const A = 'dist';
let B = '';

/** A real second build, whose WebAssembly modules, and so whose scripts and pages, differ from the first's. */
test.beforeAll(async () => {
  const modules = scratchFolder();
  const emptySectionCalledB = Buffer.from([0, 2, 1, 'B'.charCodeAt(0)]);
  for (const name of ['core', 'player', 'sound']) {
    for (const file of [`${name}.mjs`, `${name}.wasm`]) copyFileSync(`build/wasm/${file}`, join(modules, file));
    appendFileSync(join(modules, `${name}.wasm`), emptySectionCalledB);
  }
  copyFileSync('build/wasm/tables.ts', join(modules, 'tables.ts'));
  B = scratchFolder();
  await build({ logLevel: 'error', resolve: { alias: { '#wasm': modules } }, build: { outDir: B, emptyOutDir: true } });
});

/** Fails unless the page has a WebAssembly module, and every file that it has loaded is of this build. */
async function expectBuild(page: Page, site: string) {
  const loaded = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').flatMap(({ name }) => /assets\/[^/]+$/.exec(name) ?? []),
    );
  await expect.poll(loaded).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(filesIn(site)).toEqual(expect.arrayContaining(await loaded()));
}

function storedAssets(page: Page) {
  return page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests
      .flat()
      .flatMap(({ url }) => /assets\/[^/]+$/.exec(url) ?? [])
      .sort();
  });
}

test.beforeEach(async ({ game, page }) => {
  await game.open(customLink(longLevel));
  await untilStored(page);
  await game.play(FIRST_MOVE);
});

test('an update leaves the game in hand alone, and the next load has all of it and the same board', async ({
  game,
  host,
  page,
}) => {
  const born = await page.evaluate(() => performance.timeOrigin);
  await game.trace(SECOND_MOVE);
  host.folder = B;
  expect(await lookForUpdate(page)).toBe('installed');
  await host.stop();
  await game.touch('touchEnd');
  await expect.poll(() => game.movesLeft()).toBe(longLevel.moves - 2);
  // The hint's worker and module are A's, and only A's cache has them now.
  await game.button('Hint').tap();
  await expect(page.locator('#announcer')).toHaveText(/^Hint: /, { timeout: 30_000 });
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(born);
  await expectBuild(page, A);
  const board = await game.board();

  await game.reload();
  await expectBuild(page, B);
  expect(await game.board()).toEqual(board);
  await new Editor(page).open();
  await expectBuild(page, B);

  // With no page of the site open, B's worker takes charge and clears A's files away.
  const outside = new URL('/elsewhere', host.url).href;
  await page.route(outside, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<p>Another page of the host' }),
  );
  await page.goto(outside);
  await expect
    .poll(() => storedAssets(page))
    .toEqual(filesIn(B).filter((file) => file.startsWith('assets/') && isIn('en')(file)));
  await game.open();
  await expectBuild(page, B);
});

test('an update waits for as long as another tab is playing, and going back to A is an update like any other @nightly', async ({
  context,
  game,
  host,
  page,
}) => {
  host.folder = B;
  expect(await lookForUpdate(page)).toBe('installed');
  const second = new GamePage(await context.newPage());
  await second.open();
  await second.reload();
  await expectBuild(second.page, A);
  await page.bringToFront();
  await game.play(SECOND_MOVE);

  await page.close();
  await second.reload();
  await expectBuild(second.page, B);

  host.folder = A;
  await expect.poll(() => lookForUpdate(second.page)).toBe('installed');
  await second.reload();
  await expectBuild(second.page, A);
});

const faults: Record<string, [RegExp, (response: ServerResponse, path: string) => void]> = {
  // In the order of the downloads, since a file that an earlier try has stored is not asked for again.
  "the old build's page": [/^index\.html$/, (response) => response.end(readFileSync(join(A, 'index.html')))],
  'its wasm missing': [/player.*\.wasm$/, (response) => response.writeHead(404).end()],
  'a page in place of its wasm': [/player.*\.wasm$/, (response) => response.end('<h1>Not found</h1>')],
  'its wasm cut short': [
    /core.*\.wasm$/,
    (response, path) => response.end(readFileSync(join(B, path)).subarray(0, 999)),
  ],
};

test('an update with any fault is dropped whole, and taken once it is mended @nightly', async ({
  game,
  host,
  page,
}) => {
  host.folder = B;
  for (const [name, fault] of Object.entries(faults)) {
    host.overrides.clear();
    host.overrides.set(...fault);
    expect(await lookForUpdate(page), name).toBe('redundant');
  }
  await game.reload();
  await expectBuild(page, A);
  await game.play(SECOND_MOVE);

  host.overrides.clear();
  // The reload began an attempt of its own, which may yet meet the fault.
  await expect.poll(() => lookForUpdate(page)).toBe('installed');
  await game.reload();
  await expectBuild(page, B);
  expect(await game.movesLeft()).toBe(longLevel.moves - 2);
});
