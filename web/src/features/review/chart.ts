import { element, setAttributes } from '../../kit/dom.ts';
import { pathThrough, type Spot, svgElement } from './svg.ts';

export interface Series {
  kind: 'skill' | 'luck';
  /** At the opening, and then after each step that has been reviewed. */
  values: number[];
}

export interface ChartContents {
  /** 0 is the overview. */
  step: number;
  count: number;
  series: Series[];
  /** The steps that were mistakes. They are drawn on the first series. */
  marks: number[];
  /** The least range of values that fills the chart's height, so that noise is not drawn as mountains. */
  leastRange?: number;
}

const SIZE = 100;

/** Lines that run through a game. It is also the slider that picks a step, each of which is one stretch of the lines. */
export class Chart {
  private readonly picture = svgElement('svg', {
    viewBox: `0 0 ${SIZE} ${SIZE}`,
    preserveAspectRatio: 'none',
    'aria-hidden': 'true',
  });
  readonly root = element('div', { id: 'review-chart', role: 'slider', tabindex: 0, 'aria-valuemin': 0 }, this.picture);
  private count = 0;

  constructor(select: (step: number) => void) {
    const pick = ({ clientX }: PointerEvent): void => {
      const { x, width } = this.picture.getBoundingClientRect();
      select(Math.min(this.count, Math.max(1, Math.ceil(((clientX - x) / width) * this.count))));
    };
    this.root.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      this.root.setPointerCapture(event.pointerId);
      pick(event);
    });
    this.root.addEventListener('pointermove', (event) => this.root.hasPointerCapture(event.pointerId) && pick(event));
  }

  show({ step, count, series, marks, leastRange = 2 }: ChartContents, label: string, spokenStep: string): void {
    this.count = count;
    setAttributes(this.root, {
      'aria-label': label,
      'aria-valuemax': count,
      'aria-valuenow': step,
      'aria-valuetext': spokenStep,
    });
    const all = series.flatMap(({ values }) => values);
    const high = all.reduce((most, value) => Math.max(most, value), 0);
    const low = all.reduce((least, value) => Math.min(least, value), 0);
    const x = (at: number): number => (at / Math.max(1, count)) * SIZE;
    const y = (value: number): number => SIZE * (0.5 - (value - (high + low) / 2) / Math.max(leastRange, high - low));
    const spot = (value: number, at: number): Spot => [x(at), y(value)];
    const band = svgElement('rect', { class: 'chosen', x: x(step - 1), width: x(1), y: -SIZE, height: 3 * SIZE });
    this.picture.replaceChildren(
      step > 0 ? band : '',
      pathThrough('zero', [spot(0, 0), spot(0, count)]),
      ...series.toReversed().map(({ kind, values }) => pathThrough(kind, values.map(spot))),
      ...marks.flatMap((at) => {
        const { [at - 1]: before = 0, [at]: after = before } = series[0]?.values ?? [];
        return ['mark-rim', 'mark'].map((style) => pathThrough(style, [spot((before + after) / 2, at - 0.5)]));
      }),
    );
  }
}
