import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { expect } from './support/game-page.ts';
import { filesIn, OPENING_MOVE, slideTiles, test } from './support/hosted.ts';
import { installProbes } from './support/probes.ts';

const FIRST_MOVE_BUDGET = 340_000;
const SITE_BUDGET = 2_000_000;
const FONTS_AND_AUDIO = /\.(woff2|ogg)$/;
/** A real browser asks for these too; a headless one does not. */
const BROWSER_EXTRAS = ['icon.svg', 'manifest.webmanifest'];

function expectWithin(budget: number, what: string, files: string[]) {
  const sizes = [...new Set(files)].map((file) => ({ file, bytes: gzipSync(readFileSync(`dist/${file}`)).length }));
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  const table = sizes.sort((a, b) => b.bytes - a.bytes).map(({ file, bytes }) => `${bytes}\t${file}`);
  console.log(`${what}: ${total} of ${budget} bytes gzipped, in ${sizes.length} files`);
  expect(total, table.join('\n')).toBeLessThanOrEqual(budget);
}

const visits = [
  { name: 'a first visit', hash: '', move: (game) => game.play(OPENING_MOVE) },
  { name: '2048', hash: '#game=2048', move: slideTiles },
];

for (const { name, hash, move } of visits) {
  test(`${name} fits the budget, and plays while fonts and audio hang`, async ({ game, host, page }) => {
    await installProbes(page);
    host.overrides.set(FONTS_AND_AUDIO, () => undefined);
    await page.goto(`./${hash}`, { waitUntil: 'commit' });
    await game.settled();
    await move(game);
    // Counted up to the end of the move, so that nothing fetched late escapes.
    const fetched = host.asked.filter((path) => !FONTS_AND_AUDIO.test(path));
    expect(fetched.filter((path) => path.endsWith('.wasm'))).toEqual([expect.stringContaining('player')]);
    const languages = fetched.flatMap((path) => /texts\.([\w-]+)\./.exec(path)?.[1] ?? []);
    expect(new Set(languages), 'one language').toEqual(new Set(['en']));
    expect(fetched.filter((path) => /(?<!on-demand-)worker|core|editor/.test(path))).toEqual([]);
    expectWithin(FIRST_MOVE_BUDGET, `Before the first move of ${name}`, [...fetched, ...BROWSER_EXTRAS]);
  });
}

test.describe('in Russian, the longer language', () => {
  test.use({ locale: 'ru' });

  test('a link to the last level of each episode fits the budget', async ({ game, host }) => {
    const lastOfEpisode = new Map(campaignFiles('levels').map(({ id, episodeId }) => [episodeId, id]));
    for (const level of lastOfEpisode.values()) {
      host.asked.length = 0;
      await game.open(`#level=${level}`);
      await game.page.waitForLoadState('load');
      const fetched = host.asked.filter((path) => !FONTS_AND_AUDIO.test(path));
      expectWithin(FIRST_MOVE_BUDGET, `Before the first move of level ${level}`, [...fetched, ...BROWSER_EXTRAS]);
    }
  });
});

test('the whole site fits its budget', () => {
  const files = filesIn('dist');
  expect(files).toEqual(expect.arrayContaining(['index.html', 'editor/index.html', 'sw.js']));
  expectWithin(SITE_BUDGET, 'The whole site', files);
});
