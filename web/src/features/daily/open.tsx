/** What the daily's routes open: a day, a friend's game of it, or the calendar. */
import { summarizeSave, unpackMoves } from '../../engine/formats.ts';
import { loadCore } from '../../engine/load-core.ts';
import { withOwnLanguage } from '../../i18n/generated-names.ts';
import { closeOverlays } from '../../kit/dialogs.tsx';
import type { Destination, Request } from '../../kit/feature.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import type { Mode } from '../../kit/mode.ts';
import { page, refusal } from '../../kit/screens.tsx';
import { ChainMode } from '../chain/chain-mode.tsx';
import { entriesNotMet } from '../chain/how-to-play.tsx';
import { faceOf, type Play } from '../chain/play.ts';
import { Slot } from '../games/slot.ts';
import { attemptUnderWay, recall } from './attempt.ts';
import { type DailyLevel, FIRST_DAY, fetchDay, themeOf } from './calendar.ts';
import { CalendarPage } from './calendar-page.tsx';
import { type Day, isDay, localDay, monthOf } from './days.ts';
import { type FriendsResult, verifyResult } from './friend.ts';
import { askToGiveUp, dailyOccasion, doubt, greet, type Visit } from './occasion.tsx';
import { attemptOn, editionOf, friendsResults, isFinished } from './records.ts';
import { CALENDAR_ROUTE, type DayPlace, dayRoute } from './routes.ts';
import { dayText, strings } from './strings.ts';

const TO_CALENDAR = [MENU_ROUTE, CALENDAR_ROUTE];

/** The calendar opens at the day that the player comes back from. */
let lastOpened: Day | undefined;

export async function openCalendar({ shell }: Request): Promise<Destination> {
  const from = document.body.dataset.screen === 'chain' ? lastOpened : undefined;
  lastOpened = undefined;
  const daily = isFinished(attemptOn(localDay())) ? await fetchDay(localDay()).catch(() => undefined) : undefined;
  return page(TO_CALENDAR, () => <CalendarPage engine={shell.engine} from={from} daily={daily} />);
}

const shortDay = (day: Day): string => dayText(day, { day: 'numeric', month: 'short' });

const playOf = ({ day, level, seed }: DailyLevel) => ({
  ...faceOf(level, { theme: themeOf(day) }),
  level: withOwnLanguage(level),
  seed,
});

function friendsGame({ shell, route }: Request, daily: DailyLevel, friend: FriendsResult): Destination {
  const back = dayRoute.write({ day: daily.day });
  const play: Play = {
    ...playOf(daily),
    replay: friend.moves,
    next: () => ({ label: strings().back, icon: 'play', run: () => goTo(back) }),
    subtitle: () => strings().friendsGame({ day: shortDay(daily.day) }),
    occasion: {},
  };
  return { screen: 'chain', path: [...TO_CALENDAR, back, route], begin: () => new ChainMode(shell, play) };
}

async function playersGame({ arrival }: Request, place: DayPlace, visit: Visit): Promise<Destination> {
  const { shell, daily, friend } = visit;
  const { day, par } = daily;
  const { result } = place;
  const slot = await Slot.open(shell.engine, { game: 'chain', level: 'daily', deal: day }, dayRoute.write({ day }));
  const lessons = attemptOn(day) ? undefined : await entriesNotMet(JSON.parse(daily.level));
  const play: Play = {
    ...playOf(daily),
    ...dailyOccasion(visit),
    slot,
    mark: friend?.status === 'won' ? friend : undefined,
    subtitle: () => strings().subtitle({ day: shortDay(day), left: daily.moves - par }),
    finger: 'newcomer',
  };
  const begin = (): Mode => {
    lastOpened = day;
    const unsaved = recall(shell.engine, daily, slot);
    if (unsaved && editionOf(unsaved) === daily.edition) {
      toast(strings().replayingAttempt);
      return new ChainMode(shell, { ...play, replay: unpackMoves(shell.engine, unsaved.moves) ?? [] });
    }
    const saved = summarizeSave(shell.engine, slot.game?.save);
    const isResumed = saved && saved.moves > 0 && (arrival === 'reload' || !saved.over);
    const mode = new ChainMode(shell, play, arrival === 'reload' ? 'any' : 'unfinished');
    // A backup or a newer build may yet bring its save, so only the player gives it up.
    if (unsaved) askToGiveUp(day, unsaved, strings().attemptMissing, closeOverlays);
    else if (result !== undefined && result !== friend?.written) doubt(daily, result, lessons);
    else greet(visit, result && arrival === 'link' ? 'friend' : isResumed ? 'none' : 'new deal', lessons);
    return mode;
  };
  const route = dayRoute.write({ day: place.day, result: result && friend?.written });
  return { screen: 'chain', path: [...TO_CALENDAR, route], begin };
}

/** The link's friend if their moves are a game of this day, and else the last one whose were. */
async function friendOn(daily: DailyLevel, linked: string | undefined): Promise<FriendsResult | undefined> {
  const known = friendsResults.get(daily.day);
  if (linked === undefined && known === undefined) return undefined;
  // The day itself plays without the core, so only a link's result is worth failing for.
  const core = await (linked === undefined ? loadCore().catch(() => undefined) : loadCore());
  const friend = core && (verifyResult(core, daily, linked ?? '') ?? verifyResult(core, daily, known ?? ''));
  if (friend && friend.written !== known) void friendsResults.put(daily.day, friend.written);
  return friend;
}

/** A visit with no link, on a later day than a game that is finished or not begun, has come for the new level. */
function isLeftOver({ arrival, leftAt }: Request, day: Day): boolean {
  const attempt = attemptOn(day);
  const isVisit = arrival === 'reload' && leftAt !== undefined && location.hash === '';
  const isDone = !attempt || (isFinished(attempt) && localDay(new Date(attempt.begun)) < localDay());
  return isVisit && isDone && !attemptUnderWay(day) && day < localDay();
}

/** Rejects if the day's month cannot be downloaded. */
export async function openDay(request: Request, place: DayPlace): Promise<Destination> {
  const { day = localDay() } = place;
  const text = strings();
  if (!isDay(day) || monthOf(day) > '9998') return refusal(text.noSuchDay, text.badDate);
  if (day < FIRST_DAY && day !== localDay() && !attemptOn(day)) {
    return refusal(text.noSuchDay, text.beforeFirstDay({ first: dayText(FIRST_DAY, { dateStyle: 'long' }) }));
  }
  if (isLeftOver(request, day)) return openCalendar(request);
  const daily = await fetchDay(day);
  const friend = await friendOn(daily, place.result);
  const mayWatch = friend && friend.written === place.result && place.watch && isFinished(attemptOn(day));
  if (mayWatch) return friendsGame(request, daily, friend);
  return playersGame(request, place, { shell: request.shell, daily, friend });
}
