/** Where a stretch's road runs, in the units of the maps' pictures. */
import type { Point } from '../../engine/canvas.ts';

export const WIDTH = 480;
const DRAWN_HEIGHT = 1500;
const LEAST_PACK_HEIGHT = 1000;
const BANNER_ROOM = 200;
const TOP_ROOM = 70;
export const TROPHY_ROOM = 110;
const LEAST_STEP = 80;
/** The pictures leave room for this road. */
const DRAWN_STEP = 88;
const STOPS_A_WAVE = 7;
const SWING = 98;

export const WONDER_SIZE = 128;
/** The middles of an episode's wonders, in the order that they wake: the road's four bends, then the episode's gate. */
export const WONDER_SPOTS: readonly Point[] = [
  { x: 212, y: 1140 },
  { x: 264, y: 832 },
  { x: 216, y: 524 },
  { x: 264, y: 220 },
  { x: 404, y: 1292 },
];

/** An episode fills its picture with whole waves, to meet the next one's road in the middle. A pack just ends. */
export function layOut(count: number, isPack: boolean): { height: number; points: Point[] } {
  const gaps = Math.max(1, count - 1);
  const height = isPack
    ? Math.max(LEAST_PACK_HEIGHT, BANNER_ROOM + gaps * DRAWN_STEP + TROPHY_ROOM + TOP_ROOM)
    : Math.max(DRAWN_HEIGHT, BANNER_ROOM + gaps * LEAST_STEP + TOP_ROOM);
  const step = isPack ? DRAWN_STEP : (height - BANNER_ROOM - TOP_ROOM) / gaps;
  const stopsAWave = isPack ? STOPS_A_WAVE : gaps / Math.max(1, Math.round(gaps / STOPS_A_WAVE));
  const points = Array.from({ length: count }, (_, index) => ({
    x: WIDTH / 2 + SWING * Math.sin((2 * Math.PI * index) / stopsAWave),
    y: height - BANNER_ROOM - index * step,
  }));
  return { height, points };
}

/** As an SVG path. */
export function roadThrough(points: Point[]): string {
  const handle = (here: Point, index: number, way: number): string => {
    const [before, after] = [points[index - 1] ?? here, points[index + 1] ?? here];
    return `${here.x + (way * (after.x - before.x)) / 5} ${here.y + (way * (after.y - before.y)) / 6}`;
  };
  const curves = points.map((to, index) => {
    const from = points[index - 1];
    return `${from ? `C${handle(from, index - 1, 1)} ${handle(to, index, -1)} ` : 'M'}${to.x} ${to.y}`;
  });
  return curves.join('');
}
