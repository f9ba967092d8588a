import { customLink, expect, test } from './support/game-page.ts';
import { crowdedLevel, winInOne } from './support/levels.ts';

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
function illegalState(): string[] {
  const faults: string[] = [];
  const { screen } = document.body.dataset;
  const open = [...document.querySelectorAll('dialog[open]')].map(({ id }) => id);
  const rows = [...document.querySelectorAll('#grid > *')].map((row) =>
    [...row.children].map((cell) => cell.getAttribute('data-sign')),
  );
  if (screen === 'failed') faults.push('the failure screen');
  if (open.includes('win') && open.includes('lose')) faults.push('both endings at once');
  if (screen === 'menu' && (open.includes('win') || open.includes('lose'))) faults.push('an ending over the menu');
  if (Object.keys(localStorage).some((key) => key.includes('.aside.')))
    faults.push('a record that the game could not read back');
  if (
    screen === 'twenty48' &&
    !rows.flat().every((value) => value === '0' || Number.isInteger(Math.log2(Number(value))))
  ) {
    faults.push(`the tiles ${rows}`);
  }
  if (screen === 'chain') {
    const shown = JSON.stringify(rows.map((row) => row.join('')));
    const saved = Object.entries(localStorage)
      .flatMap(([key, text]) => (key.startsWith('chainfall.game.') ? (JSON.parse(text).position ?? []) : []))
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

for (const seed of [1, 2]) {
  test(`a monkey with seed ${seed} finds no page error and no illegal state`, async ({ game, page }) => {
    test.slow();
    let state = seed;
    const random = () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state / 2 ** 32;
    };
    const pick = (items) => items[Math.floor(random() * items.length)];
    // It stays in the game, and opens no file picker.
    await page.addInitScript(() => {
      window.addEventListener(
        'click',
        (event) => (event.target as Element).closest('a, input') && event.preventDefault(),
        true,
      );
    });
    await page.setViewportSize({ width: 320, height: 568 });
    await game.open();

    let inputs = 0;
    const seen = new Set<string>();
    const stroke = async () => {
      const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
      let at = { x: random() * width, y: (0.2 + random() * 0.75) * height };
      const sent = [game.touch('touchStart', at)];
      for (let steps = pick([0, 3, 8, 14]); steps > 0; steps--) {
        at = {
          x: Math.abs(at.x + (random() - 0.5) * 120) % width,
          y: Math.abs(at.y + (random() - 0.5) * 120) % height,
        };
        sent.push(
          random() < 0.04
            ? game.touch('touchStart', at, { x: random() * width, y: at.y })
            : game.touch('touchMove', at),
        );
      }
      sent.push(game.touch(random() < 0.1 ? 'touchCancel' : 'touchEnd'));
      inputs += (await Promise.all(sent)).length;
    };
    const keys = async () => {
      for (let count = 0; count < 5; count++, inputs++) await page.keyboard.press(pick(KEYS));
    };
    const pressAButton = () =>
      page.evaluate((share) => {
        const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
        const buttons = [...top.querySelectorAll('button')].filter(
          (button) => button.offsetParent && button.ariaDisabled !== 'true',
        );
        buttons[Math.floor(share * buttons.length)]?.click();
      }, random());
    const resize = ([width, height] = pick(SIZES)) => page.setViewportSize({ width, height });
    const followLink = () => page.evaluate((hash) => location.assign(hash), pick(LINKS));
    const back = () => page.evaluate(() => history.state?.depth > 1 && history.back());
    const reload = async () => {
      await page.reload();
      await expect(page.locator('#loading')).toBeHidden();
    };
    const weights = [
      [stroke, 24],
      [keys, 6],
      [pressAButton, 8],
      [resize, 2],
      [followLink, 4],
      [back, 1],
      [reload, 1],
    ];
    const actions = weights.flatMap(([action, weight]) => Array(weight).fill(action));

    while (inputs < 1300) {
      await pick(actions)();
      inputs++;
      expect(await page.evaluate(illegalState), `after ${inputs} inputs`).toEqual([]);
      seen.add(
        await page.evaluate(() => document.querySelector('dialog[open]')?.id ?? `${document.body.dataset.screen}`),
      );
    }
    expect(seen.size, `it saw only ${[...seen]}`).toBeGreaterThanOrEqual(4);
  });
}
