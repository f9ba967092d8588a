/**
 * The time from a navigation to a board that takes a move, and to a map, with 50 MB of packs and 1,000 unfinished
 * games stored, as a ratio to an empty store's. Run it with `scripts/benchmark store`.
 */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import config from '../../playwright.config.ts';
import { games, IN_PLAY } from '../../web/src/features/games/records.ts';
import { packs } from '../../web/src/features/packs/records.ts';
import { table } from '../../web/src/store/store.ts';
import { PHONE } from '../browser/support/game-page.ts';
import { StaticHost } from '../browser/support/static-host.ts';
import { median } from './runs.ts';

const RUNS = 7;
const MOST_RATIO = 1.5;
const [PACKS, LEVELS, LEVEL_BYTES, GAMES] = [100, 500, 1000, 1000];
const SCREENS = { 'level 1': ['#level=1', '#grid[aria-busy="false"]'], 'the map': ['#menu', '#dock button'] };

function fillTable(): void {
  const save: string = JSON.parse(readFileSync('tests/fixtures/backup-v1.json', 'utf8')).records['game.first-light'];
  for (let time = 0; time < GAMES; time++) {
    const game = { save, moves: 1, score: 60, over: false, time, route: `level=first-light&seed=${time}` };
    void games.put([{ game: 'chain', level: 'first-light', deal: `${time}` }, IN_PLAY], game);
  }
  for (let time = 0; time < PACKS; time++) {
    const levels = Array.from({ length: LEVELS }, (_, index) => {
      // Random, since the browser compresses what it stores.
      const notes = Buffer.from(crypto.getRandomValues(new Uint8Array(LEVEL_BYTES))).toString('base64');
      const level = JSON.stringify({ ...JSON.parse(save).level, notes: '' });
      return {
        key: `pack.${time}.${index}`,
        text: level.replace('""', `"${notes.slice(0, LEVEL_BYTES - level.length)}"`),
      };
    });
    void packs.put(`${time}`, { name: `Pack ${time}`, levels, time });
  }
}

/** Takes JSON, which crosses to the page much faster than objects do. */
function putRows(json: string): Promise<unknown> {
  return new Promise((resolve) => {
    indexedDB.open('chainfall').onsuccess = ({ target }) => {
      const transaction = (target as IDBOpenDBRequest).result.transaction('rows', 'readwrite');
      for (const row of JSON.parse(json)) transaction.objectStore('rows').put(row);
      transaction.oncomplete = () => resolve(transaction.db.close());
    };
  });
}

async function timeToOpen(page: Page, [hash, ready]: string[]): Promise<number> {
  await page.goto('about:blank');
  await page.goto(host.url + hash, { waitUntil: 'commit' });
  const time = await page.waitForFunction((css) => document.querySelector(css) && performance.now(), `${ready}`);
  return Number(await time.jsonValue());
}

const host = await new StaticHost('dist').start();
const folder = mkdtempSync(join(tmpdir(), 'chainfall-store-'));
// With a profile, since a private window keeps IndexedDB in memory.
const options = { ...config.use?.launchOptions, ...PHONE, serviceWorkers: 'block', bypassCSP: true } as const;
const profile = async (name: string) => (await chromium.launchPersistentContext(join(folder, name), options)).newPage();
const [empty, filling] = [await profile('empty'), await profile('full')];
await timeToOpen(filling, SCREENS['level 1']);
fillTable();
const rows = [...table.rows.values()];
for (let first = 0; first < rows.length; first += 20)
  await filling.evaluate(putRows, JSON.stringify(rows.slice(first, first + 20)));
const { usage = 0 } = await filling.evaluate(() => navigator.storage.estimate());
await filling.context().close();
const full = await profile('full');

console.log(`${cpus()[0]?.model}. ${PACKS} packs and ${GAMES} games take ${Math.round(usage / 1e6)} MB on the disk.`);
for (const [name, screen] of Object.entries(SCREENS)) {
  const pairs: number[][] = [];
  for (let run = 0; run < RUNS; run++) pairs.push([await timeToOpen(empty, screen), await timeToOpen(full, screen)]);
  const [emptyTime, fullTime] = [0, 1].map((side) => Math.round(median(pairs.map((pair) => pair[side]))));
  const ratio = median(pairs.map(([without, withAll]) => withAll / without));
  console.log(
    `${name}: ${emptyTime} ms empty, ${fullTime} ms full; the median ratio of ${RUNS} pairs is ${ratio.toFixed(2)}`,
  );
  if (ratio > MOST_RATIO) process.exitCode = 1;
}
await Promise.all([empty.context().close(), full.context().close(), host.stop()]);
rmSync(folder, { recursive: true });
