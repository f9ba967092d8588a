/** The win rate, in percent, that the designer wants of each level of a pack. */
import { clamp, type Range } from './limits.ts';

export const TARGET_RANGE: Range = { min: 5, max: 95 };

export const CURVE_SHAPES = ['slope', 'waves'] as const;
export type CurveShape = (typeof CURVE_SHAPES)[number];

/** Points above the slope, in turn: a rest, a climb, and a peak. */
const WAVE = [10, 4, -3, -11];

/** It begins at `first` and ends at `last`, whatever its shape. */
export function curveOf(shape: CurveShape, count: number, first: number, last: number): number[] {
  return Array.from({ length: count }, (_, index) => {
    const isInside = index > 0 && index < count - 1;
    const wave = shape === 'waves' && isInside ? (WAVE[index % WAVE.length] ?? 0) : 0;
    const target = Math.round(first + ((last - first) * index) / Math.max(count - 1, 1) + wave);
    return clamp(target, TARGET_RANGE);
  });
}
