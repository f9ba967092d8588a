import { LIMITS } from '#game/engine';

export interface Range {
  min: number;
  max: number;
}

/** Where the form's steppers stop. */
export const RANGES = {
  columns: { min: LIMITS.minSide, max: LIMITS.maxColumns },
  rows: { min: LIMITS.minSide, max: LIMITS.maxRows },
  moves: { min: 1, max: LIMITS.maxMoves },
  seed: { min: 0, max: LIMITS.maxSeed },
  goals: { min: 1, max: LIMITS.maxGoals },
  levels: { min: 0, max: LIMITS.maxPackLevels },
  reward: { min: LIMITS.minThreshold, max: LIMITS.maxThreshold },
  weight: { min: 1, max: LIMITS.maxWeight },
  foe: {
    health: { min: 1, max: LIMITS.maxFoeHealth },
    count: { min: 1, max: LIMITS.maxMarks },
    every: { min: 1, max: LIMITS.maxThrowInterval },
  },
};

export function clamp(value: number, { min, max }: Range): number {
  return Math.max(min, Math.min(max, value));
}
