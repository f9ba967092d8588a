/**
 * Keeps the browser's history in the shape of the game: the map, then a pack's map, then a level, then a dialog,
 * however the player got there. A route is a link's fragment, or the name of a screen of the game's own. It is kept
 * in the entry's state and out of the address, so that a bookmark always resumes.
 */

/** A screen, and the depth of its first entry. */
interface Step {
  route: string;
  depth: number;
}

interface Entry {
  route: string;
  /** Counts up along the history, which tells Back from Forward. */
  depth: number;
  /** From the map to this screen. */
  trail: Step[];
  /** An extra entry over the screen's own, for Back to close a dialog. */
  overlay?: true;
}

/** A `reload` is also a visit with no link. A `return` is any move within the game, Back and Forward included. */
export type Arrival = 'reload' | 'return' | 'link';

export interface Screens {
  /** Calls `arrive` once the screen shows, or `stay` if it cannot. */
  open(route: string, arrival: Arrival): Promise<void>;
  /** True if there was a dialog to close. */
  closeOverlay(): boolean;
}

export interface Browser {
  history: Pick<History, 'state' | 'back' | 'pushState' | 'replaceState'>;
  location: Pick<Location, 'hash' | 'pathname' | 'search'>;
  /** False while the Back button would skip an entry made now. */
  mayAddEntries(): boolean;
  /** A frame shares its host's history, so there the game keeps to the one entry, and never steps back. */
  isFramed: boolean;
}

/** The depth of whatever came before the game. */
const OUT = -1;
/** Browsers forget what lies further back than 50 entries. */
const MOST_ENTRIES = 40;

export class BackStack {
  private current: Entry = { route: '', depth: 0, trail: [] };
  /** The routes from the map to the screen that is showing. */
  private shown: string[] = [];
  /** The link that stays in the address for as long as its screen is on top. */
  private hash = '';
  private isOwingEntries = false;
  /** The depth that the game itself is stepping back to. */
  private heading?: number;

  constructor(
    private readonly browser: Browser,
    private readonly screens: Screens,
  ) {}

  start(lastRoute: string): void {
    const stored = this.storedEntry();
    this.hash = this.browser.location.hash;
    const link = this.hash.slice(1);
    this.write('replaceState', stored ?? { route: link || lastRoute, depth: 0, trail: [] }, this.hash);
    void this.screens.open(this.current.route, stored || !link ? 'reload' : 'link');
  }

  /** The screen at the end of `path` shows now, and Back is to lead through the ones before it. */
  arrive(path: string[]): void {
    this.shown = path;
    this.isOwingEntries = false;
    const { trail, depth } = this.current;
    const differs = path.findIndex((route, index) => route !== trail[index]?.route);
    if (differs < 0 && trail.length === path.length) {
      this.write('replaceState', this.current, this.hash);
      return;
    }
    const kept = trail.slice(0, differs < 0 ? path.length - 1 : differs);
    // The present entry is used again, unless it is one that Back must lead to.
    const firstDepth = depth > (kept.at(-1)?.depth ?? -1) ? depth : depth + 1;
    this.isOwingEntries = path.length - kept.length > 1 && !this.browser.mayAddEntries();
    const missing = path.slice(this.isOwingEntries ? -1 : kept.length);
    for (const [index, route] of missing.entries()) {
      const step = { route, depth: firstDepth + index };
      kept.push(step);
      const hash = index === missing.length - 1 ? this.hash : '';
      this.write(step.depth === depth ? 'replaceState' : 'pushState', { ...step, trail: [...kept] }, hash);
    }
  }

  /** What was asked for does not open, so the present entry stands for the screen that is showing. */
  stay(): void {
    this.hash = '';
    if (this.shown.length > 0) this.arrive(this.shown);
  }

  /** Call it on every touch and key. */
  onGesture(): void {
    if (this.isOwingEntries && this.browser.mayAddEntries()) this.arrive(this.shown);
  }

  /** Call it on `popstate`. */
  onMove(): void {
    const { current: left, heading } = this;
    const entry = this.storedEntry();
    this.heading = undefined;
    this.hash = this.browser.location.hash;
    if (!entry) {
      this.write('replaceState', { route: left.route, depth: left.depth + 1, trail: left.trail }, this.hash);
      if (this.hash.length > 1) void this.screens.open(this.hash.slice(1), 'link');
      return;
    }
    this.current = entry;
    if (entry.depth < left.depth && left.trail.length > 0 && !this.browser.isFramed) {
      if (heading === undefined && left.overlay && entry.route === left.route && this.screens.closeOverlay()) return;
      // Entries cannot be removed, so closed dialogs and earlier levels leave some behind. Back passes over them.
      const goal = heading ?? left.trail.at(-2)?.depth ?? OUT;
      if (entry.depth > goal) {
        // The last step has no answer: it leaves the page, or there is nowhere to go.
        this.stepBack(entry.depth > 0 ? goal : undefined);
        return;
      }
    }
    // Also for the screen that is showing, if another is on its way: the later request wins.
    if (entry.route !== this.shown.at(-1) || entry.route !== left.route) void this.screens.open(entry.route, 'return');
  }

  pushOverlay(): void {
    this.onGesture();
    if (this.current.overlay || this.isOwingEntries || this.heading !== undefined) return;
    this.write('pushState', { ...this.current, depth: this.current.depth + 1, overlay: true }, this.hash);
  }

  goTo(route: string, arrival: Arrival = 'return'): void {
    const below = this.current.trail.slice(0, -1).find((step) => step.route === route);
    if (below && this.current.depth - below.depth < MOST_ENTRIES && !this.browser.isFramed) {
      if (this.heading === undefined) this.stepBack(below.depth);
      return;
    }
    this.hash = '';
    void this.screens.open(route, arrival);
  }

  /** The screen that Back leads to. */
  get routeBelow(): string | undefined {
    return this.shown.at(-2);
  }

  /** Call it just before the page is reloaded, for it to open another screen than this one. */
  reloadInto(route: string): void {
    this.write('replaceState', { ...this.current, route }, this.hash);
  }

  reopen(): Promise<void> {
    return this.screens.open(this.current.route, 'reload');
  }

  /** One entry at a time: a link may have replaced an entry instead of adding one, and a jump would then overshoot. */
  private stepBack(goal: number | undefined): void {
    this.heading = goal;
    this.browser.history.back();
  }

  private storedEntry(): Entry | undefined {
    const { state } = this.browser.history;
    // The first release's entries have no trail.
    return typeof state?.route === 'string' ? { trail: [], ...state } : undefined;
  }

  private write(method: 'pushState' | 'replaceState', entry: Entry, hash: string): void {
    const { history, location, isFramed } = this.browser;
    try {
      history[isFramed ? 'replaceState' : method](entry, '', location.pathname + location.search + hash);
      this.current = entry;
    } catch {
      // Safari limits how often the history may change. The game goes on, with no way back that is not really there.
      this.current = { route: entry.route, depth: this.current.depth, trail: [] };
    }
  }
}
