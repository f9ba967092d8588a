/** What this browser has been asked and told, and whether it is going to clear what is stored. */
import * as v from 'valibot';
import { recordKind } from './kind.ts';

const told = recordKind({ name: 'told', key: v.string(), schema: v.literal(true), scope: 'device' });

export const wasTold = (matter: string): boolean => told.get(matter) === true;

/** True the first time that this browser is asked about the matter. */
export function tellOnce(matter: string): boolean {
  if (wasTold(matter)) return false;
  void told.put(matter, true);
  return true;
}

const isInstalled = (): boolean => matchMedia('(display-mode: standalone), (display-mode: minimal-ui)').matches;

/** Asks once, since Firefox prompts each time; and once more when installed, which is when Chromium and Safari agree. */
export function askToPersist(): void {
  if (tellOnce(isInstalled() ? 'persist installed' : 'persist')) navigator.storage?.persist?.().catch(() => undefined);
}

/** A tab of Safari, or of any browser on iOS, is cleared after a `week` unused; another site's `frame` on leaving. */
export type Risk = 'week' | 'frame';

function isInForeignFrame(): boolean {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

const isWebKit = (): boolean =>
  /AppleWebKit/.test(navigator.userAgent) && !/Chrome\/|Android/.test(navigator.userAgent);

export async function presentRisk(): Promise<Risk | undefined> {
  if (await navigator.storage?.persisted?.().catch(() => false)) return undefined;
  if (isInForeignFrame()) return 'frame';
  return isWebKit() && !isInstalled() ? 'week' : undefined;
}
