import './map.css';
import './finale.css';
import { formatNumber } from '../../i18n/language.ts';
import { spriteUrl } from '../../kit/art.ts';
import { byId, element, reducedMotion, setVariables } from '../../kit/dom.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { setTitle } from '../../kit/messages.ts';
import type { Mode } from '../../kit/mode.ts';
import { backdropImage, setScenery } from '../../kit/scenery.ts';
import type { Shell } from '../../kit/shell.ts';
import { ownGame } from '../../own-game.ts';
import type { KeptPack } from '../../storage/packs.ts';
import { packRoute } from '../packs/routes.ts';
import { type Course, courseOf, packName, type Stretch, starCount, starsOf } from './course.ts';
import { strings } from './strings.ts';

const JEWELS = ['token-red', 'token-yellow', 'token-green', 'token-blue', 'token-pink'];
/** Where each firework bursts, in percent of the screen. */
const BURSTS = [
  [18, 22],
  [82, 16],
  [50, 12],
  [88, 46],
  [12, 50],
  [66, 34],
  [32, 38],
] as const;
const SPARKS = 12;
/** The episodes light up one after another, and then the trophy rises. finale.css keeps the same time. */
const LINK_MS = 260;

function fireworks(): HTMLElement {
  const bursts = BURSTS.map(([x, y], order) => {
    const sparks = Array.from({ length: SPARKS }, (_, index) => {
      const spark = element('i');
      setVariables(spark, { turn: index / SPARKS, reach: index % 2 ? 1 : 0.62 });
      return spark;
    });
    const burst = element('span', {}, ...sparks);
    setVariables(burst, { x, y, order, jewel: `url("${spriteUrl(JEWELS[order % JEWELS.length] ?? '')}")` });
    return burst;
  });
  return element('div', { class: 'fireworks' }, ...bursts);
}

function medal({ scenery, name, stops }: Stretch, order: number): HTMLElement {
  const label = `${name}, ${strings().starsOf({ stars: starsOf(stops), most: stops.length * 3 })}`;
  const isWhole = stops.every(({ stars }) => stars > 0);
  const made = element('li', { class: isWhole ? 'whole' : undefined, title: label });
  made.append(element('b', { role: 'img', 'aria-label': label }, `${starsOf(stops)}`));
  setVariables(made, { order, picture: backdropImage(scenery) });
  return made;
}

/** The end of the campaign or of a pack: the episodes are linked into one last chain around the trophy. */
export class FinaleMode implements Mode {
  private readonly page = element('section', { class: 'finale', 'aria-labelledby': 'finale-title' });
  private readonly timers: number[] = [];

  constructor(
    { audio }: Shell,
    private readonly pack?: KeptPack,
  ) {
    const { stretches } = courseOf(pack);
    const links = pack || reducedMotion.matches ? 0 : stretches.length;
    setScenery(stretches.at(-1)?.scenery);
    setVariables(this.page, { links, medals: stretches.length });
    byId('menu').append(this.page);
    this.render();
    byId('finale-title').focus({ preventScroll: true });
    for (let link = 0; link < links; link++) {
      this.timers.push(window.setTimeout(() => audio.play(`link-${link}`), (link + 1) * LINK_MS));
    }
    this.timers.push(window.setTimeout(() => audio.play(pack ? 'win' : 'finale'), (links + 1) * LINK_MS));
  }

  render(): void {
    const { pack } = this;
    const course = courseOf(pack);
    const text = strings();
    const left = course.stops.filter(({ stars }) => stars === 0).length;
    const missingStars = course.stops.length * 3 - starsOf(course.stops);
    const titles = pack && !ownGame ? text.packEndTitles : text.finaleTitles;
    const title = titles[left > 0 ? 'reached' : missingStars > 0 ? 'won' : 'perfect'];
    const lead = pack ? packName(pack) : text.finaleLead;
    setTitle(pack ? packName(pack) : 'Chainfall', starCount(course.stops));
    this.page.replaceChildren(
      fireworks(),
      element(
        'div',
        { class: 'wreath' },
        element('i', { class: 'cup' }),
        pack ? '' : element('ol', {}, ...course.stretches.map(medal)),
      ),
      element(
        'div',
        { class: 'words' },
        element('h2', { id: 'finale-title', tabindex: -1, 'aria-describedby': 'finale-lead' }, title),
        element(
          'p',
          { id: 'finale-lead' },
          element('span', { class: 'lead' }, lead),
          ' ',
          left > 0
            ? text.levelsLeft({ count: left })
            : missingStars > 0
              ? text.starsLeft({ count: missingStars })
              : text.nothingLeft,
        ),
        this.totals(course),
        this.waysOn(),
      ),
    );
  }

  leave(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.page.remove();
  }

  private totals({ stops }: Course): HTMLElement {
    const { levels, stars, score } = strings();
    const card = (label: string, value: string): HTMLElement =>
      element('div', {}, element('dt', {}, label), element('dd', {}, value));
    return element(
      'dl',
      { class: 'totals' },
      card(levels, `${stops.filter((stop) => stop.stars > 0).length}/${stops.length}`),
      card(stars, `${starsOf(stops)}/${stops.length * 3}`),
      card(score, formatNumber(stops.reduce((sum, stop) => sum + stop.score, 0))),
    );
  }

  private waysOn(): HTMLElement {
    const { toMap, makeLevel } = strings();
    const map = element('button', { type: 'button', class: 'button primary', 'data-icon': 'map' }, toMap);
    map.addEventListener('click', () =>
      goTo(this.pack && !ownGame ? packRoute.write({ id: this.pack.id }) : MENU_ROUTE),
    );
    const editor = element('a', { class: 'button', 'data-icon': 'edit', href: './editor/' }, makeLevel);
    return element('div', { class: 'buttons' }, map, ownGame ? '' : editor);
  }
}
