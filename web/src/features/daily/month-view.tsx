/** A month as a table of buttons. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { locale } from '../../i18n/language.ts';
import { Button } from '../../kit/button.tsx';
import { takeFocus } from '../../kit/focus.ts';
import { goTo } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import { FIRST_DAY } from './calendar.ts';
import { addDays, addMonths, type Day, dateOf, daysOf, firstWeekday, monthOf, weekdayOf } from './days.ts';
import { allAttempts, attemptOn, isUnaided } from './records.ts';
import { dayRoute } from './routes.ts';
import { isInStreak } from './streak.ts';
import { dayText, hintsText, outcomeText, strings } from './strings.ts';

const WEEK = [0, 1, 2, 3, 4, 5, 6];

const columnOf = (day: Day): number => (weekdayOf(day) - firstWeekday(locale()) + 7) % 7;

/** The same date of another month, or its last. */
function monthsOn(day: Day, count: number): Day {
  const days = daysOf(addMonths(monthOf(day), count));
  return days[Math.min(dateOf(day), days.length) - 1] ?? day;
}

function dayAfterKey(day: Day, key: string): Day | undefined {
  const column = columnOf(day);
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7, Home: -column, End: 6 - column }[key];
  const turn = { PageUp: -1, PageDown: 1 }[key];
  return step !== undefined ? addDays(day, step) : turn === undefined ? undefined : monthsOn(day, turn);
}

function DayCell({ day, today, isCursor }: { day: Day; today: Day; isCursor: boolean }): JSX.Element {
  const { starsEarned, playedLate, notPlayed, notOpen, comeBack } = strings();
  const attempt = attemptOn(day);
  // A day that was played stays open, wherever the clock has gone since.
  const isOpen = day === today || (day >= FIRST_DAY && day < today) || attempt !== undefined;
  const stars = attempt?.stars ?? 0;
  const remarks = attempt
    ? [outcomeText(attempt), stars > 0 && starsEarned(attempt), hintsText(attempt), attempt.late && playedLate]
    : [isOpen ? notPlayed : notOpen];
  // The days of a streak are drawn as a chain.
  const link = (step: number, name: string) => (isInStreak(day) && isInStreak(addDays(day, step)) ? name : '');
  return (
    <td class={`${link(-1, 'from-before')} ${link(1, 'to-next')}`}>
      <button
        type="button"
        tabIndex={isCursor ? 0 : -1}
        data-day={day}
        data-status={attempt?.status}
        data-unaided={attempt && isUnaided(attempt) ? '' : undefined}
        aria-current={day === today ? 'date' : undefined}
        aria-disabled={isOpen ? undefined : true}
        aria-label={`${dayText(day, { weekday: 'long', day: 'numeric', month: 'long' })}: ${remarks.filter(Boolean).join(', ')}`}
        style={{ '--stars': stars }}
        onClick={() => (isOpen ? goTo(dayRoute.write({ day })) : toast(day > today ? comeBack : notOpen))}
      >
        <b>{dateOf(day)}</b>
        {attempt && <i />}
      </button>
    </td>
  );
}

export function MonthView({ from, today }: { from: Day; today: Day }): JSX.Element {
  /** The cursor's month is the one that shows. The arrows above it move it, but keep the focus. */
  const [{ cursor, isFocused }, setPlace] = useState({ cursor: from, isFocused: true });
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => {
    if (isFocused) takeFocus(table.current?.querySelector<HTMLElement>('[tabindex="0"]'));
  }, [cursor]);

  const known = [today, cursor, ...allAttempts().keys()].map(monthOf);
  const isInRange = (day: Day): boolean =>
    [monthOf(FIRST_DAY), ...known].some((other) => other <= monthOf(day)) &&
    known.some((other) => other >= monthOf(day));
  const turner = (count: number, icon: string, label: string): JSX.Element => {
    const day = monthsOn(cursor, count);
    const turn = (): void => setPlace({ cursor: day, isFocused: false });
    return <Button look="round" icon={icon} label={label} disabled={!isInRange(day)} run={turn} />;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const day = dayAfterKey((event.target as HTMLElement).dataset.day ?? cursor, event.key);
    if (!day || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    if (isInRange(day)) setPlace({ cursor: day, isFocused: true });
  };

  const month = monthOf(cursor);
  const corner = addDays(`${month}-01`, -columnOf(`${month}-01`));
  const weeks = [0, 1, 2, 3, 4, 5].map((week) => WEEK.map((column) => addDays(corner, week * 7 + column)));
  const isShown = (day: Day): boolean => monthOf(day) === month;
  const cell = (day: Day): JSX.Element =>
    isShown(day) ? <DayCell key={day} day={day} today={today} isCursor={day === cursor} /> : <td key={day} />;
  const hasMark = [...allAttempts()].some(([day, attempt]) => isShown(day) && isUnaided(attempt));
  return (
    <div class="month panel">
      <div class="head">
        {turner(-1, 'back', strings().earlierMonth)}
        <h3 id="calendar-month" aria-live="polite">
          {dayText(cursor, { month: 'long', year: 'numeric' })}
        </h3>
        {turner(1, 'next', strings().laterMonth)}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a date picker is a table with this role */}
      <table ref={table} role="grid" aria-labelledby="calendar-month" onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col" style={{ '--weekday': weekdayOf(day) }}>
                {dayText(day, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{weeks.map((week) => week.some(isShown) && <tr key={week[0]}>{week.map(cell)}</tr>)}</tbody>
      </table>
      {hasMark && (
        <p class="hints-mark" data-icon="gem">
          {strings().unaided}
        </p>
      )}
    </div>
  );
}
