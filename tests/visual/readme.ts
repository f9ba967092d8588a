/** Records the README's pictures: a bot's opening by touch, a row of screens and the editor. `scripts/screenshots --readme`. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { startModule } from '../../scripts/lib/modules.ts';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { winningGame } from '../../web/src/engine/bots.ts';
import { play } from '../../web/src/engine/formats.ts';
import { botsAnswer, screens as editorScreens } from '../browser/editor/screens.ts';
import { openSite } from '../browser/support/site.ts';
import { returningScreens } from './returning.ts';
import { seasonedScreens, visitLevel } from './seasoned.ts';

const WORK = 'build/screenshots/readme';
/** A foe's level on which only a ring earns a nova. */
const LEVEL = 60;
const FRAME_MILLISECONDS = 64;
const VIEWPORT = { width: 375, height: 667 };
const PICTURES = {
  riddle: seasonedScreens['riddle-hint'],
  'review-move': returningScreens['review-move'],
  journal: seasonedScreens['journal-top'],
  map: seasonedScreens['map-wonders'],
};

rmSync(WORK, { recursive: true, force: true });
mkdirSync(WORK, { recursive: true });
const site = await openSite();

/** The shortest opening, in some wins of a bot, that ends with a nova in a combo. */
async function findOpening() {
  const level = readFileSync(campaignFiles('levels')[LEVEL - 1].path, 'utf8');
  const core = await startModule('core');
  const openings = Array.from({ length: 300 }, (_, game) => game).flatMap((game) => {
    const win = winningGame(core, level, { bot: 'skilled', seed: 1, game }).value;
    if (!win) return [];
    const { states } = play(core, level, win.seed, win.moves);
    const last = win.moves.findIndex((move, at) => {
      const signAt = (cell: string) => states[at].board[Number(cell.slice(1)) - 1]['abcdefg'.indexOf(cell[0])];
      const signs = move.split('-').map(signAt);
      return signs.includes('o') && signs.length > 1;
    });
    return last < 0 ? [] : { seed: win.seed, moves: win.moves.slice(0, last + 1) };
  });
  if (openings.length === 0) throw new Error(`The bot made no combo with a nova on level ${LEVEL}`);
  return openings.toSorted((a, b) => a.moves.length - b.moves.length)[0];
}

async function recordGame() {
  const game = await site.newGame({ viewport: VIEWPORT, deviceScaleFactor: 1, bypassCSP: true });
  const { page } = game;
  const { seed, moves } = await findOpening();
  await visitLevel(game, `#level=${LEVEL}&seed=${seed}`);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.reload();
  // Nearly every move of so short a film earns a feat.
  await page.addStyleTag({ content: '#feat-news { display: none }' });
  await page.locator('#banner').waitFor({ state: 'hidden' });
  await page.clock.install();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1500));
  let frames = 0;
  const film = async (count: number) => {
    for (let frame = 0; frame < count; frame++) {
      await page.clock.runFor(FRAME_MILLISECONDS);
      await page.screenshot({ path: `${WORK}/${frames++}.png` });
    }
  };
  for (const move of moves) {
    for (const [index, cell] of move.split('-').entries()) {
      await game.touch(index === 0 ? 'touchStart' : 'touchMove', await game.centerOf(cell));
      await film(1);
    }
    await film(5);
    await game.touch('touchEnd');
    do await film(3);
    while ((await game.grid.getAttribute('aria-busy')) === 'true');
  }
  await film(10);
  await page.close();
  const palette =
    'split[a][b];[a]palettegen=max_colors=192:stats_mode=full[p];[b][p]paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle';
  const input = ['-framerate', `${1000 / FRAME_MILLISECONDS}`, '-i', `${WORK}/%d.png`];
  execFileSync('ffmpeg', ['-y', '-loglevel', 'error', ...input, '-vf', palette, 'docs/images/game.gif']);
}

async function recordScreens() {
  const game = await site.newGame({ viewport: VIEWPORT, deviceScaleFactor: 1.5 });
  for (const [name, open] of Object.entries(PICTURES)) {
    await open(game);
    for (const news of ['#toast:not(:empty)', '#feat-news p']) {
      await game.page.locator(news).waitFor({ state: 'hidden' });
    }
    await game.page.waitForTimeout(800);
    await game.page.screenshot({ path: `docs/images/${name}.jpg`, quality: 85 });
  }
  await game.page.close();
}

async function recordEditor() {
  const { page } = await site.newGame({
    viewport: { width: 1366, height: 768 },
    deviceScaleFactor: 1,
    isMobile: false,
    hasTouch: false,
  });
  await editorScreens.find(({ name }) => name === 'editor-heat').open(page);
  await botsAnswer(page);
  // The pack's own figures come after the open level's.
  await page.locator('.difficulty[data-running=false]').waitFor();
  await page.locator('.level-row:not(:has(.badge))').first().waitFor({ state: 'detached' });
  await page.screenshot({ path: 'docs/images/editor.png' });
  await page.close();
}

await Promise.all([recordGame(), recordScreens(), recordEditor()]);
await site.close();
