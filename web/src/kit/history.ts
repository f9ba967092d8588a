/** The page's one back stack. In the editor's playtest frame it is never started, and these do nothing. */
import { type Arrival, BackStack, type Screens } from './back-stack.ts';
import { isFramed } from './focus.ts';

export const MENU_ROUTE = 'menu';

let stack: BackStack | undefined;
let onOpened: (() => void) | undefined;

/**
 * Browsers' Back buttons skip entries that a page made before the player touched it. Chromium, which alone has
 * `userAgentData`, counts them from the first touch on. Elsewhere they must be made during one.
 */
function mayAddEntries(wasTouched: boolean): boolean {
  return 'userAgentData' in navigator || (navigator.userActivation?.isActive ?? wasTouched);
}

/** Joins a new back stack to the page. The caller starts it. */
export function connectHistory(screens: Screens): BackStack {
  let wasTouched = false;
  const open: Screens['open'] = (...request) => screens.open(...request).then(onOpened);
  const made = new BackStack(
    { history, location, isFramed, mayAddEntries: () => mayAddEntries(wasTouched) },
    { ...screens, open },
  );
  const onGesture = (): void => {
    wasTouched = true;
    made.onGesture();
  };
  for (const type of ['pointerup', 'touchend', 'keydown', 'click']) window.addEventListener(type, onGesture, true);
  window.addEventListener('popstate', () => made.onMove());
  stack = made;
  return made;
}

/** Gives Back a dialog to close. */
export function pushOverlay(): void {
  stack?.pushOverlay();
}

/**
 * Opens a screen. Back from there leads to its map: from the tenth level it does not walk through nine. Await it to
 * show a toast on that screen.
 */
export function goTo(route: string, arrival?: Arrival): Promise<void> {
  return new Promise((resolve) => {
    onOpened = resolve;
    stack?.goTo(route, arrival);
  });
}

/** Opens the present screen again, from what is stored now. */
export async function reopen(): Promise<void> {
  await stack?.reopen();
}
