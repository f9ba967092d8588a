import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Editor } from './editor/editor-page.ts';
import { expect, GamePage } from './support/game-page.ts';
import { filesIn, OPENING_MOVE, scratchFolder, slideTiles, test } from './support/hosted.ts';
import { StaticHost } from './support/static-host.ts';

// In one worker, so that the packages are made once.
test.describe.configure({ mode: 'default' });

let site = '';
let command = '';

test.beforeAll(() => {
  const folder = scratchFolder();
  const [zip, archive] = execFileSync('scripts/package', ['--no-build', folder], { encoding: 'utf8' }).split('\n');
  site = join(folder, 'site');
  command = join(folder, basename(archive, '.tar.gz'));
  execFileSync('unzip', ['-q', zip, '-d', site]);
  execFileSync('tar', ['-xzf', archive, '-C', folder]);
});

test.beforeEach(({ host }) => {
  host.folder = site;
});

test('the zip runs from a sub-folder, and asks for nothing outside it', async ({ game, host, page }) => {
  const strays: string[] = [];
  page.on('request', (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(host.url)) strays.push(request.url());
  });
  expect(filesIn(site)).toEqual(filesIn('dist'));
  await game.open();
  await game.play(OPENING_MOVE);
  await game.follow('#game=2048');
  await slideTiles(game);
  await page.locator('#menu-button').tap();
  await page.locator('#dock a').tap();
  await expect(new Editor(page).cell('a1')).toBeVisible();
  expect(page.url()).toContain(`${host.url}editor/`);
  expect([...strays, ...host.missed]).toEqual([]);
});

for (const sandbox of ['', 'sandbox="allow-scripts allow-same-origin"']) {
  test(`the zip runs in another origin's <iframe ${sandbox}>`, async ({ host, game: { page } }) => {
    const portal = await new StaticHost(scratchFolder()).start();
    const frame = `<iframe src="${host.url}index.html" width="340" height="640" ${sandbox}></iframe>`;
    portal.overrides.set(/^index\.html$/, (response) =>
      response.end(`<meta name="viewport" content="width=device-width"><h1>Portal</h1>${frame}`),
    );
    try {
      await page.goto(portal.url);
      const game = new GamePage(page, page.frameLocator('iframe'));
      await game.settled();
      await game.play(OPENING_MOVE);
      await game.root.locator('#menu-button').tap();
      await game.root.locator('#dock a').tap();
      await expect(game.root.locator('.board [data-cell=a1]')).toBeVisible();
      expect(host.missed).toEqual([]);
    } finally {
      await portal.stop();
    }
  });
}

test("the zip credits everyone's work, with its terms", () => {
  const text = readFileSync(join(site, 'licenses.txt'), 'utf8');
  const works = 'SDL2_mixer stb_vorbis NanoSVG Emscripten musl libc++ nlohmann Preact uPlot uqr Workbox Nunito FluidR3';
  const holders = [
    'Sam Lantinga',
    'Sean Barrett',
    'Mikko Mononen',
    'Rich Felker',
    'Niels Lohmann',
    'Nemanja Trifunovic',
    'Frank Wen',
  ];
  for (const name of [...works.split(' '), ...holders, 'SIL OPEN FONT LICENSE']) expect(text).toContain(name);
});

test('the command runs from its archive, on the levels packed with it', () => {
  const run = (...options: string[]) =>
    execFileSync('./chainfall', options, { cwd: command, env: {}, encoding: 'utf8' }).trim().split('\n');
  const levels = filesIn(command).filter((file) => /^levels\/.+\/.+\.json$/.test(file));
  expect(levels.length).toBeGreaterThanOrEqual(60);
  expect(run('validate', '--json', ...levels)).toHaveLength(levels.length);
  const [opening, after] = run('play', levels[0], OPENING_MOVE).map((line) => JSON.parse(line));
  expect(after.movesLeft).toBe(opening.movesLeft - 1);
  expect(JSON.parse(run('simulate', levels[0], '--games', '20', '--json')[0]).games).toBe(20);
  expect(readdirSync(join(command, 'licenses')).sort()).toEqual(['cli11.txt', 'nlohmann-json.txt', 'utfcpp.txt']);
});
