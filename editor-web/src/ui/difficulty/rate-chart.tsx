import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import { BOTS, type Bot } from '#game';
import { words } from '#game/publishing-words';
import { percent, t } from '../../strings/index.ts';

interface RateChartProps {
  /** Said in place of the picture. */
  label: string;
  /** The chart runs from 1 to this. */
  length: number;
  /** `rates[bot][x - 1]`. */
  rates: Partial<Record<Bot | 'people', (number | undefined)[]>>;
  /** `targets[x - 1]`: the rates that are wanted. */
  targets?: (number | undefined)[];
  marked: number;
  describe(x: number): string;
  hint: string;
  onPick(x: number): void;
}

const PLAYERS = [...BOTS, 'people'] as const;

/** Told apart by their dashes as well as their colours. */
const DASHES: Record<Bot, number[]> = { casual: [5, 4], skilled: [], expert: [1, 4] };

function createPlot(box: HTMLElement, props: () => RateChartProps, onHover: (x: number | undefined) => void): uPlot {
  const color = (name: string): string => getComputedStyle(box).getPropertyValue(`--${name}`);
  const { color: textColor, fontSize, fontFamily } = getComputedStyle(box);
  const em = Number.parseFloat(fontSize);
  const axis: uPlot.Axis = {
    stroke: textColor,
    font: `600 ${Math.round(em)}px ${fontFamily}`,
    ticks: { show: false },
    grid: { stroke: color('rule'), width: 1 },
    gap: 4,
  };
  const drawMark = ({ ctx, bbox, valToPos }: uPlot): void => {
    ctx.fillStyle = color('gold');
    ctx.fillRect(valToPos(props().marked, 'x', true) - uPlot.pxRatio, bbox.top, 2 * uPlot.pxRatio, bbox.height);
  };
  const options: uPlot.Options = {
    width: box.clientWidth,
    height: box.clientHeight,
    padding: [8, 10, 0, 0],
    legend: { show: false },
    // By default uPlot swallows a click during which the pointer slipped by a pixel.
    cursor: { y: false, drag: { x: false, y: false, click: () => undefined }, points: { size: 8 } },
    scales: { x: { time: false, range: () => [0.5, props().length + 0.5] }, y: { range: [0, 1] } },
    axes: [
      { ...axis, size: 1.8 * em, space: 2.7 * em, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500] },
      { ...axis, size: 3.8 * em, splits: () => [0, 0.25, 0.5, 0.75, 1], values: (_, rates) => rates.map(percent) },
    ],
    series: [
      {},
      ...BOTS.map((bot) => ({
        stroke: color(bot),
        width: 2.2,
        dash: DASHES[bot].map((length) => length * uPlot.pxRatio),
        cap: 'round' as const,
        points: { size: 6, space: 16, fill: color(bot) },
      })),
      // People are few, so their rates are dots, which no line joins.
      { stroke: color('people'), paths: () => null, points: { show: true, size: 11, fill: color('people') } },
      {
        stroke: color('gold'),
        width: 1.5,
        dash: [2, 3].map((length) => length * uPlot.pxRatio),
        points: { show: true, size: 8, width: 1.5, fill: 'transparent' },
      },
    ],
    hooks: {
      drawAxes: [drawMark],
      setCursor: [({ cursor }) => onHover(typeof cursor.idx === 'number' ? cursor.idx + 1 : undefined)],
    },
  };
  const plot = new uPlot(options, [[]], box);
  plot.over.addEventListener('click', ({ offsetX }) => props().onPick(plot.posToIdx(offsetX) + 1));
  return plot;
}

/** The bots' win rates along move limits, or along a pack's levels. */
export function RateChart(props: RateChartProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  const latest = useRef(props);
  const [hovered, setHovered] = useState<number>();
  latest.current = props;

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const created = createPlot(element, () => latest.current, setHovered);
    const observer = new ResizeObserver(() => {
      if (element.clientWidth > 0) created.setSize({ width: element.clientWidth, height: element.clientHeight });
    });
    observer.observe(element);
    void document.fonts.ready.then(() => plot.current?.redraw());
    plot.current = created;
    return () => {
      plot.current = undefined;
      observer.disconnect();
      created.destroy();
    };
  }, []);

  const { length, rates, targets, marked, label, describe, hint } = props;
  const xs = Array.from({ length }, (_, index) => index + 1);
  const data: uPlot.AlignedData = [
    xs,
    ...[...PLAYERS.map((who) => rates[who]), targets].map((line) => xs.map((x) => line?.[x - 1] ?? null)),
  ];
  // Compared as text, so that a stroke on the board does not redraw a chart that has not changed.
  useLayoutEffect(() => plot.current?.setData(data), [data.join(), marked, percent(1)]);

  const hoveredRates = PLAYERS.flatMap((who) => {
    const rate = hovered && rates[who]?.[hovered - 1];
    return rate === undefined ? [] : { who, rate };
  });

  return (
    <figure class="chart">
      <div ref={box} class="chart-box" role="img" aria-label={label} />
      <figcaption>
        <span>{hovered ? describe(hovered) : hint}</span>
        {hoveredRates.map(({ who, rate }) => (
          <b key={who} class={who} title={who === 'people' ? words().people : t().bots[who]}>
            {percent(rate)}
          </b>
        ))}
      </figcaption>
    </figure>
  );
}
