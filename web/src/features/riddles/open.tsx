import { texts } from '#texts/riddles.ts';
import type { Action } from '../../kit/button.tsx';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { page, refusal } from '../../kit/screens.tsx';
import { withBackdrop } from '../campaign/backdrop.ts';
import { openLevel } from '../chain/open.ts';
import type { Play } from '../chain/play.ts';
import { strings } from '../chain/strings.ts';
import { addDays, type Day, isDay, localDay } from '../daily/days.ts';
import { Slot } from '../games/slot.ts';
import { book, type RiddleJson, riddleOfDay, wordsOf } from './book.ts';
import { BookPage } from './book-page.tsx';
import { riddleKey } from './records.ts';
import { BOOK_ROUTE, riddleRoute } from './routes.ts';
import { dayText, shareAction } from './share.ts';

const TO_BOOK = [MENU_ROUTE, BOOK_ROUTE];

/** The book opens at the riddle that the player comes back from. */
let lastOpened: number | undefined;

const toBook = (): Action => ({ label: texts().toBook, icon: 'book', run: () => goTo(BOOK_ROUTE) });

export async function openBook(): Promise<Destination> {
  // The book is worth opening without it.
  const today = await riddleOfDay(localDay()).catch(() => undefined);
  return page(TO_BOOK, () => <BookPage today={today} from={lastOpened} />);
}

async function open(
  request: Request,
  which: string | number,
  { id, ...level }: RiddleJson,
  play: Omit<Play, 'level'>,
): Promise<Destination> {
  const route = riddleRoute.write({ which });
  const slot = await Slot.open(request.shell.engine, { game: 'chain', level: riddleKey(id) }, route);
  return openLevel(request, [...TO_BOOK, route], withBackdrop({ ...play, level: JSON.stringify(level), slot }));
}

async function openDay(request: Request, day: Day): Promise<Destination> {
  // Somewhere it is tomorrow already, and a friend there may have sent it.
  if (day > addDays(localDay(), 1)) return refusal(strings().cannotOpenLink, texts().notYet);
  const level = await riddleOfDay(day);
  return open(
    request,
    day,
    { ...level, name: texts().ofTheDay },
    {
      theme: 'starlit-sea',
      subtitle: () => dayText(day),
      next: toBook,
      occasion: { amend: ({ actions }) => actions.push(shareAction(level)) },
    },
  );
}

export async function openRiddle(
  request: Request,
  { which = localDay() }: { which?: string | number },
): Promise<Destination> {
  if (isDay(`${which}`)) return openDay(request, `${which}`);
  const number = Number(which);
  const found = book[number - 1];
  if (!found) return refusal(strings().cannotOpenLink, texts().noSuchRiddle({ count: book.length }));
  const { chapter, level } = found;
  const { name = '', tip } = wordsOf(level) ?? wordsOf(chapter) ?? {};
  const next = { label: strings().next.level, icon: 'play', run: () => goTo(riddleRoute.write({ which: number + 1 })) };
  lastOpened = number;
  return open(
    request,
    number,
    { ...level, name },
    {
      theme: chapter.theme,
      tip,
      subtitle: () => texts().number({ number }),
      next: () => (number < book.length ? next : toBook()),
    },
  );
}
