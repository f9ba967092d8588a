import { test as base, type CDPSession, expect, type FrameLocator, type Page } from '@playwright/test';
import { spare } from './sparing.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

type Point = { x: number; y: number };

export function customLink(level: object, seed?: number): string {
  const encoded = Buffer.from(JSON.stringify(level)).toString('base64url');
  return `#custom=${encoded}${seed === undefined ? '' : `&seed=${seed}`}`;
}

/** Runs in the page: the cells' centres, and the grid's corner. A tap would only dismiss the goals' card, so that goes first. */
function placesOf([grid]: Element[], names: string[]): { corner: Point; centers: Point[] } {
  if (!grid.checkVisibility()) throw new Error('The board is not on the screen');
  if (names.length === 1) document.getElementById('banner').hidden = true;
  const centers = names.map((name) => {
    const { x, y, width, height } = grid.querySelector(`[data-cell="${name}"]`).getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  return { corner: grid.getBoundingClientRect().toJSON(), centers };
}

/** The game as a finger meets it: real touch events, and only the page's public interface. */
export class GamePage {
  private session?: Promise<CDPSession>;

  /** `root` is the game's frame, where it is not the page itself. */
  constructor(
    readonly page: Page,
    readonly root: Page | FrameLocator = page,
  ) {}

  get grid() {
    return this.root.locator('[role="grid"]');
  }

  cell(name: string) {
    return this.root.locator(`[data-cell="${name}"]`);
  }

  button(name: string) {
    return this.root.getByRole('button', { name, exact: true });
  }

  /** Always a new document, even where only the fragment differs. */
  async open(hash = '') {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(`./${hash}`);
    await this.settled();
  }

  /** As a link is followed from the game itself, which takes a fraction of a load. It loads the game if need be. */
  async follow(hash: string) {
    if (this.page.url() === 'about:blank') return this.open(hash);
    await this.page.evaluate(
      (to) =>
        new Promise((resolve) => {
          addEventListener('popstate', () => resolve(undefined), { once: true });
          location.assign(to);
        }),
      hash,
    );
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  async settled() {
    // The page tells at once, where an assertion looks less and less often. That is for a page that reloads meanwhile.
    const untilAtRest = ([grid]: Element[]) =>
      new Promise((resolve) => {
        const look = () => grid.ariaBusy === 'false' && resolve(undefined);
        new MutationObserver(look).observe(grid, { attributeFilter: ['aria-busy'] });
        look();
      });
    await this.grid
      .evaluateAll(untilAtRest)
      .catch(() => expect(this.grid).toHaveAttribute('aria-busy', 'false', { timeout: 30_000 }));
  }

  /** Rows of signs. In 2048, use `signs`. */
  async board() {
    return (await this.signs()).map((row) => row.join(''));
  }

  signs(): Promise<string[][]> {
    return this.grid.evaluate((grid) =>
      [...grid.children].map((row) => [...row.children].map((cell) => cell.getAttribute('data-sign') ?? '')),
    );
  }

  async movesLeft() {
    return Number(await this.root.locator('#moves-left').textContent());
  }

  async centerOf(name: string): Promise<Point> {
    const box = await this.cell(name).boundingBox();
    if (!box) throw new Error(`${name} is not on the screen`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** `points` are the fingers that are down; a finger's id is its place in the list. */
  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...points: Point[]) {
    this.session ??= this.page.context().newCDPSession(this.page);
    const touchPoints = points.map((point, id) => ({ id, ...point }));
    await (await this.session).send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Draws through the cells of "a1-b2-b3", and keeps the finger down. */
  async trace(move: string) {
    // `evaluateAll` is one call to the browser, where `evaluate` and `boundingBox` are several.
    const { corner, centers } = await this.grid.evaluateAll(placesOf, move.split('-'));
    const inPage = this.root === this.page ? corner : await this.grid.boundingBox();
    const [first, ...rest] = centers.map(({ x, y }) => ({ x: x - corner.x + inPage.x, y: y - corner.y + inPage.y }));
    await this.touch('touchStart', first);
    // They arrive in order, and need not wait a frame each.
    await Promise.all(rest.map((point) => this.touch('touchMove', point)));
  }

  /** Draws a chain and lets go, without waiting for the pieces. */
  async draw(move: string) {
    await this.trace(move);
    await this.touch('touchEnd');
  }

  async play(...moves: string[]) {
    for (const move of moves) {
      const before = await this.movesLeft();
      await this.draw(move);
      await expect.poll(() => this.movesLeft(), { message: `${move} should be a move` }).toBe(before - 1);
      await this.settled();
    }
  }

  async swipe(from: Point, to: Point) {
    await this.touch('touchStart', from);
    await this.touch('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await this.touch('touchMove', to);
    await this.touch('touchEnd');
  }
}

/** A phone with the game's helpers. A test fails if its page throws, or breaks its Content-Security-Policy. */
export const test = base.extend<{ game: GamePage }>({
  ...PHONE,
  context: async ({ context }, use) => {
    await spare(context);
    await use(context);
  },
  game: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      if (/Content.Security.Policy/i.test(message.text())) errors.push(message.text());
    });
    await use(new GamePage(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
