/** A month as a table of buttons. Weeks start on Monday, as the levels' climb from easy to hard does. */
import { element, setVariables } from '../../kit/dom.ts';
import { addDays, type Day, dateOf, daysOf, type Month, weekdayOf } from './days.ts';
import type { DailyAttempt } from './records.ts';
import { outcomeText } from './result-view.ts';
import { isInStreak } from './streak.ts';
import { dayText, longDay, strings } from './strings.ts';

export interface MonthView {
  month: Month;
  today: Day;
  attempts: ReadonlyMap<Day, DailyAttempt>;
  isOpen(day: Day): boolean;
}

const WEEK = [0, 1, 2, 3, 4, 5, 6];

function dayCell(day: Day, { today, attempts, isOpen }: MonthView): HTMLElement {
  const text = strings();
  const attempt = attempts.get(day);
  const state = attempt ? outcomeText(attempt) : isOpen(day) ? text.notPlayed : text.notOpen;
  const remarks = [
    attempt?.stars ? text.starsEarned({ stars: attempt.stars }) : [],
    attempt?.late ? text.playedLate : [],
  ].flat();
  const button = element(
    'button',
    {
      type: 'button',
      tabindex: -1,
      'data-day': day,
      'data-status': attempt?.status,
      'aria-current': day === today ? 'date' : undefined,
      'aria-disabled': isOpen(day) ? undefined : true,
      'aria-label': `${longDay(day)}: ${[state, ...remarks].join(', ')}`,
    },
    element('b', {}, `${dateOf(day)}`),
    attempt ? element('i') : '',
  );
  setVariables(button, { stars: attempt?.stars ?? 0 });
  const cell = element('td', {}, button);
  // The days of a streak are drawn as a chain.
  cell.classList.toggle('from-before', isInStreak(attempt) && isInStreak(attempts.get(addDays(day, -1))));
  cell.classList.toggle('to-next', isInStreak(attempt) && isInStreak(attempts.get(addDays(day, 1))));
  return cell;
}

export function monthTable(view: MonthView): HTMLElement {
  const days = daysOf(view.month);
  const first = `${view.month}-01`;
  const monday = addDays(first, -weekdayOf(first));
  const headings = WEEK.map((weekday) => {
    const heading = element('th', { scope: 'col' }, dayText(addDays(monday, weekday), { weekday: 'short' }));
    setVariables(heading, { weekday });
    return heading;
  });
  const weeks = Array.from({ length: Math.ceil((weekdayOf(first) + days.length) / 7) }, (_, week) => {
    const row = WEEK.map((weekday) => addDays(monday, week * 7 + weekday));
    return element('tr', {}, ...row.map((day) => (days.includes(day) ? dayCell(day, view) : element('td'))));
  });
  return element(
    'table',
    { role: 'grid', 'aria-labelledby': 'calendar-month' },
    element('thead', {}, element('tr', {}, ...headings)),
    element('tbody', {}, ...weeks),
  );
}
