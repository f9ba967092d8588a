/** The engine's tables, as a level's page looks things up in them. */
import type { LevelJson } from '../../engine/formats.ts';
import {
  type Element,
  GROUNDS,
  type GroundKind,
  KEY_VERSIONS,
  REWARDS,
  SIGNS,
  type SignKind,
  USUAL_EARNS,
} from '../../engine/tables.ts';

/** A row that a player has to be told about: anything but a plain token. Its `name` is also its sprite's. */
export type Special = Extract<SignKind | GroundKind, { element: Element }> & { layer: 'board' | 'ground' };
export type SpecialName = Special['name'];

export const SPECIALS: readonly Special[] = [
  ...SIGNS.flatMap((kind) => (kind.element && kind.role !== 'token' ? { ...kind, layer: 'board' as const } : [])),
  ...GROUNDS.flatMap((kind) => (kind.element ? { ...kind, layer: 'ground' as const } : [])),
];

export const specialNamed = (name: string): Special | undefined => SPECIALS.find((kind) => kind.name === name);

/** In a level too old to have such a key, it is an unknown one and means nothing. */
export function meaningful<Key extends keyof LevelJson & keyof typeof KEY_VERSIONS>(
  level: LevelJson,
  key: Key,
): LevelJson[Key] | undefined {
  return level.version >= KEY_VERSIONS[key] ? level[key] : undefined;
}

/** A reward, and the fewest tokens that earn it, unless a ring does. */
export type Earned = (typeof REWARDS)[number] & { tokens: number | 'ring' };

const priceOf = ({ tokens }: Earned): number => (tokens === 'ring' ? Number.POSITIVE_INFINITY : tokens);

/** The cheapest first, and a ring's last. With no level, the usual ones. */
export function rewardsOf(level?: LevelJson): Earned[] {
  const earns = (level && meaningful(level, 'earns')) ?? USUAL_EARNS;
  return REWARDS.flatMap((kind) => {
    const tokens = earns[kind.element];
    return tokens === undefined ? [] : { ...kind, tokens };
  }).sort((a, b) => priceOf(a) - priceOf(b));
}

/** Undefined if they are the usual ones. */
export function ownRewards(level: LevelJson): Earned[] | undefined {
  const rewards = rewardsOf(level);
  return JSON.stringify(rewards) === JSON.stringify(rewardsOf()) ? undefined : rewards;
}

export const isRiddle = (level: LevelJson): boolean => meaningful(level, 'refill') === false;
