/** Captures every screen and a strip of every effect, for a person to look at. Run it with `scripts/screenshots`. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { LANGUAGES } from '#texts/languages.ts';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { screens as editorScreens } from '../browser/editor/screens.ts';
import type { GamePage } from '../browser/support/game-page.ts';
import { gameScreens } from '../browser/support/screens.ts';
import { openSite } from '../browser/support/site.ts';
import { twenty48Screens } from '../browser/support/twenty48.ts';
import { type Effect, effects } from './effects.ts';
import { guidanceScreens } from './guidance.ts';
import { returningScreens } from './returning.ts';
import { seasonedScreens } from './seasoned.ts';
import { tuningChoices } from './tuning.ts';

const OUT = 'build/screenshots';
const STRIP_FRAMES = 8;
const DEVICES = [
  { viewport: { width: 320, height: 568 }, deviceScaleFactor: 2 },
  { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 },
  { viewport: { width: 1366, height: 768 }, deviceScaleFactor: 1, isMobile: false },
];
const VISIONS = ['achromatopsia', 'deuteranopia', 'protanopia', 'tritanopia'] as const;

const wanted = new RegExp(process.argv[2] ?? '');
const screens = {
  ...gameScreens(campaignFiles('levels').map(({ id }) => id)),
  ...guidanceScreens,
  ...returningScreens,
  ...seasonedScreens,
  ...twenty48Screens,
  ...Object.fromEntries(editorScreens.map(({ name, open }) => [name, ({ page }: GamePage) => open(page)])),
  'editor-tuning-choices': tuningChoices,
};

function sheet(files: string[], columns: number, width: number, path: string) {
  if (files.length === 0) return;
  execFileSync('montage', [
    ...files,
    '-tile',
    `${columns}x`,
    '-geometry',
    `${width}x+4+4`,
    '-background',
    '#000',
    path,
  ]);
  console.log(path);
}

async function captureStrip(game: GamePage, effect: Effect, path: string) {
  const { page } = game;
  await game.open(effect.hash);
  await page.locator('#banner').waitFor({ state: 'hidden' });
  await page.clock.install();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1500));
  await effect.start(game);
  const frames = Array.from({ length: STRIP_FRAMES }, (_, frame) => `${path}-${frame}.png`);
  for (const frame of frames) {
    await page.clock.runFor(effect.milliseconds);
    await page.screenshot({ path: frame });
  }
  const wide = (page.viewportSize()?.width ?? 0) > 1000;
  sheet(frames, wide ? 4 : STRIP_FRAMES, wide ? 683 : 390, `${path}.png`);
  for (const frame of frames) rmSync(frame);
}

async function captureScreen(game: GamePage, path: string) {
  // Finite animations end, and looping ones stay as they are.
  await game.page.evaluate(async () => {
    await document.fonts.ready;
    const ending = document.getAnimations().filter((animation) => {
      const end = Number(animation.effect?.getComputedTiming().endTime);
      return animation.playState === 'running' && end < 3000;
    });
    await Promise.allSettled(ending.map(({ finished }) => finished));
  });
  await game.page.waitForTimeout(300);
  await game.page.screenshot({ path });
}

const site = await openSite();
for (const device of DEVICES) {
  for (const locale of process.argv[2] ? Object.keys(LANGUAGES) : ['en', 'ru']) {
    const { width, height } = device.viewport;
    const folder = `${OUT}/${width}x${height}-${locale}`;
    mkdirSync(folder, { recursive: true });
    const inFreshBrowser = async (name: string, capture: (game: GamePage, path: string) => Promise<unknown>) => {
      if (!wanted.test(`${folder}/${name}`)) return [];
      const game = await site.newGame({ ...device, locale });
      await capture(game, `${folder}/${name}`);
      await game.page.close();
      return [`${folder}/${name}.png`];
    };

    const files: string[] = [];
    for (const [name, open] of Object.entries(screens)) {
      const capture = async (game: GamePage, path: string) => {
        await open(game);
        await captureScreen(game, `${path}.png`);
        if (locale !== 'en' || width !== 390) return;
        const session = await game.page.context().newCDPSession(game.page);
        for (const type of VISIONS) {
          await session.send('Emulation.setEmulatedVisionDeficiency', { type });
          await game.page.screenshot({ path: `${path}.${type}.png`, scale: 'css' });
        }
      };
      files.push(...(await inFreshBrowser(name, capture)));
    }
    sheet(files, width > 1000 ? 3 : 6, width > 1000 ? 683 : width, `${folder}.png`);
    if (locale === 'en' && width === 390) {
      for (const type of VISIONS) {
        sheet(
          files.map((file) => file.replace(/png$/, `${type}.png`)),
          9,
          260,
          `${folder}.${type}.png`,
        );
      }
    }
    for (const [name, effect] of Object.entries(effects)) {
      await inFreshBrowser(`effect-${name}`, (game, path) => captureStrip(game, effect, path));
    }
  }
}
await site.close();
