import '../../kit/menu.css';
import './book.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { texts } from '#texts/riddles.ts';
import { Button } from '../../kit/button.tsx';
import { byId } from '../../kit/dom.ts';
import { takeFocus } from '../../kit/focus.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { setTitle } from '../../kit/messages.ts';
import { setScenery } from '../../kit/scenery.ts';
import { useKind } from '../../kit/use-kind.ts';
import { Thumbnail } from '../games/thumbnail.tsx';
import { book, type Chapter, chapters, type RiddleJson, wordsOf } from './book.ts';
import { isSolved, riddleKey, riddles, type Standing } from './records.ts';
import { riddleRoute } from './routes.ts';
import { dayText, shareAction } from './share.ts';

const standingOf = ({ id }: RiddleJson): Standing | undefined => riddles.get(riddleKey(id));
const solvedIn = (levels: RiddleJson[]): number => levels.map(standingOf).filter(isSolved).length;
const play = (which: string | number) => () => goTo(riddleRoute.write({ which }));

function spokenStanding(level: RiddleJson): string {
  const standing = standingOf(level);
  return standing === 'solved' || standing === 'unaided' ? texts()[standing] : texts().inMoves({ moves: level.moves });
}

function Today({ level }: { level: RiddleJson }): JSX.Element {
  return (
    <div class="today panel" data-standing={standingOf(level)}>
      <Button id="riddle-today" look="plain" label="" run={play(level.id)}>
        <Thumbnail {...level} />
        <span>
          <b>{texts().ofTheDay}</b> <small>{dayText(level.id)}</small> <small>{spokenStanding(level)}</small>
        </span>
      </Button>
      {isSolved(standingOf(level)) && <Button look="round" {...shareAction(level)} />}
    </div>
  );
}

interface ChapterProps {
  chapter: Chapter;
  isOpen: boolean;
  /** The riddle to play next. */
  current: number;
  toggle(): void;
}

/** Only the open chapter shows its riddles: all their pictures would be thousands of images. */
function ChapterPanel({ chapter, isOpen, current, toggle }: ChapterProps): JSX.Element {
  const { levels, firstNumber } = chapter;
  const solved = solvedIn(levels);
  const cover = levels.at(-1);
  return (
    <li class="panel" data-standing={solved === levels.length ? 'solved' : undefined}>
      <Button look="plain" label="" aria-expanded={isOpen} run={toggle}>
        {cover && <Thumbnail {...cover} />}
        <span>
          <b>{wordsOf(chapter)?.name}</b> <small>{texts().solvedOf({ solved, count: levels.length })}</small>
          <span class="bar">
            <i style={{ translate: `${(solved / levels.length - 1) * 100}%` }} />
          </span>
        </span>
      </Button>
      {isOpen && (
        <ol>
          {levels.map((level, index) => {
            const number = firstNumber + index;
            return (
              <li key={level.id} data-standing={standingOf(level)}>
                <Button
                  id={`riddle-${number}`}
                  look="plain"
                  label=""
                  aria-label={`${texts().number({ number })}, ${spokenStanding(level)}`}
                  aria-current={number === current ? 'step' : undefined}
                  run={play(number)}
                >
                  <Thumbnail {...level} />
                  {number}
                </Button>
              </li>
            );
          })}
        </ol>
      )}
    </li>
  );
}

/** Every riddle is open. `from` is the number of the one that the player comes back from. */
export function BookPage({ today, from = 1 }: { today?: RiddleJson; from?: number }): JSX.Element {
  useKind(riddles);
  const text = texts();
  const unsolved = book.flatMap(({ level }, index) => (isSolved(standingOf(level)) ? [] : index + 1));
  const current = unsolved.find((number) => number >= from) ?? unsolved[0] ?? from;
  const [open, setOpen] = useState(book[current - 1]?.chapter);
  const solved = book.length - unsolved.length;
  useLayoutEffect(() => {
    setScenery(open?.theme ?? 'starlit-sea');
    const label = text.solvedOf({ solved, count: book.length });
    setTitle(text.title, <span role="img" aria-label={label}>{`${solved}/${book.length}`}</span>);
  });
  useLayoutEffect(() => {
    const [list, button] = [byId('book-list'), byId(`riddle-${current}`)];
    // Not scrollIntoView, which would also scroll a page that frames the game.
    list.scrollTop = button.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom + 90;
    takeFocus(button);
  }, []);
  return (
    <section class="book" aria-labelledby="book-title">
      <div id="book-list">
        <h2 id="book-title">{text.title}</h2>
        <p>{text.lead}</p>
        {today && <Today level={today} />}
        <ol>
          {chapters.map((chapter) => (
            <ChapterPanel
              key={chapter.id}
              chapter={chapter}
              isOpen={chapter === open}
              current={current}
              toggle={() => setOpen(chapter === open ? undefined : chapter)}
            />
          ))}
        </ol>
      </div>
      <div class="buttons">
        <Button label={text.map} icon="map" run={() => goTo(MENU_ROUTE)} />
        <Button
          id="riddle-play"
          look="button primary"
          label={text.number({ number: current })}
          icon="play"
          run={play(current)}
        />
      </div>
    </section>
  );
}
