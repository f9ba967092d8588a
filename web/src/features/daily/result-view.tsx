/** A day's result, as dialogs and the calendar show and share it. */
import './daily.css';
import type { JSX } from 'preact';
import type { Engine } from '../../engine/engine.ts';
import { formatNumber } from '../../i18n/language.ts';
import { say } from '../../i18n/message.ts';
import type { Action } from '../../kit/button.tsx';
import { type Figure, Figures } from '../../kit/figures.tsx';
import { shareRoute } from '../chain/share.ts';
import type { DailyLevel } from './calendar.ts';
import { type Day, earliestOpenDay } from './days.ts';
import { type FriendsResult, writeResult } from './friend.ts';
import { type DailyAttempt, editionOf, isUnaided } from './records.ts';
import { dayRoute } from './routes.ts';
import { shareText } from './share-text.ts';
import { streaks } from './streak.ts';
import { hintsText, outcomeText, strings } from './strings.ts';

/** `daily` is absent if the day's level could not be fetched. */
export function shareAction(engine: Engine, day: Day, attempt: DailyAttempt, daily?: DailyLevel): Action {
  const label = strings().share;
  const run = (): void => {
    const streak = day < earliestOpenDay() ? 0 : streaks().current;
    const result = attempt.moves ? writeResult(editionOf(attempt), attempt.moves) : undefined;
    const route = dayRoute.write({ day, result });
    const limit = daily?.day === day && daily.edition === editionOf(attempt) ? daily.moves : undefined;
    shareRoute(label, route, { text: shareText(engine, day, attempt, streak, limit) });
  };
  return { id: 'daily-share', label, icon: 'share', run };
}

/** Nothing for a day that is not won, or whose hints are not known. */
export function HintsMark({ attempt }: { attempt: DailyAttempt }): JSX.Element | null {
  const words = hintsText(attempt);
  return words ? (
    <p class="hints-mark" data-icon={isUnaided(attempt) ? 'gem' : 'hint'}>
      {words}
    </p>
  ) : null;
}

/** It shows no move, so a player who is still to play may see it. */
export function Comparison({ friend, own }: { friend: FriendsResult; own?: DailyAttempt }): JSX.Element {
  const text = strings();
  const row = (who: string, { status, score }: FriendsResult | DailyAttempt, count: number): JSX.Element => (
    <tr>
      <th scope="row">{who}</th>
      <td>{say(text.brief[status], { count })}</td>
      <td>{formatNumber(score)}</td>
    </tr>
  );
  return (
    <table class="result daily-result">
      <tr>
        <td />
        <th scope="col">{text.resultHeading}</th>
        <th scope="col">{text.score}</th>
      </tr>
      {own && row(text.you, own, own.made)}
      {row(text.friend, friend, friend.moves.length)}
    </table>
  );
}

/** In moves left, as the HUD counts. Nothing for an attempt on a level that the day no longer has. */
export function resultFigures(daily: DailyLevel, own: DailyAttempt, friend?: FriendsResult): JSX.Element | null {
  if (editionOf(own) !== daily.edition) return null;
  if (friend) return <Comparison friend={friend} own={own} />;
  const figures: Figure[] = [
    [strings().movesHeading, own.status === 'won' ? daily.moves - own.made : '–'],
    [strings().parHeading, daily.moves - own.par],
    [strings().streak, streaks().current, 'flame'],
  ];
  return <Figures class="scores daily-figures" figures={figures} />;
}

export const resultStands = (attempt: DailyAttempt): JSX.Element => (
  <p>{strings().resultStands({ outcome: outcomeText(attempt).toLowerCase() })}</p>
);
