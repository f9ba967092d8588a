/** What the daily's routes open: a day, a friend's game of it, or the calendar. */

import { summarizeSave } from '../../engine/formats.ts';
import { loadCore } from '../../engine/load-core.ts';
import { THEMES } from '../../engine/tables.ts';
import { showNotice } from '../../kit/dialogs.tsx';
import { element } from '../../kit/dom.ts';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import type { Mode } from '../../kit/mode.ts';
import { ChainMode } from '../chain/chain-mode.tsx';
import { faceOf, type Play } from '../chain/play.ts';
import { Slot } from '../games/slot.ts';
import { isGameOf } from './attempt.ts';
import { type DailyLevel, FIRST_DAY, fetchDay } from './calendar.ts';
import { CalendarMode } from './calendar-mode.ts';
import { type Day, dateOf, isDay, localDay, monthOf } from './days.ts';
import { type FriendsResult, verifyResult } from './friend.ts';
import { DailyOccasion } from './occasion.ts';
import { unpackMoves } from './packed-moves.ts';
import { attemptOn, isFinished } from './records.ts';
import { CALENDAR_ROUTE, dayRoute, readDayRoute } from './routes.ts';
import { dayText, shortDay, strings } from './strings.ts';

const TO_CALENDAR = [MENU_ROUTE, CALENDAR_ROUTE];

/** The calendar opens at the day that the player comes back from. */
let lastOpened: Day | undefined;

const themeOf = (day: Day): string | undefined => THEMES[dateOf(day) % THEMES.length];

function calendar(): Destination {
  const day = lastOpened;
  lastOpened = undefined;
  return { screen: 'menu', path: TO_CALENDAR, begin: () => new CalendarMode(day, themeOf(localDay())) };
}

const playOf = ({ day, level, seed }: DailyLevel) => ({ ...faceOf(level, { theme: themeOf(day) }), level, seed });

function watch({ shell, route }: Request, daily: DailyLevel, friend: FriendsResult): Destination {
  const back = dayRoute(daily.day, friend.written);
  const play: Play = {
    ...playOf(daily),
    replay: friend.moves,
    next: () => ({ label: strings().back, icon: 'play', run: () => goTo(back) }),
    subtitle: () => strings().friendsGame({ day: shortDay(daily.day) }),
    occasion: {},
  };
  return { screen: 'chain', path: [...TO_CALENDAR, back, route], begin: () => new ChainMode(shell, play) };
}

async function dayLevel(
  request: Request,
  daily: DailyLevel,
  friend?: FriendsResult,
  isDoubtful = false,
): Promise<Destination> {
  const { shell, arrival } = request;
  const { day } = daily;
  const slot = await Slot.open(shell.engine, { game: 'chain', level: 'daily', deal: day }, dayRoute(day));
  const occasion = new DailyOccasion(daily, friend);
  const begin = (): Mode => {
    lastOpened = day;
    const play: Play = {
      ...playOf(daily),
      occasion,
      mark: friend?.status === 'won' ? friend : undefined,
      slot,
      subtitle: () => strings().subtitle({ day: shortDay(day), par: daily.par }),
      finger: 'newcomer',
      next: () => ({ label: strings().calendar, icon: 'calendar', run: () => goTo(CALENDAR_ROUTE) }),
    };
    const attempt = attemptOn(day);
    const text = slot.game?.save ?? '';
    const saved = summarizeSave(shell.engine, text);
    // The save may have given way to other games, or to a backup's. The attempt's own moves then bring it back.
    if (attempt?.status === 'playing' && !(saved && isGameOf(attempt, JSON.parse(text)))) {
      toast(strings().replayingAttempt);
      return new ChainMode(shell, { ...play, replay: unpackMoves(attempt.moves) });
    }
    const mode = new ChainMode(shell, play, arrival === 'reload' ? 'any' : 'unfinished');
    const isResumed = saved !== null && saved.moves > 0 && (arrival === 'reload' || !saved.over);
    occasion.greet(!isResumed || (friend !== undefined && arrival === 'link'), isDoubtful);
    return mode;
  };
  const route = request.route === 'daily' ? request.route : dayRoute(day, friend?.written);
  return { screen: 'chain', path: [...TO_CALENDAR, route], begin };
}

const refusal = (text: string): Destination => ({
  explain: () => showNotice(strings().noSuchDay, element('p', {}, text)),
});

/** A visit with no link, on a later day than a game that is finished or not begun, has come for the new level. */
function isLeftOver({ arrival, leftAt }: Request, day: Day): boolean {
  const attempt = attemptOn(day);
  const isVisit = arrival === 'reload' && leftAt !== undefined && location.hash === '';
  const isDone = !attempt || (isFinished(attempt) && localDay(new Date(attempt.begun)) < localDay());
  return isVisit && isDone && day < localDay();
}

/** Rejects if the day's month cannot be downloaded. */
export async function findDaily(request: Request): Promise<Destination> {
  if (request.route === CALENDAR_ROUTE) return calendar();
  const { day = localDay(), result } = readDayRoute(request.route);
  if (!isDay(day) || monthOf(day) > '9998') return refusal(strings().badDate);
  if (day < FIRST_DAY && day !== localDay() && !attemptOn(day)) {
    return refusal(strings().beforeFirstDay({ first: dayText(FIRST_DAY, { dateStyle: 'long' }) }));
  }
  if (isLeftOver(request, day)) return calendar();
  const [daily, core] = await Promise.all([fetchDay(day), result === undefined ? undefined : loadCore()]);
  const friend = core && verifyResult(core, daily, result ?? '');
  const mayWatch = friend && request.route.startsWith('watch=') && isFinished(attemptOn(day));
  return mayWatch ? watch(request, daily, friend) : dayLevel(request, daily, friend, core && !friend);
}
