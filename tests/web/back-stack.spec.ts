import { expect, test } from '@playwright/test';
import { BackStack } from '../../web/src/kit/back-stack.ts';

const OUTSIDE = 'another site';

/** `pack/1` is a level of the pack `pack`; `broken` does not open. */
function pathOf(route: string): string[] {
  if (route === 'menu') return [route];
  return route.includes('/') ? ['menu', route.split('/')[0], route] : ['menu', route];
}

/** A tab: its history, which begins on another site, and the game's screens. */
class Tab {
  entries: { state: unknown; hash: string }[] = [{ state: OUTSIDE, hash: '' }];
  index = 0;
  screen = OUTSIDE;
  hasDialog = false;
  isTouched = true;
  isFramed = false;
  stack!: BackStack;

  visit(hash: string, lastRoute = 'one'): this {
    this.add(null, hash);
    return this.load(lastRoute);
  }

  load(lastRoute = 'one'): this {
    const tab = this;
    const hashIn = (url: unknown): string => /#.*/.exec(`${url}`)?.[0] ?? '';
    const history = {
      get state() {
        return structuredClone(tab.entries[tab.index].state);
      },
      back: () => tab.move(-1),
      pushState: (state: unknown, _: string, url: unknown) => tab.add(state, hashIn(url)),
      replaceState: (state: unknown, _: string, url: unknown) => {
        tab.entries[tab.index] = { state, hash: hashIn(url) };
      },
    };
    const location = {
      get hash() {
        return tab.entries[tab.index].hash;
      },
      pathname: '/',
      search: '',
    };
    const open = async (route: string): Promise<void> => {
      if (route === 'broken') return this.stack.stay();
      Object.assign(this, { screen: route, hasDialog: false });
      this.stack.arrive(pathOf(route));
    };
    const closeOverlay = (): boolean => {
      const had = this.hasDialog;
      this.hasDialog = false;
      return had;
    };
    this.stack = new BackStack(
      { history, location, isFramed: this.isFramed, mayAddEntries: () => this.isTouched },
      { open, closeOverlay },
    );
    this.stack.start(lastRoute);
    return this;
  }

  add(state: unknown, hash: string): void {
    this.entries.splice(++this.index, Number.POSITIVE_INFINITY, { state, hash });
  }

  move(by: number): void {
    if (!this.entries[this.index + by]) return;
    this.index += by;
    if (this.index === 0) this.screen = OUTSIDE;
    else this.stack.onMove();
  }

  follow(route: string, replaces = false): void {
    if (replaces) this.entries[this.index] = { state: null, hash: `#${route}` };
    else this.add(null, `#${route}`);
    this.stack.onMove();
  }

  openDialog(): void {
    this.hasDialog = true;
    this.stack.pushOverlay();
  }

  /** The screen after each press of Back. */
  backOut(): string[] {
    const seen: string[] = [];
    while (this.screen !== OUTSIDE) {
      this.move(-1);
      seen.push(this.screen);
    }
    return seen;
  }
}

test('Back leads through the maps and out, from a first visit, a link and a resumed game', () => {
  expect(new Tab().visit('').backOut()).toEqual(['menu', OUTSIDE]);
  expect(new Tab().visit('#two').backOut()).toEqual(['menu', OUTSIDE]);
  expect(new Tab().visit('', 'pack/2').backOut()).toEqual(['pack', 'menu', OUTSIDE]);
  expect(new Tab().visit('', 'menu').backOut()).toEqual([OUTSIDE]);
});

test('a link stays in the address of its own screen alone', () => {
  const tab = new Tab().visit('#two');
  expect(tab.entries.map(({ hash }) => hash)).toEqual(['', '', '#two']);
  tab.stack.goTo('three');
  expect(tab.entries.map(({ hash }) => hash)).toEqual(['', '', '']);
});

test('where Back would skip them, no entries are made before the first touch', () => {
  const tab = Object.assign(new Tab(), { isTouched: false }).visit('#two');
  tab.stack.onGesture();
  expect(tab.entries).toHaveLength(2);
  tab.isTouched = true;
  tab.stack.onGesture();
  expect(tab.backOut()).toEqual(['menu', OUTSIDE]);
});

test('an entry of the first release opens its screen, and gets a map beneath it', () => {
  const tab = new Tab();
  tab.add({ route: 'two', depth: 0 }, '');
  expect(tab.load().screen).toBe('two');
  expect(tab.backOut()).toEqual(['menu', OUTSIDE]);
});

test('the way to the map never leaves the site, though a link replaced an entry', () => {
  const tab = new Tab().visit('#two');
  tab.follow('two', true);
  tab.stack.goTo('menu');
  expect([tab.screen, tab.index]).toEqual(['menu', 1]);
});

test("in a frame the game makes no entry, and never steps back through its host's", () => {
  const tab = Object.assign(new Tab(), { isFramed: true }).visit('#pack/2');
  tab.openDialog();
  for (const route of ['pack', 'menu', 'two', 'menu']) {
    tab.stack.goTo(route);
    expect([tab.screen, tab.index, tab.entries.length]).toEqual([route, 1, 2]);
  }
});

test('after any walk, each press of Back closes the dialog or goes up one screen', () => {
  const routes = ['menu', 'one', 'two', 'pack', 'pack/1', 'pack/2', 'other/1', 'broken'];
  for (let seed = 1; seed <= 400; seed++) {
    let state = seed;
    const pick = <Item>(items: Item[]): Item => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return items[Math.floor((state / 2 ** 32) * items.length)];
    };
    const tab = new Tab().visit(pick(['', '#two', '#pack/2']));
    const steps = [
      () => tab.stack.goTo(pick(routes)),
      () => tab.hasDialog || tab.follow(pick(routes)),
      () => tab.openDialog(),
      () => Object.assign(tab, { hasDialog: false }),
      () => tab.screen === 'menu' || tab.move(-1),
      () => tab.hasDialog || tab.move(1),
      () => tab.load(),
    ];
    for (let step = 0; step < 12; step++) pick(steps)();
    const path = pathOf(tab.screen).toReversed();
    const expected = [...path.slice(tab.hasDialog ? 0 : 1), OUTSIDE];
    expect(tab.backOut(), `seed ${seed}`).toEqual(expected);
  }
});
