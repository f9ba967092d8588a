import './map-wonders.css';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { texts } from '#texts/world.ts';
import type { Point } from '../../engine/canvas.ts';
import { awakeningOf } from './awakening.ts';
import type { Stretch } from './course.tsx';
import { WIDTH, WONDER_SIZE, WONDER_SPOTS } from './road.ts';
import { isCrowd, type Waking } from './waking.ts';
import { WonderPicture, wonderName } from './wonder.tsx';
import { WONDERS, type Wonder } from './wonders.ts';

interface Props {
  stretch: Stretch;
  waking: Waking;
  /** Its pictures are not fetched until then. */
  isNear: boolean;
  /** From the picture's units to the panel's. */
  at(point: Point): Record<string, number>;
}

function Spot({ stretch, waking, isNear, at, wonder, row }: Props & { wonder: Wonder; row: number }): JSX.Element {
  const spot = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setInView(seen.at(-1)?.isIntersecting === true));
    if (spot.current) observer.observe(spot.current);
    return () => observer.disconnect();
  }, []);
  const { stars, needs, awake } = awakeningOf(stretch.scenery);
  const need = needs[row] ?? 0;
  const name = wonderName(wonder);
  // One that wakes out of sight keeps its show until it is seen, unless it is of a crowd.
  const isOfCrowd = isCrowd(waking.unseen);
  const settled = useRef<'waking' | 'awake' | undefined>(waking.unseen.includes(wonder.id) ? undefined : 'awake');
  if (waking.woken.includes(wonder.id) && (isInView || isOfCrowd)) settled.current ??= isInView ? 'waking' : 'awake';
  const state = (row < awake && settled.current) || 'asleep';
  const label = row < awake ? texts().awake({ name }) : texts().asleep({ name, count: need - stars });
  return (
    <div
      ref={spot}
      role="img"
      aria-label={label}
      title={label}
      data-wonder={wonder.id}
      style={{ ...at(WONDER_SPOTS[row] as Point), '--size': WONDER_SIZE / WIDTH }}
    >
      {isNear && (
        <WonderPicture scenery={stretch.scenery} wonder={wonder} row={row} state={state} isMoving={isInView} />
      )}
      {state === 'waking' && !isOfCrowd && <span class="called">{name}</span>}
      {row === awake && stretch.stops.some(({ isLocked }) => !isLocked) && (
        <span class="need">{`${stars}/${need}`}</span>
      )}
    </div>
  );
}

/** An episode's five wonders, and the dusk that lifts as they wake. */
export function MapWonders(props: Props): JSX.Element {
  const { scenery } = props.stretch;
  const wonders = WONDERS[scenery];
  const { unseen, woken } = props.waking;
  const shown = wonders
    .slice(0, awakeningOf(scenery).awake)
    .filter(({ id }) => !unseen.includes(id) || woken.includes(id));
  return (
    <div class="wonders" style={{ '--dusk': 1 - shown.length / wonders.length }}>
      {wonders.map((wonder, row) => (
        <Spot key={wonder.id} {...props} wonder={wonder} row={row} />
      ))}
    </div>
  );
}
