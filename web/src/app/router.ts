import { hasErrors, readLink } from '../engine/formats.ts';
import type { Arrival, BackStack } from '../kit/back-stack.ts';
import { closeOverlay } from '../kit/dialogs.tsx';
import type { Destination, Request } from '../kit/feature.ts';
import { connectHistory, goTo, MENU_ROUTE } from '../kit/history.ts';
import { offerReload } from '../kit/parts.tsx';
import { showProblems } from '../kit/problems.tsx';
import { changeScreen } from '../kit/screens.tsx';
import type { Shell } from '../kit/shell.ts';
import { strings } from '../kit/strings.ts';
import { lastRoute, rememberRoute } from '../store/place.ts';
import { FIRST_ROUTE, features } from './features.ts';

async function findDestination(request: Request): Promise<Destination> {
  for (const answer of features.flatMap(({ screens = [] }) => screens)) {
    const destination = await answer(request);
    if (destination) return destination;
  }
  const { problems } = request.link;
  return { explain: () => hasErrors(problems) && showProblems(strings().cannotOpenLink, problems) };
}

/** Opens the screen that a route names. A route that cannot be opened leaves the running game as it is. */
export class Router {
  private readonly stack: BackStack;
  private isShowing = false;
  private latestRequest = 0;

  constructor(private readonly shell: Shell) {
    this.stack = connectHistory({ open: (route, arrival) => this.open(route, arrival), closeOverlay });
  }

  start(): void {
    this.stack.start(lastRoute() ?? FIRST_ROUTE);
  }

  /** For the buttons that show the map. */
  leaveGame(): void {
    void goTo(this.stack.routeBelow ?? MENU_ROUTE);
  }

  private async open(
    route: string,
    arrival: Arrival,
    fallbacks = [lastRoute(), FIRST_ROUTE, MENU_ROUTE],
  ): Promise<void> {
    const { shell } = this;
    const request = ++this.latestRequest;
    shell.display.setOpening(true);
    const leftAt = this.isShowing ? undefined : lastRoute();
    const link = readLink(shell.engine, route);
    const asked = { shell, route: link.fragment ?? route, link, arrival, leftAt };
    // Try again reloads the page, which is then to open what was asked for, and not what took its place.
    const failure = { explain: () => offerReload(() => this.stack.reloadInto(route)) };
    const destination = await findDestination(asked).catch(() => failure);
    if (request !== this.latestRequest) return;
    shell.display.setOpening(false);
    if ('screen' in destination) {
      this.isShowing = true;
      this.stack.arrive(destination.path);
      changeScreen(shell, destination.screen, destination.begin);
      rememberRoute(destination.path.at(-1) ?? route);
      for (const feature of features) feature.onScreen?.(shell);
      return;
    }
    this.stack.stay();
    const [fallback, ...rest] = fallbacks.filter((other) => other !== undefined && other !== route);
    if (!this.isShowing && fallback !== undefined) await this.open(fallback, 'reload', rest);
    destination.explain();
  }
}
