import type { Point } from '../../engine/canvas.ts';
import { element, setAttributes, setVariables } from '../../kit/dom.ts';
import { goTo } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import { ownGame } from '../../own-game.ts';
import type { Stop, Stretch } from './course.ts';
import { MAP_COLORS, mapImage } from './map-scenery.ts';
import { strings } from './strings.ts';

/** All that a panel shows. While it stays the same, the panel is not built again. */
export interface PanelView extends Stretch {
  isPack: boolean;
  isFirst: boolean;
  /** The number of the level to play next, if it is here. */
  current?: number;
  /** Where the trophy leads, if the road ends here. */
  endRoute?: string;
}

/** In the units of the maps' pictures. */
const WIDTH = 480;
const DRAWN_HEIGHT = 1500;
const LEAST_PACK_HEIGHT = 1000;
const BANNER_ROOM = 200;
const TOP_ROOM = 70;
const TROPHY_ROOM = 110;
const LEAST_STEP = 80;
/** The pictures leave room for this road. */
const DRAWN_STEP = 88;
const STOPS_A_WAVE = 7;
const SWING = 98;

function roadThrough(points: Point[]): string {
  const at = (index: number): Point => points[Math.max(0, Math.min(points.length - 1, index))] ?? { x: 0, y: 0 };
  const handle = (index: number, way: number): string => {
    const [before, here, after] = [at(index - 1), at(index), at(index + 1)];
    return `${here.x + (way * (after.x - before.x)) / 5} ${here.y + (way * (after.y - before.y)) / 6}`;
  };
  return points
    .map(({ x, y }, index) => (index === 0 ? `M${x} ${y}` : `C${handle(index - 1, 1)} ${handle(index, -1)} ${x} ${y}`))
    .join('');
}

function road(points: Point[], height: number): SVGElement {
  const make = (tag: string, attributes: Record<string, string>): SVGElement => {
    const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
    setAttributes(made, attributes);
    return made;
  };
  const svg = make('svg', { viewBox: `0 0 ${WIDTH} ${height}`, 'aria-hidden': 'true' });
  svg.append(...['verge', 'paving', 'dots'].map((name) => make('path', { class: name, d: roadThrough(points) })));
  return svg;
}

function stopButton({ number, name, route, stars, isLocked, isNew }: Stop, isCurrent: boolean): HTMLElement {
  const { levelNumber, starsEarned, lockedLevel, winFirst, newLevel } = strings();
  const label = [
    levelNumber({ number }),
    name,
    isNew && newLevel,
    isLocked ? lockedLevel : stars > 0 && starsEarned({ stars }),
  ];
  const button = element(
    'button',
    {
      type: 'button',
      'data-route': route,
      'data-stars': stars,
      'aria-label': label.filter(Boolean).join(', '),
      'aria-disabled': isLocked || undefined,
      'aria-current': isCurrent ? 'step' : undefined,
      tabindex: isLocked ? -1 : undefined,
      title: name || undefined,
    },
    `${number}`,
    stars > 0 ? element('span', { class: 'star-row' }, element('i'), element('i'), element('i')) : '',
    isNew ? element('span', { class: 'new' }, newLevel) : '',
  );
  button.addEventListener('click', () => (isLocked ? toast(winFirst({ number: number - 1 })) : goTo(route)));
  return button;
}

function trophyButton(route: string, { stops, isPack }: PanelView): HTMLElement {
  const { finale, packEnd, winFirst } = strings();
  const { stars = 0, number = 0 } = stops.at(-1) ?? {};
  const button = element('button', {
    type: 'button',
    class: 'trophy',
    'data-route': route,
    'aria-label': isPack && !ownGame ? packEnd : finale,
    'aria-disabled': stars === 0 || undefined,
    tabindex: stars === 0 ? -1 : undefined,
  });
  button.addEventListener('click', () => (stars === 0 ? toast(winFirst({ number })) : goTo(route)));
  return button;
}

/** An episode fills its picture with whole waves, to meet the next one's road in the middle. A pack just ends. */
function layOut({ stops, isPack }: PanelView): { height: number; points: Point[] } {
  const gaps = Math.max(1, stops.length - 1);
  const height = isPack
    ? Math.max(LEAST_PACK_HEIGHT, BANNER_ROOM + gaps * DRAWN_STEP + TROPHY_ROOM + TOP_ROOM)
    : Math.max(DRAWN_HEIGHT, BANNER_ROOM + gaps * LEAST_STEP + TOP_ROOM);
  const step = isPack ? DRAWN_STEP : (height - BANNER_ROOM - TOP_ROOM) / gaps;
  const stopsAWave = isPack ? STOPS_A_WAVE : gaps / Math.max(1, Math.round(gaps / STOPS_A_WAVE));
  const points = stops.map((_, index) => ({
    x: WIDTH / 2 + SWING * Math.sin((2 * Math.PI * index) / stopsAWave),
    y: height - BANNER_ROOM - index * step,
  }));
  return { height, points };
}

/** One scenery, with a winding road from its banner at the bottom to its last level at the top. */
export function stretchPanel(view: PanelView): HTMLElement {
  const { scenery, stops, endRoute } = view;
  const { height, points } = layOut(view);
  const start = { x: WIDTH / 2, y: view.isFirst ? height - 90 : height };
  const end = { x: WIDTH / 2, y: endRoute ? (points.at(-1)?.y ?? 0) - TROPHY_ROOM : 0 };
  const placed = (item: HTMLElement, { x, y }: Point): HTMLElement => {
    setVariables(item, { x: x / WIDTH, y: y / height });
    return item;
  };
  const items = stops.map((stop, index) => {
    const point = points[index] ?? start;
    const side = point.x > WIDTH / 2 + 1 ? 'left' : 'right';
    const caption =
      view.isPack && stop.name && element('span', { class: `caption ${side}`, 'aria-hidden': true }, stop.name);
    return placed(element('li', {}, stopButton(stop, stop.number === view.current), caption || ''), point);
  });
  const newCount = stops.filter(({ isNew }) => isNew).length;
  const panel = element(
    'section',
    {},
    road([start, ...points, end], height),
    element(
      'h2',
      {},
      element('small', {}, view.label),
      ' ',
      element('span', { class: 'name' }, view.name),
      ...(newCount > 0 ? [' ', element('span', { class: 'new' }, strings().newLevels({ count: newCount }))] : []),
    ),
    element('ol', {}, ...items),
    endRoute ? placed(element('p', {}, trophyButton(endRoute, view)), end) : '',
  );
  setVariables(panel, { ...MAP_COLORS[scenery], picture: mapImage(scenery), shape: WIDTH / height });
  return panel;
}
