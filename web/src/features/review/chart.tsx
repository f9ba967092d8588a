import type { JSX, TargetedPointerEvent } from 'preact';
import { texts } from '#texts/review.ts';
import type { StepView } from './study.ts';

export type Spot = [x: number, y: number];

const SIZE = 100;

/** With round caps, one spot alone is a dot. */
export function pathThrough(spots: Spot[]): string {
  return spots.length > 0 ? `M${spots.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}h0` : '';
}

export interface StepProps {
  view: StepView;
  title: string;
  step: number;
  count: number;
  select(step: number): void;
}

/** Lines that run through a game. It is also the slider that picks a step, each of which is one stretch of the lines. */
export function Chart({ view, title, step, count, select }: StepProps): JSX.Element {
  const { series, marks, leastRange = 2 } = view;
  const all = series.flatMap(({ values }) => values);
  const high = all.reduce((most, value) => Math.max(most, value), 0);
  const low = all.reduce((least, value) => Math.min(least, value), 0);
  const x = (at: number): number => (at / Math.max(1, count)) * SIZE;
  const y = (value: number): number => SIZE * (0.5 - (value - (high + low) / 2) / Math.max(leastRange, high - low));
  const spot = (value: number, at: number): Spot => [x(at), y(value)];
  const pick = ({ type, button, pointerId, clientX, currentTarget }: TargetedPointerEvent<HTMLElement>): void => {
    if (type === 'pointerdown' && button === 0) currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const picture = (currentTarget.firstChild as Element).getBoundingClientRect();
    select(Math.max(1, Math.ceil(((clientX - picture.x) / picture.width) * count)));
  };
  return (
    <div
      id="review-chart"
      role="slider"
      tabIndex={0}
      aria-label={texts().chart}
      aria-valuemin={0}
      aria-valuemax={count}
      aria-valuenow={step}
      aria-valuetext={title}
      onPointerDown={pick}
      onPointerMove={pick}
    >
      <svg viewBox={`0 0 ${SIZE} ${SIZE}`} preserveAspectRatio="none" aria-hidden="true">
        {step > 0 && <rect class="chosen" x={x(step - 1)} width={x(1)} y={-SIZE} height={3 * SIZE} />}
        <path class="zero" d={pathThrough([spot(0, 0), spot(0, count)])} />
        {series.toReversed().map(({ kind, values }) => (
          <path key={kind} class={kind} d={pathThrough(values.map(spot))} />
        ))}
        {marks.flatMap((at) => {
          const { [at - 1]: before = 0, [at]: after = before } = series[0]?.values ?? [];
          const d = pathThrough([spot((before + after) / 2, at - 0.5)]);
          return ['mark-rim', 'mark'].map((look) => <path key={look + at} class={look} d={d} />);
        })}
      </svg>
    </div>
  );
}
