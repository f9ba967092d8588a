import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { expect } from './support/game-page.ts';
import { filesIn, isIn, languageOf, OPENING_MOVE, slideTiles, test } from './support/hosted.ts';
import { installProbes } from './support/probes.ts';

// Motion may have downloads of its own.
test.use({ reducedMotion: 'no-preference' });

const FIRST_MOVE_BUDGET = 337_000;
const OFFLINE_BUDGET = 3_000_000;
const FONTS_AND_AUDIO = /\.(woff2|ogg)$/;
/** A real browser asks for these too; a headless one does not. */
const BROWSER_EXTRAS = ['icon.svg', 'manifest.webmanifest'];

const gzipped = (file: string) => gzipSync(readFileSync(`dist/${file}`)).length;

/** With each of these files of texts in whichever language makes it largest. */
function inAnyLanguage(files: string[]): string[] {
  const site = filesIn('dist');
  return files.map((file) => {
    const kin = site.filter(
      (other) => languageOf(other) && other.replace(`.${languageOf(other)}.`, `.${languageOf(file)}.`) === file,
    );
    return kin.reduce((largest, other) => (gzipped(other) > gzipped(largest) ? other : largest), file);
  });
}

function expectWithin(budget: number, what: string, files: string[]) {
  const sizes = inAnyLanguage([...new Set(files)]).map((file) => ({ file, bytes: gzipped(file) }));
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
    const languages = fetched.flatMap((path) => languageOf(path) ?? []);
    expect(new Set(languages), 'one language').toEqual(new Set(['en']));
    expect(fetched.filter((path) => /(?<!on-demand-)worker|core|editor/.test(path))).toEqual([]);
    expectWithin(FIRST_MOVE_BUDGET, `Before the first move of ${name}`, [...fetched, ...BROWSER_EXTRAS]);
  });
}

test.describe('in another language', () => {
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

test('what one player stores for offline play fits its budget', () => {
  const files = filesIn('dist').filter((file) => isIn('ru')(file) && file !== 'preview.jpg');
  expect(files).toEqual(expect.arrayContaining(['index.html', 'editor/index.html', 'sw.js']));
  expectWithin(OFFLINE_BUDGET, 'Stored for offline play', files);
});
