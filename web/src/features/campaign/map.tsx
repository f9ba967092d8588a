import '../../kit/menu.css';
import './map.css';
import './dock.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import { byId } from '../../kit/dom.ts';
import { takeFocus } from '../../kit/focus.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import { setScenery } from '../../kit/scenery.ts';
import type { Dock, Shell } from '../../kit/shell.ts';
import { tellOnce } from '../../store/device.ts';
import { lastRoute } from '../../store/place.ts';
import { type Course, type Stop, stopsOf, useCourse } from './course.tsx';
import { keepPlace } from './keep-place.ts';
import { sceneryStyle } from './map-scenery.ts';
import { StretchPanel } from './stretch.tsx';
import { strings } from './strings.ts';
import { unseenWonders, useWaking, wakingNews } from './waking.ts';
import type { WonderId } from './wonders.ts';

const firstToWin = (stops: Stop[]): Stop | undefined => stops.find(({ stars }) => stars === 0);

/** Where the player has just been, or the level after it once that is won; else the first level still to win. */
function stopToShow(stops: Stop[]): Stop | undefined {
  const index = stops.findIndex(({ route }) => route === lastRoute());
  const near = index < 0 ? [] : stops.slice(index, index + 2).filter(({ isLocked }) => !isLocked);
  return firstToWin(near) ?? near[0] ?? firstToWin(stops) ?? stops.at(-1);
}

function arrive(course: Course, unseen: WonderId[]): () => void {
  const stops = stopsOf(course);
  const stop = stopToShow(stops);
  const map = byId('map');
  const button = map.querySelector<HTMLElement>(`[data-route="${CSS.escape(stop?.route ?? '')}"]`);
  // Not scrollIntoView, which would also scroll a page that frames the game.
  map.scrollTop += (button?.getBoundingClientRect().top ?? 0) - map.clientHeight / 2;
  takeFocus(button);
  setScenery(course.stretches.find((stretch) => stop && stretch.stops.includes(stop))?.scenery);
  const count = stops.filter(({ isNew }) => isNew).length;
  const added = count > 0 && tellOnce(`levels ${stops.length}`) && strings().whatIsNew({ count });
  const news = [added, wakingNews(unseen)].filter(Boolean).join(' ');
  if (news) toast(news);
  return keepPlace(map, byId('road'), button);
}

interface Props {
  read(): Course;
  shell: Shell;
  /** The ways to everything else. */
  dock: Dock[];
}

export function MapPage({ read, shell, dock }: Props): JSX.Element {
  const course = useCourse(read);
  const current = firstToWin(stopsOf(course));
  const [first] = course.stretches;
  const [unseen] = useState(() => unseenWonders(course));
  useLayoutEffect(() => arrive(course, unseen), []);
  const waking = useWaking(unseen, () => shell.audio.play('star-2'));
  return (
    <div class="map-page">
      <div id="map">
        <div class="episodes" style={first && sceneryStyle(first.scenery)}>
          <div id="road">
            {course.stretches.map((stretch) => (
              <StretchPanel key={stretch.label} course={course} stretch={stretch} current={current} waking={waking} />
            ))}
          </div>
        </div>
      </div>
      <nav id="dock" aria-label={strings().more}>
        {course.mapRoute !== MENU_ROUTE && (
          <Button id="open-campaign" look="plain" icon="map" label={strings().campaign} run={() => goTo(MENU_ROUTE)} />
        )}
        {dock.map(({ DockEntry }, index) => (
          <DockEntry key={index} shell={shell} packId={course.packId} />
        ))}
      </nav>
    </div>
  );
}
