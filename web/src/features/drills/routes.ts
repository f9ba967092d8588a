import type { Route } from '../../kit/feature.ts';

/** The drills with these keys. With none, those whose turn it is. */
export const drillsRoute: Route<string[]> = {
  read: (text) => (/^drills(=|$)/.test(text) ? (text.split('=')[1]?.split('.') ?? []) : undefined),
  write: (keys) => (keys.length > 0 ? `drills=${keys.join('.')}` : 'drills'),
};
