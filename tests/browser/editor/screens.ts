/** Every screen and dialog of the editor. Each `open` starts from any page, at any size and in either language. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { campaignFiles } from '../../../scripts/vite/campaign.ts';
import { fillStorage } from '../support/store.ts';
import { jsonFile, THIN_ICE } from './editor-page.ts';

export interface Screen {
  name: string;
  open(page: Page): Promise<void>;
}

const SHOWCASE = {
  version: 2,
  name: { en: 'Frozen gate', ru: 'Ледяные врата' },
  moves: 7,
  colors: ['red', 'green', 'blue', 'yellow'],
  earns: { rocket: 5, prism: 7, bomb: 9 },
  goals: [{ type: 'clear', obstacle: 'ice' }, { type: 'clear', obstacle: 'moss' }, { type: 'deliver' }],
  board: ['##.a.##', '#.....#', '..r.r..', '.r.*.r.', '.......', 'I.i.i.I', 'i.....i', '..s+s..', '#sS.Ss#'],
  ground: ['.......', '.......', '..c.c..', '.......', '.mm.mm.', '.m...m.', '.mMMMm.', 'M.....M', '.......'],
};

const FOE = {
  ...SHOWCASE,
  version: 3,
  weights: { red: 60 },
  earns: { rocket: 5, bomb: 8, nova: 'ring' },
  combos: true,
  foe: { health: 90, throws: 'bramble', count: 3, every: 2 },
  goals: [{ type: 'defeat' }, { type: 'clear', obstacle: 'ice', count: 4 }, { type: 'clear', obstacle: 'moss' }],
  board: SHOWCASE.board.with(4, '...o...'),
  ground: SHOWCASE.ground.with(1, '.>>>>>.').with(4, '<<<.>>>'),
};

const RIDDLE = {
  version: 3,
  refill: false,
  moves: 5,
  goals: [{ type: 'sweep' }],
  board: ['g___', 'rgg_', 'brrb', 'bbbb'],
};

const BROKEN = { ...THIN_ICE, moves: 0, author: 'Ada', board: ['.......', '.#####.', '.#.s.#.', '.#####.', '...?...'] };

async function start(page: Page) {
  await page.goto('editor/');
  await page.locator('.board').waitFor();
}

/** Closes what the screen before has opened, since a page takes longer to load than to check. */
async function putAway(page: Page) {
  await page.keyboard.press((await page.locator('.playtest.shown').count()) > 0 ? 'p' : 'Escape');
  await page.evaluate(() => {
    const opened = '.toolbar [aria-pressed=true], .fold [aria-expanded=true], .notice .icon-close';
    const first = '.toolbar input, .setup .panel-head input';
    for (const each of document.querySelectorAll<HTMLElement>(opened)) each.click();
    for (const each of first.split(', ')) document.querySelector<HTMLElement>(each).click();
  });
}

/** The level, open. On a new page, a few from the campaign follow it. */
async function startWith(page: Page, level: object) {
  const isNew = (await page.locator('.board').count()) === 0;
  await (isNew ? start(page) : putAway(page));
  const shipped = campaignFiles('levels').filter((_, index) => isNew && index % 9 === 7);
  const texts = [JSON.stringify(level), ...shipped.map(({ path }) => readFileSync(path, 'utf8'))];
  await page.setInputFiles(
    'input[type=file]',
    texts.map((text, index) => jsonFile(`${index}.json`, text)),
  );
  await page.locator('.notice .icon-close').first().dispatchEvent('click');
}

/** On a wide screen every panel is already in sight. */
async function showPanel(page: Page, panel: string) {
  const tab = page.locator(`.tab-${panel}`);
  if (await tab.isVisible()) await tab.click();
}

export const botsAnswer = (page: Page) => page.locator('.cause').first().waitFor({ state: 'attached' });

function screen(
  name: string,
  panel: string,
  reach?: (page: Page) => Promise<unknown>,
  level: object = SHOWCASE,
): Screen {
  return {
    name: `editor-${name}`,
    async open(page) {
      await startWith(page, level);
      await showPanel(page, panel);
      await reach?.(page);
    },
  };
}

function dialog(name: string, panel: string, opener: string, ready = 'dialog[open]'): Screen {
  return screen(name, panel, async (page) => {
    await page.locator(opener).click();
    await page.locator(ready).waitFor();
  });
}

export const screens: Screen[] = [
  { name: 'editor-first-visit', open: start },
  screen('board', 'board', botsAnswer),
  screen('flow', 'board', (page) => page.locator('.toolbar .icon-flow').click()),
  screen('heat', 'board', async (page) => {
    await page.locator('.toolbar .icon-heat').click();
    await page.locator('.heat').first().waitFor();
  }),
  screen('levels', 'levels', botsAnswer),
  screen('setup', 'setup'),
  screen('foe-setup', 'setup', undefined, FOE),
  screen('json', 'setup', (page) => page.getByRole('radio', { name: 'JSON' }).click()),
  screen('difficulty', 'difficulty', botsAnswer),
  screen('tuned-difficulty', 'difficulty', async (page) => {
    for (const fold of ['suggestions', 'stars', 'luck']) await page.locator(`.fold-${fold} h3 button`).click();
    await page.locator('.tuning .task').click();
    await page.locator('.tuning-report').waitFor();
    await page.locator('.tuning input').fill('40');
    await page.locator('.luck-verdict').waitFor();
  }),
  screen('riddle', 'difficulty', (page) => page.locator('.repairs:not(:has(progress))').waitFor(), RIDDLE),
  screen('problems', 'problems', undefined, BROKEN),
  screen('setup-with-errors', 'setup', undefined, BROKEN),
  screen('bad-import', 'board', async (page) => {
    await page.setInputFiles('input[type=file]', jsonFile('broken.json', '{"moves": 20 "board": []}'));
    await page.locator('.notice.error').waitFor();
  }),
  dialog('campaign', 'levels', '.pack .icon-map'),
  screen('generate', 'levels', async (page) => {
    await page.locator('.pack .icon-dice').click();
    await page.locator('.order-row input').first().fill('3');
    await page.keyboard.press('Tab');
    await page.locator('.proposals-actions .primary').click();
    await page.locator('.proposals[aria-busy=false] input').first().check();
  }),
  dialog('paste', 'levels', '.pack .icon-paste'),
  screen('pack-chart', 'levels', async (page) => {
    await page.locator('.pack .icon-chart').click();
    await page.locator('dialog [data-running=false]').waitFor();
    await page.locator('.fold-targets h3 button').click();
    await page.locator('.curve-maker > button').last().click();
  }),
  dialog('packs', 'levels', '.pack-switch'),
  dialog('move-to-pack', 'levels', '.pack .icon-folder-move'),
  dialog('recolor', 'setup', '.colors .icon-swap'),
  screen('pack-setup', 'levels', async (page) => {
    await page.locator('.pack .icon-settings').click();
    await page.locator('dialog .primary').click();
    await page.locator('dialog input').fill('Winter');
  }),
  screen('selection', 'board', async (page) => {
    await page.locator('.board [data-cell=c3]').focus();
    for (const key of ['s', 'Shift+ArrowRight']) await page.keyboard.press(key);
    await page.locator('.marquee').waitFor();
  }),
  dialog('share', 'board', '.header .icon-share'),
  screen('share-game', 'board', async (page) => {
    await page.locator('.header .icon-share').click();
    await page.locator('.share-tabs input').last().click();
    await page.locator('.hosting').waitFor();
  }),
  screen('attempts', 'difficulty', async (page) => {
    await page.setInputFiles('input[type=file]', 'tests/fixtures/formats/attempts-v1.json');
    await page.locator('.rate.people').dispatchEvent('click');
    await page.locator('.comparison').waitFor();
  }),
  dialog('help', 'board', '.header .icon-help'),
  screen('playtest', 'board', async (page) => {
    await page.locator('.header .primary').click();
    await page.frameLocator('iframe').locator('[role=grid]:not([aria-busy=true]) [data-cell=g9]').waitFor();
  }),
  screen('watch-playtest', 'difficulty', async (page) => {
    await page.locator('.bot-actions .icon-play').first().click();
    await page.locator('.watch-controls .icon-pause').click();
    await page.locator('.watch-controls .icon-play').waitFor();
  }),
  screen('storage-full', 'board', async (page) => {
    await page.evaluate(fillStorage);
    await page.locator('.board [data-cell=d1]').click();
    await page.locator('.unsaved').waitFor();
  }),
  {
    name: 'editor-load-failure',
    async open(page) {
      await page.route('**/core*.wasm', (route) => route.fulfill({ status: 404 }), { times: 1 });
      await page.goto('editor/');
      await page.locator('[data-screen=failed] .splash .button').waitFor();
    },
  },
];
