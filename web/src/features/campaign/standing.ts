/** Which levels are open, won and new to this player. */
import type { StoredResult } from '../chain/records.ts';

/** The first release's levels, in the order in which they opened one another. */
export const FIRST_EDITION: readonly string[] = `
  first-light paper-kite dragonfly rainbow dandelion garden-wall tortoise thin-ice
  frozen-dew lantern butterfly toadstool honeycomb lucky-clover night-owl pyramid
  rockfall cactus-flower stone-arch hourglass dynamite gold-vein slot-canyon echo
  keyhole campfire stone-giants rattlesnake geode thunderbird snowflake icicles
  fir-tree igloo snowman frozen-falls mitten aurora avalanche slalom
  hot-cocoa crevasse frost-lace penguin summit set-sail pearl jellyfish
  anchor lighthouse starfish drift-bottle grumpy-crab whirlpool iceberg new-moon
  goldfish sunken-chest moon-path starfall
`
  .trim()
  .split(/\s+/);

export interface Standing {
  stars: number;
  score: number;
  isLocked: boolean;
  /** It was added since this player first played, and is not won yet. */
  isNew: boolean;
}

export type Results = (id: string) => StoredResult | undefined;

/** Every level of a pack is open. */
export function openStanding(result: StoredResult | undefined): Standing {
  const { stars = 0, score = 0, total = 0 } = result ?? {};
  return { stars, score: Math.max(score, total), isLocked: false, isNew: false };
}

/** A downloaded game's. A level that comes twice has one result, which must not open what lies past its second place. */
export function ownGameStandings(keys: readonly string[], resultOf: Results): Standing[] {
  let isNextOpen = true;
  return keys.map((key, index) => {
    const standing = openStanding(isNextOpen || keys.indexOf(key) === index ? resultOf(key) : undefined);
    const isLocked = !isNextOpen && standing.stars === 0;
    isNextOpen = standing.stars > 0;
    return { ...standing, isLocked };
  });
}

/**
 * A level is open once it is won, or the one before it is. A win in the first edition also keeps open the level that
 * came next then, wherever that is now. A later win does not, or new players could skip what was put between.
 */
export function campaignStandings(ids: readonly string[], resultOf: Results): Standing[] {
  const isWon = (id = ''): boolean => (resultOf(id)?.stars ?? 0) > 0;
  const wasWon = (id = ''): boolean => isWon(id) && resultOf(id)?.edition === 1;
  const isReturning = FIRST_EDITION.some(wasWon);
  return ids.map((id, index) => {
    const placeThen = FIRST_EDITION.indexOf(id);
    return {
      ...openStanding(resultOf(id)),
      isLocked: index > 0 && !isWon(id) && !isWon(ids[index - 1]) && !wasWon(FIRST_EDITION[placeThen - 1]),
      isNew: isReturning && placeThen < 0 && !isWon(id),
    };
  });
}
