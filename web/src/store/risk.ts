/** Whether this browser is going to clear what is stored. */
import { isInstalled } from './device.ts';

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
