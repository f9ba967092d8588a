/** Records the README's pictures: a bot's win by touch, a row of screens and the editor. `scripts/screenshots --readme`. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { texts } from '#texts/chain.ts';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { idOf } from '../../web/src/features/chain/lessons.ts';
import { botsAnswer, screens as editorScreens } from '../browser/editor/screens.ts';
import { gameScreens } from '../browser/support/screens.ts';
import { openSite } from '../browser/support/site.ts';
import { twenty48Screens } from '../browser/support/twenty48.ts';
import { findWin } from '../browser/support/wins.ts';
import { returningScreens } from './returning.ts';

const WORK = 'build/screenshots/readme';
const LEVEL = 20;
const MOST_MOVES = 6;
const FRAME_MILLISECONDS = 48;
const VIEWPORT = { width: 375, height: 667 };

const ids = campaignFiles('levels').map(({ id }) => id);
rmSync(WORK, { recursive: true, force: true });
mkdirSync(WORK, { recursive: true });
const site = await openSite();

async function seasonedPlayer(deviceScaleFactor: number) {
  const game = await site.newGame({ viewport: VIEWPORT, deviceScaleFactor });
  const seen = Object.keys(texts().tips).map(idOf);
  await game.page.context().addInitScript(
    (tips) => {
      if (location.protocol === 'http:') localStorage['chainfall.tips'] = tips;
    },
    JSON.stringify({ version: 1, seen }),
  );
  return game;
}

async function recordGame() {
  const game = await seasonedPlayer(1);
  const { page } = game;
  const { seed, moves } = await findWin(ids[LEVEL - 1]);
  await game.open(`#level=${LEVEL}&seed=${seed}`);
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
  for (const move of moves.slice(0, MOST_MOVES)) {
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
    'split[a][b];[a]palettegen=stats_mode=full[p];[b][p]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle';
  const input = ['-framerate', `${1000 / FRAME_MILLISECONDS}`, '-i', `${WORK}/%d.png`];
  execFileSync('ffmpeg', ['-y', '-loglevel', 'error', ...input, '-vf', palette, 'docs/images/game.gif']);
}

async function recordScreens() {
  const screens = { ...gameScreens(ids), ...returningScreens, ...twenty48Screens };
  for (const name of ['map', 'calendar', 'review-move', '2048-hint']) {
    const game = await seasonedPlayer(1.5);
    await screens[name](game);
    await game.page.locator('#toast:empty').waitFor({ state: 'attached' });
    await game.page.waitForTimeout(800);
    await game.page.screenshot({ path: `docs/images/${name}.jpg`, quality: 85 });
    await game.page.close();
  }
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

await recordGame();
await recordScreens();
await recordEditor();
await site.close();
