import type { Link } from '../../engine/formats.ts';
import { type Feature, isLinkTo, on } from '../../kit/feature.ts';
import { ownGame } from '../../own-game.ts';

const read = (_: string, link: Link): Link | undefined =>
  link.kind === 'custom' || link.kind === 'challenge' || (isLinkTo('level', link) && !ownGame) ? link : undefined;

/** Games of Chain that have no stop on any map: a level in a link, a fixed deal, and a challenge. */
export const feature: Feature = { screens: [on({ read }, async () => (await import('./open.tsx')).openLink)] };
