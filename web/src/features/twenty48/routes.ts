import { isLinkTo, type Route } from '../../kit/feature.ts';

export const twenty48Route: Route<{ seed?: number }> = {
  read: (_, link) => (isLinkTo('2048', link) ? { seed: link.seed ?? undefined } : undefined),
  write: ({ seed }) => (seed === undefined ? 'game=2048' : `game=2048&seed=${seed}`),
};
