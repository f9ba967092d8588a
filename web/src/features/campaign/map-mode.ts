import './map.css';
import { language } from '../../i18n/language.ts';
import type { Action } from '../../kit/button.tsx';
import { byId, element, setVariables } from '../../kit/dom.ts';
import { setTitle, toast } from '../../kit/messages.ts';
import type { Mode } from '../../kit/mode.ts';
import { sceneryOf, setScenery } from '../../kit/scenery.ts';
import { LINK_GAMES_KEY } from '../../storage/link-games.ts';
import type { KeptPack } from '../../storage/packs.ts';
import { isPack } from '../../storage/room.ts';
import { onOutsideChange } from '../../storage/store.ts';
import { tellOnce } from '../../store/device.ts';
import { lastRoute } from '../../store/place.ts';
import { results } from '../chain/records.ts';
import { dailies } from '../daily/records.ts';
import { sendAction } from '../packs/attempts.ts';
import { type Course, courseOf, packName, type Stop, starCount } from './course.ts';
import type { Dock } from './dock.tsx';
import { MAP_COLORS } from './map-scenery.ts';
import { type PanelView, stretchPanel } from './stretch-panel.ts';
import { strings } from './strings.ts';

const isOnMap = (key: string | undefined): boolean => key === undefined || key === LINK_GAMES_KEY || isPack(key);

const firstToWin = ({ stops }: Course): Stop | undefined => stops.find(({ stars }) => stars === 0);

/** Where the player has just been, or the level after it once that is won; else the first level still to win. */
function stopToShow(course: Course): Stop | undefined {
  const route = lastRoute();
  const index = course.stops.findIndex((stop) => stop.route === route);
  const near = index < 0 ? [] : course.stops.slice(index, index + 2).filter(({ isLocked }) => !isLocked);
  return near.find(({ stars }) => stars === 0) ?? near[0] ?? firstToWin(course) ?? course.stops.at(-1);
}

/** The map of the campaign or of a pack, and the ways to everything else. */
export class MapMode implements Mode {
  private readonly map = byId('map');
  private readonly column = element('div', { class: 'episodes' });
  private readonly panels: { view: string; panel: HTMLElement }[] = [];
  private readonly watches = [
    onOutsideChange((key) => isOnMap(key) && this.renderSoon()),
    results.watch(() => this.renderSoon()),
    dailies.watch(() => this.renderSoon()),
  ];
  /** A picture is fetched only when its panel is about to scroll into view. */
  private readonly nearView = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) target.classList.add('near');
    },
    { root: this.map, rootMargin: '60% 0px' },
  );
  private frameRequest = 0;

  constructor(
    private readonly dock: Dock,
    private readonly pack?: KeptPack,
  ) {
    this.map.replaceChildren(this.column);
    const course = this.show();
    if (pack) setVariables(this.column, { foot: MAP_COLORS[sceneryOf(pack.theme)].ground });
    const stop = stopToShow(course);
    setScenery(course.stretches.find(({ stops }) => stop && stops.includes(stop))?.scenery);
    this.buttonOf(stop?.route)?.scrollIntoView({ block: 'center' });
    this.buttonOf(stop?.route)?.focus({ preventScroll: true });
    const newCount = course.stops.filter(({ isNew }) => isNew).length;
    if (newCount > 0 && tellOnce(`levels ${course.stops.length}`)) toast(strings().whatIsNew({ count: newCount }));
  }

  offers(): Action[] {
    return this.pack ? [sendAction({ packId: this.pack.id })] : [];
  }

  render(): void {
    this.show();
  }

  /** The list of packs may just have closed, with fewer in it. */
  onActivity(): void {
    this.dock.render();
  }

  leave(): void {
    for (const stop of this.watches) stop();
    cancelAnimationFrame(this.frameRequest);
    this.nearView.disconnect();
    this.dock.remove();
    this.map.replaceChildren();
  }

  /** Once for a burst of writes, and not at all until the tab is shown. */
  private renderSoon(): void {
    this.frameRequest ||= requestAnimationFrame(() => {
      this.frameRequest = 0;
      this.show();
    });
  }

  private buttonOf(route: string | undefined): HTMLElement | undefined {
    return [...this.map.querySelectorAll('button')].find(({ dataset }) => dataset.route === route);
  }

  private show(): Course {
    const { pack } = this;
    const course = courseOf(pack);
    setTitle(pack ? packName(pack) : 'Chainfall', starCount(course.stops));
    this.dock.render();
    const current = firstToWin(course);
    for (const [index, stretch] of course.stretches.entries()) {
      this.showPanel(index, {
        ...stretch,
        isPack: course.isPack,
        isFirst: index === 0,
        current: stretch.stops.find((stop) => stop === current)?.number,
        endRoute: index === course.stretches.length - 1 ? course.endRoute : undefined,
      });
    }
    return course;
  }

  private showPanel(index: number, wanted: PanelView): void {
    const view = JSON.stringify([language(), wanted]);
    const old = this.panels[index];
    if (old?.view === view) return;
    const panel = stretchPanel(wanted);
    this.panels[index] = { view, panel };
    this.nearView.observe(panel);
    if (!old) {
      this.column.append(panel);
      return;
    }
    const focused = old.panel.querySelector<HTMLElement>(':focus');
    panel.className = old.panel.className;
    this.nearView.unobserve(old.panel);
    old.panel.replaceWith(panel);
    if (focused) this.buttonOf(focused.dataset.route)?.focus({ preventScroll: true });
  }
}
