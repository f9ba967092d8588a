/** What a level does differently when it is a day's. */
import type { ComponentChildren, JSX } from 'preact';
import { ChainGame } from '../../engine/chain.ts';
import { unpackMoves } from '../../engine/formats.ts';
import { withOwnLanguage } from '../../i18n/generated-names.ts';
import { type Action, Button, buttons } from '../../kit/button.tsx';
import { closeOverlays, showNotice } from '../../kit/dialogs.tsx';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import type { Loss } from '../../kit/outcome.tsx';
import type { Shell } from '../../kit/shell.ts';
import { askToPersist } from '../../store/device.ts';
import type { ChainMode } from '../chain/chain-mode.tsx';
import { cellsOf, movesOf, placeOf } from '../chain/moves.ts';
import type { Play } from '../chain/play.ts';
import { attemptUnderWay, type GameSoFar, giveUp, isGameOf, noteHint, noteMove } from './attempt.ts';
import type { DailyLevel } from './calendar.ts';
import { addDays, type Day, earliestOpenDay, localDay } from './days.ts';
import { type FriendsResult, isOutdated } from './friend.ts';
import { attemptOn, type DailyAttempt, editionOf, isFinished } from './records.ts';
import { Comparison, HintsMark, resultFigures, resultStands, shareAction } from './result-view.tsx';
import { CALENDAR_ROUTE, dayRoute } from './routes.ts';
import { dayText, strings } from './strings.ts';

/** A day as it was opened. */
export interface Visit {
  shell: Shell;
  daily: DailyLevel;
  friend?: FriendsResult;
}

const soFar = (game: ChainGame): GameSoFar => ({ ...game.state(), moves: movesOf(game.save()) });

const toCalendar = (): Action => ({ label: strings().calendar, icon: 'calendar', run: () => goTo(CALENDAR_ROUTE) });

const Closer = ({ label, icon = 'play' }: { label: string; icon?: string }): JSX.Element => (
  <Button look="button primary" label={label} icon={icon} run={closeOverlays} />
);

export function askToGiveUp(day: Day, attempt: DailyAttempt, why: string, then: () => void): void {
  const text = strings();
  const run = (): void => {
    giveUp(day, attempt);
    then();
  };
  showNotice(
    text.giveUpTitle,
    <p>{why}</p>,
    <div class="buttons">
      <Closer label={text.keepPlaying} />
      <Button id="daily-give-up" label={text.giveUp} icon="restart" run={run} />
    </div>,
  );
}

/** The way to a review of the day's result, whatever game is on the board. */
function reviewing({ shell, daily }: Visit, label: string): Action[] {
  const attempt = attemptOn(daily.day);
  // A day that came by a link carries no moves.
  if (!isFinished(attempt) || !attempt.moves || editionOf(attempt) !== daily.edition) return [];
  const load = (game: ChainGame): boolean => {
    game.start(withOwnLanguage(daily.level), daily.seed);
    const chains = unpackMoves(shell.engine, attempt.moves)?.map((move) => cellsOf(move).map(placeOf));
    // A chain's last cell is chosen again to play it.
    const cells = chains?.flatMap((chain) => [...chain, ...chain.slice(-1)]);
    const isPlayed = cells?.every(({ column, row }) => game.choose(column, row)) ?? false;
    if (!isPlayed) toast(strings().cannotReview);
    return isPlayed;
  };
  return [{ id: 'daily-review', label, icon: 'review', run: () => (shell.display.mode as ChainMode).review(load) }];
}

function watching({ daily, friend }: Visit): Action[] {
  const route = dayRoute.write({ day: daily.day, result: friend?.written, watch: true });
  return friend ? [{ id: 'daily-watch', label: strings().watch, icon: 'play', run: () => goTo(route) }] : [];
}

function againstPar({ made, par }: DailyAttempt): JSX.Element {
  const { exactly, under, over } = strings().againstPar;
  return <p>{made === par ? exactly : (made < par ? under : over)({ moves: Math.abs(made - par) })}</p>;
}

/** Share is always of the first attempt, since a challenge would show the solution. */
function amend(visit: Visit, dialog: Loss, played: GameSoFar): void {
  const { shell, daily, friend } = visit;
  const attempt = attemptOn(daily.day);
  const isWon = played.status === 'won';
  dialog.actions = dialog.actions.filter(({ id }) => id !== 'win-share');
  if (!isFinished(attempt)) {
    dialog.details.push(<p>{strings().notTheAttempt}</p>);
    return;
  }
  const counts = isGameOf(shell.engine, attempt, played);
  if (!counts) dialog.details.push(resultStands(attempt));
  else if (isWon) dialog.details = [againstPar(attempt), <HintsMark key="hints" attempt={attempt} />];
  if (friend || counts) dialog.details.push(resultFigures(daily, attempt, friend));
  dialog.actions.unshift(shareAction(shell.engine, daily.day, attempt, daily));
  dialog.actions.push(...(friend || isWon ? watching(visit) : [toCalendar()]));
}

export function dailyOccasion(visit: Visit): Pick<Play, 'next' | 'offers' | 'onHint' | 'occasion'> {
  const { shell, daily } = visit;
  const { day } = daily;
  /** The save at which a hint was last counted. Asking again there shows the same chain. */
  let hinted: string | undefined;
  return {
    next: toCalendar,
    offers: () => reviewing(visit, strings().reviewResult),
    onHint(save) {
      const played = soFar(new ChainGame(shell.engine));
      if (save !== hinted && noteHint(shell.engine, daily, played)) toast(strings().hintCounted);
      hinted = save;
    },
    occasion: {
      countsHints: true,
      openingNote: () =>
        attemptOn(day) ? undefined : day < earliestOpenDay() ? strings().dayIsPast : strings().firstAttemptCounts,
      onMove(game) {
        const played = soFar(game);
        noteMove(shell.engine, daily, played);
        if (played.status !== 'playing') askToPersist();
      },
      confirmRestart(game, restart) {
        const attempt = attemptUnderWay(day, (each) => isGameOf(shell.engine, each, soFar(game)));
        if (attempt) askToGiveUp(day, attempt, strings().giveUpWarning, restart);
        else restart();
      },
      amend: (dialog, game) => amend(visit, dialog, soFar(game)),
    },
  };
}

const notice = (title: string, ...body: ComponentChildren[]): void =>
  showNotice(title, <div class="details daily-notice">{body}</div>);

/** The way into the game, after the `lessons` of what the player has not met. */
function wayIn(lessons?: JSX.Element): JSX.Element {
  if (!lessons) return <Closer label={strings().play} />;
  return (
    <>
      <p>{strings().lessonsWhy}</p>
      {lessons}
      <div class="buttons stays">
        <Button label={strings().learnFirst} icon="map" run={() => goTo(MENU_ROUTE)} />
        <Closer label={strings().play} />
      </div>
    </>
  );
}

export function doubt(daily: DailyLevel, linked: string, lessons?: JSX.Element): void {
  const { notVerified, levelReplaced, notVerifiedWhy } = strings();
  notice(notVerified, <p>{isOutdated(daily, linked) ? levelReplaced : notVerifiedWhy}</p>, wayIn(lessons));
}

/** Says, as the day opens, what is at stake. */
export function greet(visit: Visit, news: 'none' | 'new deal' | 'friend', lessons?: JSX.Element): void {
  const { shell, daily, friend } = visit;
  const { day } = daily;
  const text = strings();
  const attempt = attemptOn(day);
  const date = dayText(day, { day: 'numeric', month: 'long' });
  if (isFinished(attempt) && news !== 'none' && !attemptUnderWay(day)) {
    const more = [shareAction(shell.engine, day, attempt, daily), ...reviewing(visit, text.review), ...watching(visit)];
    notice(
      date,
      resultStands(attempt),
      <HintsMark attempt={attempt} />,
      resultFigures(daily, attempt, friend),
      <Closer label={text.playAgain} icon="restart" />,
      <div class="buttons">{buttons(more)}</div>,
    );
  } else if (friend && news === 'friend') {
    notice(date, <Comparison friend={friend} />, <p>{text.friendsMovesWait}</p>, wayIn(lessons));
  } else if (lessons) {
    notice(text.lessonsTitle, wayIn(lessons));
  } else if (!attempt && day === localDay() && attemptUnderWay(addDays(day, -1))) {
    toast(text.yesterdayWaits);
  }
}
