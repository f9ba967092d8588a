import { customLink, expect, type GamePage } from './game-page.ts';
import { crowdedLevel, FIRST_MOVE, longLevel, loseInOne, winInOne } from './levels.ts';
import { plantOldRecords } from './store.ts';

const press = (game: GamePage, selector: string) => game.page.locator(selector).click();
const shown = (game: GamePage, selector: string) => expect(game.page.locator(selector).first()).toBeVisible();

async function openLevel(game: GamePage, hash: string) {
  await game.follow(hash);
  await game.page.locator('#banner').evaluate((banner) => banner.getAnimations()[0]?.finish());
  await expect(game.page.locator('#banner')).toBeHidden();
}

async function finish(game: GamePage, level: object, dialog: string) {
  await game.follow(customLink(level, 1));
  await game.play(FIRST_MOVE);
  await shown(game, dialog);
}

async function openMap(game: GamePage, won: string[]) {
  const result = (index: number) => ({ version: 1, stars: [3, 3, 2, 3, 1][index % 5], score: 900 });
  await game.follow('#level=1');
  await plantOldRecords(game.page, Object.fromEntries(won.map((id, index) => [`progress.${id}`, result(index)])));
  await game.open('#menu');
  await shown(game, '#map button');
}

/** A way to every screen of the game in any language, from a fresh browser or from the screen before. `ids` are the campaign's. */
export function gameScreens(ids: string[]): Record<string, (game: GamePage) => Promise<unknown>> {
  return {
    loading: async (game) => {
      await game.page.route('**/player*.wasm', () => undefined);
      await game.page.goto('./');
    },
    failed: async (game) => {
      await game.page.route('**/player*.wasm', (route) => route.abort());
      await game.page.goto('./');
      await expect(game.page.getByRole('alert')).not.toBeEmpty();
    },
    goals: async (game) => {
      await game.page.addInitScript(() =>
        window.addEventListener('animationstart', ({ target }) => {
          if ((target as Element).id !== 'banner') return;
          for (const animation of (target as Element).getAnimations())
            Object.assign(animation, { currentTime: 800 }).pause();
        }),
      );
      await game.open(customLink(crowdedLevel, 1));
    },
    'first-visit': (game) => openLevel(game, '#level=1'),
    chain: async (game) => {
      await openLevel(game, customLink(crowdedLevel, 1));
      await game.trace('a1-b1-c1-d2-d3-d4-e4-e5');
    },
    'episode-2': (game) => openLevel(game, '#level=22&seed=1'),
    'episode-3': (game) => openLevel(game, '#level=38&seed=1'),
    'episode-4': (game) => openLevel(game, '#level=56&seed=1'),
    settings: async (game) => {
      await openLevel(game, '#level=8&seed=1');
      await press(game, '#settings-button');
    },
    win: (game) => finish(game, winInOne, '#win'),
    lose: (game) => finish(game, loseInOne, '#lose'),
    share: async (game) => {
      await finish(game, winInOne, '#win');
      await press(game, '#win-share');
      await shown(game, '#notice textarea');
    },
    challenge: async (game) => {
      if (!(await game.page.locator('#notice textarea').isVisible())) await gameScreens(ids).share(game);
      await openLevel(game, new URL(await game.page.locator('#notice textarea').inputValue()).hash);
    },
    problems: async (game) => {
      await game.follow(customLink({ ...longLevel, moves: 0, colour: 'red', board: ['rrr', 'rxr', 'rrr'] }));
      await shown(game, '#notice li');
    },
    pack: async (game) => {
      await game.follow('#level=1');
      const buffer = Buffer.from(JSON.stringify({ name: 'Weekend', levels: [winInOne, crowdedLevel, longLevel] }));
      await game.page.locator('#level-file').setInputFiles({ name: 'pack.json', mimeType: 'application/json', buffer });
      await shown(game, '#map button');
    },
    map: (game) => openMap(game, ids.slice(0, 3)),
    riddles: async (game) => {
      await game.follow('#riddles');
      await shown(game, '#riddle-1');
    },
    riddle: (game) => openLevel(game, '#riddle=40'),
    journal: async (game) => {
      await game.follow('#journal');
      await shown(game, '#journal-moves');
    },
    album: async (game) => {
      await game.follow('#album');
      await shown(game, '#show-foes');
    },
    feats: async (game) => {
      await game.follow('#feats');
      await shown(game, '.feats');
    },
    credits: async (game) => {
      await game.follow('#menu');
      for (const control of ['#settings-button', '#credits']) await press(game, control);
      await game.page.locator('.credit summary').first().click();
    },
    packs: async (game) => {
      await gameScreens(ids).pack(game);
      await press(game, '#open-pack');
      await shown(game, '#notice li');
    },
    finale: async (game) => {
      await openMap(game, ids);
      await press(game, '#map .trophy');
      await game.page
        .locator('.finale .words')
        .evaluate((words) => Promise.all(words.getAnimations().map(({ finished }) => finished)).then(() => undefined));
    },
    'map-later': (game) => openMap(game, ids.slice(0, 30)),
  };
}
