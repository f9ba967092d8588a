import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';
import { customLink } from '../browser/support/game-page.ts';
import { FIRST_MOVE, longLevel, SECOND_MOVE } from '../browser/support/levels.ts';
import { installProbes } from '../browser/support/probes.ts';
import { StaticHost } from '../browser/support/static-host.ts';
import { Browser, type BrowserEngine } from './webdriver.ts';

const ARROW_LEFT = '\uE012';
const ARROW_RIGHT = '\uE014';

const findFirefox = () => execFileSync('sh', ['-c', 'command -v firefox-esr || command -v firefox']).toString().trim();

const engines: Record<string, BrowserEngine> = {
  WebKit: {
    driver: (port) => ['WebKitWebDriver', `--port=${port}`],
    capabilities: () => ({}),
    // WebKit then reports the language "C", which Intl refuses. The pages must still start, in English.
    environment: { LC_ALL: 'C.UTF-8' },
  },
  Firefox: {
    driver: (port) => ['geckodriver', '--port', `${port}`, '--websocket-port', '0'],
    capabilities: () => ({
      'moz:firefoxOptions': {
        binary: process.env.FIREFOX || findFirefox(),
        // With no sound card Firefox never starts an AudioContext, so it is given a silent one of its own.
        prefs: { 'intl.accept_languages': 'en', 'webgl.force-enabled': true, 'media.cubeb.force_mock_context': true },
      },
    }),
  },
};

function watchForFaults() {
  window.faults = [];
  addEventListener('error', (event) => window.faults.push(event.message));
  addEventListener('unhandledrejection', (event) => window.faults.push(`${event.reason}`));
  addEventListener('securitypolicyviolation', (event) => window.faults.push(`CSP: ${event.violatedDirective}`));
}

/** WebDriver cannot run a script before the page's own, so the host puts the probes into each page. */
async function startHost() {
  const scripts: unknown[] = [watchForFaults];
  installProbes({ addInitScript: (script) => scripts.push(script) } as unknown as Page);
  const host = await new StaticHost('dist').start();
  host.overrides.set(/^probes\.js$/, (response) => response.end(scripts.map((script) => `(${script})();`).join('')));
  host.overrides.set(/\.html$/, (response, path) =>
    response.end(readFileSync(`dist/${path}`, 'utf8').replace('<title>', '<script src="/probes.js"></script><title>')),
  );
  return host;
}

const test = base.extend<{ host: StaticHost; other: Browser }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  other: async ({}, use, testInfo) => {
    const browser = new Browser();
    await use(browser);
    if (testInfo.status !== 'passed') {
      console.log(browser.log);
      await finishWith(browser, 'failure').catch(({ message }) => console.log(message));
    }
    await browser.stop();
  },
});

const cell = (name: string) => `[data-cell="${name}"]`;

/** Keeps a screenshot in test-results/, and fails if the page has thrown or broken its policy. */
async function finishWith(browser: Browser, name: string) {
  writeFileSync(test.info().outputPath(`${name}.png`), await browser.screenshot(), 'base64');
  expect(await browser.evaluate(() => window.faults)).toEqual([]);
}

async function settled(browser: Browser) {
  await expect.poll(() => browser.attribute('[role=grid]', 'aria-busy'), { timeout: 30_000 }).toBe('false');
}

/** The mean red, green and blue that the screen shows around an element's middle. */
async function colorOf(browser: Browser, selector: string) {
  const { x, y } = await browser.centerOf(selector);
  return browser.evaluate(
    async (png, left, top) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const context = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
      context.drawImage(image, Number(left) - 4, Number(top) - 4, 8, 8, 0, 0, 1, 1);
      return [...context.getImageData(0, 0, 1, 1).data];
    },
    await browser.screenshot(),
    `${x}`,
    `${y}`,
  );
}

async function playChain(browser: Browser, host: StaticHost) {
  await browser.open(host.url + customLink(longLevel, 1), 500, 900);
  await settled(browser);
  await expect.poll(() => browser.evaluate(() => window.probe.context?.state)).toBe('suspended');
  await browser.drag(...FIRST_MOVE.split('-').map(cell));
  await expect.poll(() => browser.text('#moves-left')).toBe(`${longLevel.moves - 1}`);
  await settled(browser);
  await expect.poll(() => browser.evaluate(() => window.probe.context.state)).toBe('running');
  await expect.poll(() => browser.evaluate(() => window.probe.peak)).toBeGreaterThan(0.01);
  const [red, green, blue] = await colorOf(browser, cell('a5'));
  expect(green, 'WebGL should have drawn the green token').toBeGreaterThan(Math.max(red, blue) + 40);
  await finishWith(browser, 'chain');
  await browser.drag('#settings-button');
  await expect.poll(() => browser.attribute('#settings', 'open')).toBe('');
  await browser.evaluate(async () => {
    const animations = document.querySelector('#settings')?.getAnimations({ subtree: true }) ?? [];
    await Promise.all(animations.map(({ finished }) => finished));
  });
  await finishWith(browser, 'settings');
}

/** The page goes as its move is made, so the move may be in the journal alone, and its transaction open. */
async function keepWork(browser: Browser, host: StaticHost) {
  await browser.evaluate((text) => localStorage.setItem('chainfall.settings', text), '{"version":1,"hints":false}');
  await browser.open(host.url, 500, 900);
  await settled(browser);
  expect(await browser.text('#moves-left'), 'the game of the last visit').toBe(`${longLevel.moves - 1}`);
  await browser.drag(...SECOND_MOVE.split('-').map(cell));
  await browser.open(host.url, 500, 900);
  await settled(browser);
  expect(await browser.text('#moves-left')).toBe(`${longLevel.moves - 2}`);
  await expect.poll(() => browser.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await browser.drag('#settings-button');
  await expect
    .poll(() => browser.attribute('[data-setting=hints]', 'aria-checked'), "release 1.1's setting")
    .toBe('false');
  await finishWith(browser, 'store');
}

async function play2048(browser: Browser, host: StaticHost) {
  await browser.open(`${host.url}#game=2048&seed=1`, 500, 900);
  await settled(browser);
  const tiles = () =>
    browser.evaluate(() => [...document.querySelectorAll('[data-cell]')].map((tile) => tile.getAttribute('data-sign')));
  const before = await tiles();
  for (const key of [ARROW_LEFT, ARROW_RIGHT]) await browser.press(key);
  await expect.poll(tiles).not.toEqual(before);
  await settled(browser);
  await finishWith(browser, '2048');
}

async function paintInEditor(browser: Browser, host: StaticHost) {
  await browser.open(`${host.url}editor/`, 1366, 900);
  const sign = () => browser.attribute(`.board ${cell('b2')}`, 'data-sign');
  await expect.poll(sign).toBeTruthy();
  await browser.press('1');
  const before = await sign();
  await browser.drag(`.board ${cell('b2')}`, `.board ${cell('c2')}`);
  await expect.poll(sign).not.toBe(before);
  await expect.poll(() => browser.text('.rate.casual:not(.stale) .rate-value'), { timeout: 30_000 }).toMatch(/\d%/);
  await finishWith(browser, 'editor');
}

for (const [name, engine] of Object.entries(engines)) {
  test(`${name} plays both games, starts audio on a gesture, keeps its work, and runs the editor`, async ({
    host,
    other,
  }) => {
    test.slow();
    await other.start(engine);
    await test.step('Chain', () => playChain(other, host));
    await test.step('the store', () => keepWork(other, host));
    await test.step('2048', () => play2048(other, host));
    await test.step('the editor', () => paintInEditor(other, host));
  });
}
