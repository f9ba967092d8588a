/**
 * The share of an episode's stars at which each wonder wakes. Two stars a level wake the first four about as the road
 * passes them, and the last takes three stars on most levels.
 */
const SHARES = [0.08, 0.24, 0.42, 0.62, 0.84];

export interface Awakening {
  stars: number;
  /** The stars that each wonder takes, in order. */
  needs: number[];
  /** How many are awake. */
  awake: number;
  /** The stars that it lacks for the last. */
  toGo: number;
}

export function awakeningAt(stars: number, levels: number): Awakening {
  const needs = SHARES.map((share) => Math.max(1, Math.ceil(share * levels * 3)));
  const awake = needs.filter((need) => need <= stars).length;
  return { stars, needs, awake, toGo: Math.max(0, Math.max(...needs) - stars) };
}
