import '../../kit/menu.css';
import './finale.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatNumber, nameText } from '../../i18n/language.ts';
import { spriteUrl } from '../../kit/art.ts';
import type { Audio } from '../../kit/audio.ts';
import { Button } from '../../kit/button.tsx';
import { byId, reducedMotion } from '../../kit/dom.ts';
import { Figures } from '../../kit/figures.tsx';
import { takeFocus } from '../../kit/focus.ts';
import { goTo } from '../../kit/history.ts';
import { backdropImage, setScenery } from '../../kit/scenery.ts';
import { ownGame } from '../../own-game.ts';
import { type Course, type Stretch, starsOf, stopsOf, useCourse } from './course.tsx';
import { strings } from './strings.ts';

/** Where each firework bursts, in percent of the screen. */
const BURSTS = [
  { x: 18, y: 22, jewel: 'token-red' },
  { x: 82, y: 16, jewel: 'token-yellow' },
  { x: 50, y: 12, jewel: 'token-green' },
  { x: 88, y: 46, jewel: 'token-blue' },
  { x: 12, y: 50, jewel: 'token-pink' },
  { x: 66, y: 34, jewel: 'token-red' },
  { x: 32, y: 38, jewel: 'token-yellow' },
];
const SPARKS = 12;
/** The episodes light up one after another, and then the trophy rises. finale.css keeps the same time. */
const LINK_MS = 260;

const Fireworks = (): JSX.Element => (
  <div class="fireworks">
    {BURSTS.map(({ x, y, jewel }, order) => (
      <span key={x} style={{ '--x': x, '--y': y, '--order': order, '--jewel': `url("${spriteUrl(jewel)}")` }}>
        {Array.from({ length: SPARKS }, (_, spark) => (
          <i key={spark} style={{ '--turn': spark / SPARKS, '--reach': spark % 2 ? 1 : 0.62 }} />
        ))}
      </span>
    ))}
  </div>
);

function medal({ scenery, name, stops }: Stretch, order: number): JSX.Element {
  const count = starsOf(stops);
  const label = `${name}, ${strings().starsOf(count)}`;
  const look = stops.every(({ stars }) => stars > 0) ? 'whole' : undefined;
  return (
    <li class={look} title={label} style={{ '--order': order, '--picture': backdropImage(scenery) }}>
      <b role="img" aria-label={label}>
        {count.stars}
      </b>
    </li>
  );
}

/** It claims only what was done: a link may have led straight to the last level. */
function praiseOf(course: Course, unwon: number, unearned: number): Record<'title' | 'lead' | 'rest', string> {
  const text = strings();
  const titles = course.isJourney ? text.finaleTitles : text.packEndTitles;
  const lead = course.packId ? course.title : unwon > 0 ? text.lastLevelWon : text.finaleLead;
  if (unwon > 0) return { title: titles.reached, lead, rest: text.levelsLeft({ count: unwon }) };
  if (unearned > 0) return { title: titles.won, lead, rest: text.starsLeft({ count: unearned }) };
  return { title: titles.perfect, lead, rest: text.nothingLeft };
}

/** The end of a course. The campaign's episodes are linked into one last chain around the trophy. */
export function FinalePage({ read, audio }: { read(): Course; audio: Audio }): JSX.Element {
  const course = useCourse(read);
  const { stretches, packId } = course;
  const text = strings();
  const stops = stopsOf(course);
  const won = stops.filter((stop) => stop.stars > 0).length;
  const { stars, most } = starsOf(stops);
  const { title, lead, rest } = praiseOf(course, stops.length - won, most - stars);
  const links = packId || reducedMotion.matches ? 0 : stretches.length;
  useLayoutEffect(() => {
    setScenery(stretches.at(-1)?.scenery);
    takeFocus(byId('finale-title'));
    const sounds = [...Array.from({ length: links }, (_, link) => `link-${link}`), packId ? 'win' : 'finale'];
    const timers = sounds.map((sound, order) => setTimeout(() => audio.play(sound), (order + 1) * LINK_MS));
    return () => timers.forEach(clearTimeout);
  }, []);
  return (
    <section class="finale" aria-labelledby="finale-title" style={{ '--links': links, '--medals': stretches.length }}>
      <Fireworks />
      <div class="wreath">
        <i class="cup" />
        {!packId && <ol>{stretches.map(medal)}</ol>}
      </div>
      <div class="words">
        <h2 id="finale-title" tabIndex={-1} aria-describedby="finale-lead">
          {title}
        </h2>
        <p id="finale-lead">
          <span class="lead" dir="auto">
            {lead}
          </span>{' '}
          {rest}
        </p>
        {ownGame?.closing && (
          <p class="closing" dir="auto">
            {nameText(ownGame.closing)}
          </p>
        )}
        <Figures
          class="totals"
          figures={[
            [text.levels, `${won}/${stops.length}`],
            [text.stars, `${stars}/${most}`],
            [text.score, formatNumber(stops.reduce((sum, { score }) => sum + score, 0))],
          ]}
        />
        <div class="buttons">
          <Button look="button primary" icon="map" label={text.toMap} run={() => goTo(course.mapRoute)} />
          {!ownGame && (
            <a class="button" data-icon="edit" href="./editor/">
              {text.makeLevel}
            </a>
          )}
        </div>
      </div>
    </section>
  );
}
