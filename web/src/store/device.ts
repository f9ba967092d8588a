/** What this browser has been asked and told. */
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

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone), (display-mode: minimal-ui)').matches;

/** Asks once, since Firefox prompts each time; and once more when installed, which is when Chromium and Safari agree. */
export function askToPersist(): void {
  if (tellOnce(isInstalled() ? 'persist installed' : 'persist')) navigator.storage?.persist?.().catch(() => undefined);
}
