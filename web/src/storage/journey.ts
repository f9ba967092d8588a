/** Where the player was left, and which tips they have had. */
import { type Format, load, save } from './store.ts';

const placeFormat: Format<{ route: string }> = {
  version: 1,
  read: ({ route }) => (typeof route === 'string' ? { route } : undefined),
};

export function lastRoute(): string | undefined {
  return load('place', placeFormat)?.route;
}

export function rememberRoute(route: string): void {
  save('place', placeFormat, { route });
}

const tipsFormat: Format<{ seen: string[] }> = {
  version: 1,
  read: ({ seen }) => (Array.isArray(seen) ? { seen: seen.map(String) } : undefined),
};

const seenHere = new Set<string>();

export function seenTips(): Set<string> {
  return new Set([...(load('tips', tipsFormat)?.seen ?? []), ...seenHere]);
}

export function rememberTip(tip: string): void {
  seenHere.add(tip);
  save('tips', tipsFormat, { seen: [...seenTips()] });
}
