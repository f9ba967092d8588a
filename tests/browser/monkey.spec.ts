import type { Page } from '@playwright/test';
import { customLink, expect, test } from './support/game-page.ts';
import { crowdedLevel, winInOne } from './support/levels.ts';
import { inLockstep } from './support/lockstep.ts';
import { notedRecords, storedRecords } from './support/store.ts';

test.use({ reducedMotion: 'no-preference' });

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'Enter', 'Escape', 'Tab', 'w', 'a', 'z', 'h'];
const SIZES = [
  [320, 568],
  [300, 420],
  [568, 320],
  [361, 500],
];
const LINKS = [
  '#level=1',
  '#level=40',
  '#game=2048',
  '#custom=broken',
  customLink({ ...crowdedLevel, moves: 4, colors: ['red', 'blue'] }),
  customLink({ ...winInOne, colors: ['red', 'blue'], board: ['.*.', '...', '.-.'] }),
];

/** What is wrong with the page as it stands, by what it shows and what it has stored. */
function illegalState(records: { kind: string; value: { save?: string } }[]): string[] {
  const faults: string[] = [];
  const { screen } = document.body.dataset;
  const open = [...document.querySelectorAll('dialog[open]')].map(({ id }) => id);
  const rows = [...document.querySelectorAll('#grid > *')].map((row) =>
    [...row.children].map((cell) => cell.getAttribute('data-sign')),
  );
  if (screen === 'failed') faults.push('the failure screen');
  if (open.includes('win') && open.includes('lose')) faults.push('both endings at once');
  if (screen === 'menu' && (open.includes('win') || open.includes('lose'))) faults.push('an ending over the menu');
  if (records.some(({ kind }) => kind.startsWith('unread'))) faults.push('a record that the game could not read back');
  if (
    screen === 'twenty48' &&
    !rows.flat().every((value) => value === '0' || Number.isInteger(Math.log2(Number(value))))
  ) {
    faults.push(`the tiles ${rows}`);
  }
  // A review shows earlier positions, which are not saved.
  if (screen === 'chain' && !document.querySelector('#review')) {
    const shown = JSON.stringify(rows.map((row) => row.join('')));
    const saved = records
      .flatMap(({ kind, value }) => (kind === 'game' ? (JSON.parse(value.save).position ?? []) : []))
      .find(
        ({ board, movesLeft }) =>
          JSON.stringify(board) === shown && `${movesLeft}` === document.querySelector('#moves-left')?.textContent,
      );
    if (!saved) faults.push(`the board ${shown}, which is not saved`);
    if (open.includes('win') && saved?.status !== 'won') faults.push('a win dialog over a game that is not won');
    if (open.includes('lose') && saved?.status !== 'lost') faults.push('a lose dialog over a game that is not lost');
  }
  return faults;
}

/** Everything that a player could tell two runs apart by. */
function snapshot(): string {
  const signs = [...document.querySelectorAll('[data-cell]')].map((cell) => cell.getAttribute('data-sign'));
  const place = [...document.querySelectorAll('dialog[open]')].at(-1)?.id ?? document.body.dataset.screen;
  return `${place} ${document.title} ${document.querySelector('#hud')?.textContent?.replace(/\s+/g, ' ')} ${signs.join('')}`;
}

/** Made in the page, since the browser merges and drops real touches by the real clock. */
function drawStroke({ points, ending }: { points: number[][]; ending: string }) {
  const [clientX, clientY] = points[0];
  const target = document.elementFromPoint(clientX, clientY) ?? document.body;
  const send = (type: string, [x, y, finger]: number[]) => {
    const touch = {
      pointerId: finger + 1,
      pointerType: 'touch',
      width: 9,
      height: 9,
      detail: type === 'click' ? 1 : 0,
    };
    target.dispatchEvent(new PointerEvent(type, { ...touch, clientX: x, clientY: y, bubbles: true, cancelable: true }));
  };
  const fingers = new Map<number, number[]>();
  for (const point of points) {
    send(fingers.has(point[2]) ? 'pointermove' : 'pointerdown', point);
    fingers.set(point[2], point);
  }
  for (const point of fingers.values()) send(ending, point);
  if (points.length === 1 && ending === 'pointerup') send('click', points[0]);
}

function pressButton(share: number) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const buttons = [...top.querySelectorAll('button')].filter(
    // Whether sound is blocked is the browser's affair, and Try again would reload unawaited.
    (button) => button.offsetParent && !button.matches('[aria-disabled="true"], #unmute, [data-retry]'),
  );
  buttons[Math.floor(share * buttons.length)]?.click();
}

/** Plays at random, checks the page after every action, and returns what it did and saw. */
async function runMonkey(page: Page, seed: number, count: number): Promise<string[]> {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  const pass = await inLockstep(page, seed);
  // It stays in the game, and opens no file picker.
  await page.addInitScript(() => {
    addEventListener('click', (event) => (event.target as Element).closest('a, input') && event.preventDefault(), true);
  });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./');
  await pass(0);

  const stroke = () => {
    const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
    const points = [[random() * width, (0.2 + random() * 0.75) * height, 0]];
    for (let steps = pick([0, 3, 8, 14]); steps > 0; steps--) {
      const [x, y] = points.at(-1);
      const wander = (from: number, limit: number) => Math.abs(from + (random() - 0.5) * 120) % limit;
      points.push([wander(x, width), wander(y, height), random() < 0.04 ? 1 : 0]);
    }
    return page.evaluate(drawStroke, { points, ending: random() < 0.1 ? 'pointercancel' : 'pointerup' });
  };
  const keys = async () => {
    for (let pressed = 0; pressed < 4; pressed++) {
      await page.keyboard.press(pick(KEYS));
      await pass(0);
    }
  };
  const button = () => page.evaluate(pressButton, random());
  const resize = ([width, height] = pick(SIZES)) => page.setViewportSize({ width, height });
  const link = () => page.evaluate((hash) => location.assign(hash), pick(LINKS));
  const back = () => page.evaluate(() => history.back());
  const reload = () => page.reload();
  const weights = [
    [stroke, 24],
    [keys, 5],
    [button, 8],
    [resize, 2],
    [link, 4],
    [back, 1],
    [reload, 1],
  ];
  const actions = weights.flatMap(([action, weight]) => Array(weight).fill(action));

  const story: string[] = [];
  while (story.length < count) {
    const action = pick(actions);
    await action();
    await pass(pick([0, 0, 0, 16, 100, 100, 400]));
    story.push(`${await page.evaluate(snapshot)}, after ${action.name}`);
    const faults = async () =>
      page.evaluate(illegalState, [...(await notedRecords(page)), ...(await storedRecords(page))]);
    await expect.poll(faults, { message: `seed ${seed}, step ${story.length}: ${story.at(-1)}` }).toEqual([]);
  }
  return story;
}

const SEED = Number(process.env.MONKEY_SEED ?? 1);

test('a monkey finds no page error and no illegal state, and replays from its seed @nightly', async ({
  game,
  browser,
}) => {
  test.slow();
  const story = await runMonkey(game.page, SEED, 200);
  const places = new Set(story.map((line) => line.split(' ')[0]));
  expect(places.size, `it saw only ${[...places]}`).toBeGreaterThanOrEqual(4);

  const again = await browser.newPage();
  expect(await runMonkey(again, SEED, 80)).toEqual(story.slice(0, 80));
  await again.close();
});
