/** The win rate, in percent, that the designer wants of each level of a pack. It is kept with the pack, not exported. */
import type { Change } from './changes.ts';
import type { Range } from './limits.ts';
import type { Pack } from './shelf.ts';

export const TARGET_RANGE: Range = { min: 5, max: 95 };

export const CURVE_SHAPES = ['slope', 'waves'] as const;
export type CurveShape = (typeof CURVE_SHAPES)[number];

/** Points above the slope, in turn: a rest, a climb, and a peak. */
const WAVE = [10, 4, -3, -11];

export function targetOf(pack: Pack, id: string): number | undefined {
  const target = pack.extras[id]?.target;
  return typeof target === 'number' && target >= TARGET_RANGE.min && target <= TARGET_RANGE.max ? target : undefined;
}

export const setTarget = (id: string, value: number | undefined): Change => ({
  kind: 'extra',
  id,
  name: 'target',
  value,
});

/** It begins at `first` and ends at `last`, whatever its shape. */
export function curveOf(shape: CurveShape, count: number, first: number, last: number): number[] {
  return Array.from({ length: count }, (_, index) => {
    const isInside = index > 0 && index < count - 1;
    const wave = shape === 'waves' && isInside ? (WAVE[index % WAVE.length] ?? 0) : 0;
    const target = Math.round(first + ((last - first) * index) / Math.max(count - 1, 1) + wave);
    return Math.min(Math.max(target, TARGET_RANGE.min), TARGET_RANGE.max);
  });
}
