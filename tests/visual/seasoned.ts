/** A player with months behind them, and the screens that show it. */
import { readdirSync, readFileSync } from 'node:fs';
import { texts } from '#texts/chain.ts';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { idOf } from '../../web/src/features/chain/lessons.ts';
import { FEATS } from '../../web/src/features/journal/records.ts';
import { LARGE, SMALL } from '../../web/src/store/disk.ts';
import { customLink, type GamePage } from '../browser/support/game-page.ts';
import { crowdedLevel, FIRST_MOVE, longLevel } from '../browser/support/levels.ts';

export const TODAY = '2027-01-22';

const ids = campaignFiles('levels').map(({ id }) => id);
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

function row(kind: string, key: unknown, value: unknown, size = SMALL) {
  const id = `${size}${[kind, ...[key].flat().map((part) => JSON.stringify(part))].join('\n')}\n`;
  return { id, stamp: ['planted', 1], record: { kind, key, version: 1, value } };
}

function pastDay(ago: number) {
  const begun = Date.parse(`${TODAY}T09:00Z`) - ago * 86_400_000;
  const made = 11 + Math.round(ago / 30 + 2 * Math.sin(ago) + Math.sin(ago * 2.3));
  const result = ago % 8 === 4 ? { status: 'lost', stars: 0 } : { status: 'won', stars: [3, 2, 3, 1, 2][ago % 5] };
  const attempt = { begun, late: false, moves: '', made, score: 4000, par: 12, ...result };
  return row('daily', new Date(begun).toISOString().slice(0, 10), attempt);
}

function history(levelsWon: number) {
  const riddles = readdirSync('levels/riddles')
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => JSON.parse(readFileSync(`levels/riddles/${file}`, 'utf8')).levels);
  const review = (time: number) => ({
    time,
    skill: 3 * time + 6 * (time % 3) - 30,
    luck: Math.round(25 * Math.sin(2 * time)),
  });
  return [
    ...Object.keys(texts().tips).map((tip) => row('tip', idOf(tip), true)),
    ...upTo(levelsWon).map((at) => row('result', ids[at], { stars: [3, 3, 2, 3, 2][at % 5], score: 4200, edition: 2 })),
    ...upTo(90).flatMap((ago) => (ago % 16 === 0 ? [] : pastDay(ago))),
    ...upTo(14).map((time) => row('reviewed game', `game ${time}`, review(time), LARGE)),
    ...upTo(38).map((at) => row('riddle', `riddle.${riddles[at].id}`, at % 3 ? 'unaided' : 'solved')),
    ...FEATS.filter((_, at) => at % 3 !== 2).map((feat) => row('feat', feat, true)),
    ...['stone', 'moss'].map((foe) => row('beaten foe', foe, true)),
    row('2048 tile', null, 512),
  ];
}

const seasoned = new WeakSet<GamePage>();

/** Follows the link as that player. Only the first call loads the page. */
export async function visit(game: GamePage, hash: string, ready: string) {
  const { page } = game;
  if (!seasoned.has(game)) {
    seasoned.add(game);
    await page.clock.setSystemTime(`${TODAY}T12:00Z`);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.open();
    await page.evaluate(async (rows) => {
      const opening = indexedDB.open('chainfall');
      await new Promise((resolve) => Object.assign(opening, { onsuccess: resolve }));
      const writing = opening.result.transaction('rows', 'readwrite');
      for (const each of rows) writing.objectStore('rows').put(each);
      await new Promise((resolve) => Object.assign(writing, { oncomplete: resolve }));
    }, history(48));
    await game.reload();
  }
  await page.evaluate((to) => {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    location.assign(to);
  }, hash);
  await page.locator(ready).first().waitFor();
}

export async function visitLevel(game: GamePage, hash: string) {
  await visit(game, '#journal', '#journal-moves');
  await game.follow(hash);
  await game.page.locator('#banner').evaluate((banner) => banner.getAnimations()[0]?.finish());
  await game.page.locator('#banner').waitFor({ state: 'hidden' });
}

async function fromSettings(game: GamePage, button: string) {
  await game.page.locator('#settings-button').click();
  await game.page.locator(button).click();
  await game.page.locator('dialog[open]:not(#settings)').waitFor();
}

async function scrolledJournal(game: GamePage, share: number) {
  await visit(game, '#journal', '#journal-moves');
  await game.page.locator('.leaves').evaluate((leaves, part) => leaves.scrollTo(0, part * leaves.scrollHeight), share);
}

/** In any language, from a fresh browser or from another of these. */
export const seasonedScreens: Record<string, (game: GamePage) => Promise<unknown>> = {
  foe: (game) => visitLevel(game, '#level=45&seed=1'),
  'riddle-hint': async (game) => {
    await visitLevel(game, '#riddle=40');
    await game.page.locator('#hint-button').click();
    await game.page.locator('#riddle-start').waitFor();
  },
  'riddles-later': (game) => visit(game, '#riddles', '#riddle-play'),
  'journal-top': (game) => scrolledJournal(game, 0),
  'journal-middle': (game) => scrolledJournal(game, 0.33),
  'journal-end': (game) => scrolledJournal(game, 1),
  'album-later': (game) => visit(game, '#album', '#show-foes'),
  'album-foes': async (game) => {
    await visit(game, '#album', '#show-foes');
    await game.page.locator('#show-foes').click();
    await game.page.locator('.portraits').waitFor();
  },
  'feats-later': (game) => visit(game, '#feats', '.feats'),
  'map-wonders': (game) => visit(game, '#menu', '#map button'),
  calendar: (game) => visit(game, '#calendar', '.calendar'),
  endless: (game) => visitLevel(game, '#endless'),
  backdrops: async (game) => {
    await visitLevel(game, '#riddle=41');
    await fromSettings(game, '#choose-backdrop');
  },
  'another-device': async (game) => {
    await visitLevel(game, '#level=8&seed=1');
    await fromSettings(game, '#transfer');
  },
  'your-games': async (game) => {
    for (const level of [crowdedLevel, longLevel]) {
      await visitLevel(game, customLink(level, 1));
      await game.play(FIRST_MOVE);
    }
    await visit(game, '#menu', '#map button');
    await fromSettings(game, '#your-games');
  },
};
