/** A day's result, as dialogs and the calendar show and share it. */
import './daily.css';
import { formatNumber } from '../../i18n/language.ts';
import { say } from '../../i18n/message.ts';
import type { Action } from '../../kit/button.tsx';
import { element } from '../../kit/dom.ts';
import { goTo } from '../../kit/history.ts';
import { shareRoute } from '../chain/share.ts';
import { type Day, earliestOpenDay } from './days.ts';
import type { FriendsResult } from './friend.ts';
import { unpackMoves, writeResult } from './packed-moves.ts';
import { allAttempts, type DailyAttempt } from './records.ts';
import { dayRoute, watchRoute } from './routes.ts';
import { shareText } from './share-text.ts';
import { streaks } from './streak.ts';
import { dayText, strings } from './strings.ts';

export const outcomeText = ({ status, moves }: DailyAttempt): string =>
  strings().outcome[status]({ count: unpackMoves(moves).length });

export function actionButton({ id, label, icon, run }: Action, style = ''): HTMLElement {
  const button = element('button', { id, type: 'button', class: `button ${style}`, 'data-icon': icon }, label);
  button.addEventListener('click', run);
  return button;
}

export function shareAction(day: Day, attempt: DailyAttempt): Action {
  const run = (): void => {
    const streak = day < earliestOpenDay() ? 0 : streaks(allAttempts()).current;
    const text = shareText(strings(), dayText(day, { dateStyle: 'medium' }), attempt, streak);
    shareRoute(strings().share, dayRoute(day, writeResult(attempt.moves)), { text });
  };
  return { id: 'daily-share', label: strings().share, icon: 'share', run };
}

export function watchAction(day: Day, { written }: FriendsResult): Action {
  return { id: 'daily-watch', label: strings().watch, icon: 'play', run: () => goTo(watchRoute(day, written)) };
}

export function figureCards(...figures: [label: string, value: string, icon?: string][]): HTMLElement {
  const cards = figures.map(([label, value, icon]) =>
    element('div', {}, element('dt', {}, label), element('dd', { 'data-icon': icon }, value)),
  );
  return element('dl', { class: 'scores daily-figures' }, ...cards);
}

export function attemptCards({ moves, par }: DailyAttempt): HTMLElement {
  const { movesHeading, parHeading, streak } = strings();
  return figureCards(
    [movesHeading, `${unpackMoves(moves).length}`],
    [parHeading, `${par}`],
    [streak, `${streaks(allAttempts()).current}`, 'flame'],
  );
}

/** It shows no move, so a player who is still to play may see it. */
export function comparison(friend: FriendsResult, own?: DailyAttempt): HTMLElement {
  const text = strings();
  const row = (who: string, status: DailyAttempt['status'], moves: number, score: number): HTMLElement =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, who),
      element('td', {}, say(text.brief[status], { count: moves })),
      element('td', {}, formatNumber(score)),
    );
  const headings = [text.resultHeading, text.score].map((heading) => element('th', { scope: 'col' }, heading));
  return element(
    'table',
    { class: 'result daily-result' },
    element('tr', {}, element('td'), ...headings),
    own ? row(text.you, own.status, unpackMoves(own.moves).length, own.score) : '',
    row(text.friend, friend.status, friend.moves.length, friend.score),
  );
}
