import '../../kit/menu.css';
import './journal.css';
import './medal.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { texts } from '#texts/journal.ts';
import { Button } from '../../kit/button.tsx';
import { byId } from '../../kit/dom.ts';
import type { Destination, Request } from '../../kit/feature.ts';
import { takeFocus } from '../../kit/focus.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { setTitle } from '../../kit/messages.ts';
import { setScenery } from '../../kit/scenery.ts';
import { page } from '../../kit/screens.tsx';
import { useKind } from '../../kit/use-kind.ts';
import { Album, Foes } from './album.tsx';
import { Card } from './card.tsx';
import { featText, Medal } from './medal.tsx';
import { Overview } from './overview.tsx';
import { FEATS, feats } from './records.ts';
import { ALBUM_ROUTE, FEATS_ROUTE, FOES_ROUTE, JOURNAL_ROUTE } from './routes.ts';
import { openBooks } from './standings.ts';

function Feats(): JSX.Element {
  const text = texts();
  useKind(feats);
  const earned = FEATS.filter((name) => feats.get(name));
  return (
    <Card id="feats" title={text.feats} aside={text.outOf({ count: earned.length, most: FEATS.length })}>
      <ul class="feats">
        {FEATS.map((feat) => (
          <li key={feat}>
            <Medal name={feat} isEarned={earned.includes(feat)} />
            <b>{featText(feat).name}</b> <span>{featText(feat).how}</span>{' '}
            <span class="spoken">{earned.includes(feat) ? text.earned : text.notEarned}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

const PARTS = [
  { route: JOURNAL_ROUTE, name: 'records', icon: 'book', View: Overview },
  { route: ALBUM_ROUTE, name: 'album', icon: 'picture', View: Album },
  { route: FEATS_ROUTE, name: 'feats', icon: 'trophy', View: Feats },
] as const;

/** How far each part was scrolled, for the way back from a level. */
const scrolled = new Map<string, number>();

function JournalPage({ route }: { route: string }): JSX.Element {
  const text = texts();
  const { name, View } = PARTS.find((part) => part.route === route) ?? { name: 'album' as const, View: Foes };
  const leaves = useRef<HTMLElement>(null);
  useLayoutEffect(() => setTitle(text.title));
  useLayoutEffect(() => {
    setScenery(document.body.dataset.scenery);
    leaves.current?.scrollTo(0, scrolled.get(route) ?? 0);
    takeFocus(byId(`show-${name}`));
  }, []);
  return (
    <div class="journal">
      <nav aria-label={text.title}>
        <Button id="journal-map" look="plain" icon="map" label={text.map} run={() => goTo(MENU_ROUTE)} />
        {PARTS.map((part) => (
          <Button
            key={part.name}
            id={`show-${part.name}`}
            look="plain"
            icon={part.icon}
            label={text[part.name]}
            aria-current={part.name === name ? 'page' : undefined}
            run={() => goTo(part.route)}
          />
        ))}
      </nav>
      <section
        ref={leaves}
        class="leaves"
        aria-label={text[name]}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget }) => scrolled.set(route, currentTarget.scrollTop)}
      >
        <View />
      </section>
    </div>
  );
}

export async function openJournal({ route }: Request): Promise<Destination> {
  await openBooks();
  return page(route === FOES_ROUTE ? [MENU_ROUTE, ALBUM_ROUTE, route] : [MENU_ROUTE, route], () => (
    <JournalPage route={route} />
  ));
}
