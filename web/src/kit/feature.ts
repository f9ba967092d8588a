/** What a folder's index.ts exports as `feature`. That file is in the first download, so it imports screens lazily. */
import { hasErrors, type Link } from '../engine/formats.ts';
import type { Arrival } from './back-stack.ts';
import type { Action } from './button.tsx';
import type { Mode, Resume } from './mode.ts';
import { loadPart } from './parts.tsx';
import type { Dock, Screen, Shell } from './shell.ts';

export interface Feature {
  /** Made with `on`. The first feature of the list that answers a route has it. */
  screens?: Answer[];
  /** Its buttons in the map's dock. */
  dock?(): Promise<Dock>;
  /** Its entries at the foot of Settings. */
  settings?(shell: Shell): Action[];
  /** Runs once, before the first screen. */
  start?(shell: Shell): void;
  /** Runs as each screen opens, which is when a notice interrupts neither a game nor a celebration. */
  onScreen?(shell: Shell): void;
}

/** A kind of route, and the value that it carries. One that carries none is just its text. */
export interface Route<Value> {
  /** Undefined if the text is another kind's. */
  read(text: string, link: Link): Value | undefined;
  write(value: Value): string;
}

export interface Request {
  shell: Shell;
  /** Of a link, without whatever a chat program has added to it. */
  route: string;
  /** The engine's reading. Of the game's own screens it knows nothing, and their kind is `none`. */
  link: Link;
  arrival: Arrival;
  /** Where the last visit ended, if this is the page's first screen. */
  leftAt?: string;
}

/** A screen that is ready to begin, with the routes from the map to it; or how to tell why there is none. */
export type Destination = { screen: Screen; path: string[]; begin(): Mode } | { explain(): unknown };

/** It rejects if a download fails. Undefined leaves the route to the next feature. */
type Open<Value> = (request: Request, value: Value) => Promise<Destination | undefined> | Destination | undefined;
type Answer = (request: Request) => Promise<Destination | undefined>;

/** Opens a route with the function that `load` fetches: `on(dayRoute, async () => (await import('./open.ts')).openDay)`. */
export function on<Value>(
  route: string | Pick<Route<Value>, 'read'>,
  load: () => Promise<Open<Value>> | Open<Value>,
): Answer {
  return async (request) => {
    const value = typeof route === 'string' ? undefined : route.read(request.route, request.link);
    if (value === undefined && route !== request.route) return undefined;
    return (await loadPart(async () => load()))(request, value as Value);
  };
}

/** False also for a link with errors, which the router lists if no feature answers. */
export const isLinkTo = (kind: Link['kind'], link: Link): boolean => link.kind === kind && !hasErrors(link.problems);

/** A link that fixes the deal starts it anew. A challenge goes on, as does the link of a tab that was killed. */
export function resumeOf({ arrival, route, leftAt, link }: Request): Resume {
  if (arrival === 'reload') return 'any';
  const dealsAnew = arrival === 'link' && link.seed !== null && link.kind !== 'challenge' && route !== leftAt;
  return dealsAnew ? 'none' : 'unfinished';
}
