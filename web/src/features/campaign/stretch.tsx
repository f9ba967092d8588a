import type { ButtonHTMLAttributes, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../engine/canvas.ts';
import { spriteUrl } from '../../kit/art.ts';
import { goTo } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import type { Course, Stop, Stretch } from './course.tsx';
import { sceneryStyle } from './map-scenery.ts';
import { MapWonders } from './map-wonders.tsx';
import { layOut, roadThrough, TROPHY_ROOM, WIDTH } from './road.ts';
import { strings } from './strings.ts';
import type { Waking } from './waking.ts';

interface GateProps extends ButtonHTMLAttributes {
  route: string;
  /** The number of the level that must be won first, if any. */
  waitsFor?: number;
}

const Gate = ({ route, waitsFor, ...rest }: GateProps): JSX.Element => (
  <button
    type="button"
    data-route={route}
    aria-disabled={waitsFor ? true : undefined}
    tabIndex={waitsFor ? -1 : undefined}
    onClick={() => (waitsFor ? toast(strings().winFirst({ number: waitsFor })) : goTo(route))}
    {...rest}
  />
);

function StopButton({ stop, isCurrent }: { stop: Stop; isCurrent: boolean }): JSX.Element {
  const { number, name, route, stars, isLocked, isNew, isHard, foe } = stop;
  const { levelNumber, starsEarned, lockedLevel, newLevel, hardLevel, foeLevel } = strings();
  const label = [
    levelNumber(stop),
    name,
    foe ? foeLevel : isHard && hardLevel,
    isNew && newLevel,
    isLocked ? lockedLevel : stars > 0 && starsEarned(stop),
  ];
  return (
    <Gate
      route={route}
      waitsFor={isLocked ? number - 1 : undefined}
      data-stars={stars}
      aria-label={label.filter(Boolean).join(', ')}
      aria-current={isCurrent ? 'step' : undefined}
      title={name || undefined}
    >
      {foe && <img class="foe" src={spriteUrl(`foe-${foe}`)} alt="" loading="lazy" />}
      {isHard && !foe && <span class="hard" />}
      {number}
      {stars > 0 && (
        <span class="star-row">
          <i />
          <i />
          <i />
        </span>
      )}
      {isNew && <span class="new">{newLevel}</span>}
    </Gate>
  );
}

/** True from when the element is about to scroll into view. */
function useNearness(element: { current: HTMLElement | null }): boolean {
  const [isNear, setNear] = useState(false);
  useEffect(() => {
    const view = { root: element.current?.closest('#map'), rootMargin: '60% 0px' };
    const observer = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && setNear(true), view);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return isNear;
}

interface Props {
  course: Course;
  stretch: Stretch;
  /** The level to play next, if it is here or not. */
  current?: Stop;
  waking: Waking;
}

/** One scenery, with a winding road from its banner at the bottom to its last level at the top. */
export function StretchPanel({ course, stretch, current, waking }: Props): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const isNear = useNearness(panel);
  const { stops } = stretch;
  const isPack = course.packId !== undefined;
  const last = stretch === course.stretches.at(-1) ? stops.at(-1) : undefined;
  const { height, points } = layOut(stops.length, isPack);
  const start = { x: WIDTH / 2, y: stretch === course.stretches[0] ? height - 90 : height };
  const end = { x: WIDTH / 2, y: last ? (points.at(-1)?.y ?? 0) - TROPHY_ROOM : 0 };
  const road = roadThrough([start, ...points, end]);
  const at = ({ x, y }: Point) => ({ '--x': x / WIDTH, '--y': y / height });
  const newCount = stops.filter(({ isNew }) => isNew).length;
  return (
    <section
      ref={panel}
      class={isNear ? 'near' : undefined}
      style={{ ...sceneryStyle(stretch.scenery), '--shape': WIDTH / height }}
    >
      {!isPack && <MapWonders stretch={stretch} waking={waking} isNear={isNear} at={at} />}
      <svg viewBox={`0 0 ${WIDTH} ${height}`} aria-hidden="true">
        <path class="verge" d={road} />
        <path class="paving" d={road} />
        <path class="dots" d={road} />
      </svg>
      <h2>
        <small>{stretch.label}</small>{' '}
        <span class="name" dir="auto">
          {stretch.name}
        </span>
        {newCount > 0 && <span class="new"> {strings().newLevels({ count: newCount })}</span>}
      </h2>
      <ol>
        {stops.map((stop, index) => {
          const point = points[index] ?? start;
          const side = point.x > WIDTH / 2 + 1 ? 'left' : 'right';
          return (
            <li key={stop.number} style={at(point)} data-inward={side}>
              <StopButton stop={stop} isCurrent={stop === current} />
              {isPack && stop.name && (
                <span class={`caption ${side}`} dir="auto" aria-hidden="true">
                  {stop.name}
                </span>
              )}
            </li>
          );
        })}
      </ol>
      {last && (
        <p style={at(end)}>
          <Gate
            class="trophy"
            route={course.endRoute}
            waitsFor={last.stars === 0 ? last.number : undefined}
            aria-label={course.isJourney ? strings().finale : strings().packEnd}
          />
        </p>
      )}
    </section>
  );
}
