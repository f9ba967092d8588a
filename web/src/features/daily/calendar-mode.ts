import '../campaign/map.css';
import './calendar.css';
import { language } from '../../i18n/language.ts';
import { byId, element, setAttributes, setText } from '../../kit/dom.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { setTitle, toast } from '../../kit/messages.ts';
import type { Mode } from '../../kit/mode.ts';
import { setScenery } from '../../kit/scenery.ts';
import { FIRST_DAY } from './calendar.ts';
import { addDays, addMonths, type Day, dateOf, daysOf, localDay, type Month, monthOf, weekdayOf } from './days.ts';
import { monthTable } from './month-view.ts';
import { allAttempts, type DailyAttempt, dailies, isFinished } from './records.ts';
import { actionButton, figureCards, outcomeText, shareAction } from './result-view.ts';
import { dayRoute } from './routes.ts';
import { streaks } from './streak.ts';
import { dayText, strings } from './strings.ts';

const LOOK_FOR_MIDNIGHT_MILLISECONDS = 20_000;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const KEY_TURNS: Record<string, number> = { PageUp: -1, PageDown: 1 };

/** The same date of another month, or its last. */
function monthsOn(day: Day, count: number): Day {
  const days = daysOf(addMonths(monthOf(day), count));
  return days[Math.min(dateOf(day), days.length) - 1] ?? day;
}

/** The month's results, the streak, and the way to today's level. */
export class CalendarMode implements Mode {
  private readonly page = element('section', { class: 'calendar', 'aria-labelledby': 'calendar-title' });
  private readonly heading = element('h2', { id: 'calendar-title' });
  private readonly figures = element('div', { class: 'figures' });
  private readonly monthName = element('h3', { id: 'calendar-month', 'aria-live': 'polite' });
  private readonly earlier = this.turner(-1, 'back');
  private readonly later = this.turner(1, 'next');
  private readonly days = element('div');
  private readonly foot = element('div', { class: 'foot' });
  private readonly stopListening = dailies.watch(() => this.render());
  private readonly timer = window.setInterval(() => this.onActivity(), LOOK_FOR_MIDNIGHT_MILLISECONDS);
  private today = localDay();
  private attempts = new Map<Day, DailyAttempt>();
  /** The day that has the grid's focus. Its month is the one that shows. */
  private cursor: Day;

  constructor(cursor: Day | undefined, theme: string | undefined) {
    this.cursor = cursor ?? this.today;
    setScenery(theme);
    const head = element('div', { class: 'head' }, this.earlier, this.monthName, this.later);
    this.page.append(this.heading, this.figures, element('div', { class: 'month panel' }, head, this.days), this.foot);
    this.days.addEventListener('click', ({ target }) => {
      const day = (target as Element).closest('button')?.dataset.day;
      if (day && this.isOpen(day)) goTo(dayRoute(day));
      else if (day) toast(day > this.today ? strings().comeBack : strings().notOpen);
    });
    byId('menu').append(this.page);
    this.render();
    this.cursorButton()?.focus({ preventScroll: true });
  }

  render(): void {
    const text = strings();
    const focused = this.foot.querySelector(':focus')?.id;
    this.attempts = allAttempts();
    const results = [...this.attempts.values()].filter(isFinished);
    const stars = results.reduce((sum, attempt) => sum + attempt.stars, 0);
    const { current, best } = streaks(this.attempts);
    setTitle(text.title, element('span', { role: 'img', 'aria-label': text.stars({ count: stars }) }, `${stars}`));
    setText(this.heading, text.title);
    this.figures.replaceChildren(
      figureCards(
        [text.streak, `${current}`, 'flame'],
        [text.bestStreak, `${best}`],
        [text.wins, `${results.filter(({ status }) => status === 'won').length}/${results.length}`],
      ),
    );
    this.showMonth();
    this.showToday();
    if (focused) document.getElementById(focused)?.focus();
  }

  /** Also when the page is shown again, perhaps on another day. */
  onActivity(): void {
    if (this.today === localDay()) return;
    this.today = localDay();
    this.cursor = this.today;
    this.render();
  }

  onKey(event: KeyboardEvent): boolean {
    const day = event.target instanceof HTMLElement ? event.target.dataset.day : undefined;
    if (!day || event.altKey || event.metaKey || event.ctrlKey) return false;
    const step = { ...KEY_STEPS, Home: -weekdayOf(day), End: 6 - weekdayOf(day) }[event.key];
    const turn = KEY_TURNS[event.key];
    if (step !== undefined) this.moveTo(addDays(day, step));
    else if (turn !== undefined) this.moveTo(monthsOn(day, turn));
    return (step ?? turn) !== undefined;
  }

  leave(): void {
    this.stopListening();
    clearInterval(this.timer);
    this.page.remove();
  }

  /** A day that was played stays open, wherever the clock has gone since. */
  private isOpen(day: Day): boolean {
    return day === this.today || (day >= FIRST_DAY && day < this.today) || this.attempts.has(day);
  }

  private hasMonth(month: Month): boolean {
    const known = [FIRST_DAY, this.today, this.cursor, ...this.attempts.keys()].map(monthOf);
    return known.some((other) => other <= month) && known.slice(1).some((other) => other >= month);
  }

  private turner(count: number, icon: string): HTMLElement {
    const button = element('button', { type: 'button', class: 'round', 'data-icon': icon });
    button.addEventListener('click', () => this.moveTo(monthsOn(this.cursor, count)));
    return button;
  }

  private moveTo(day: Day): void {
    if (!this.hasMonth(monthOf(day))) return;
    this.cursor = day;
    this.showMonth();
  }

  private cursorButton(): HTMLElement | null {
    return this.days.querySelector(`[data-day="${this.cursor}"]`);
  }

  private showMonth(): void {
    const { today, attempts, cursor } = this;
    const month = monthOf(cursor);
    const hadFocus = this.days.contains(document.activeElement);
    const name = dayText(cursor, { month: 'long' });
    setText(this.monthName, `${name.charAt(0).toLocaleUpperCase(language())}${name.slice(1)} ${month.slice(0, 4)}`);
    // Not `disabled`, which would drop the focus.
    const { earlierMonth, laterMonth } = strings();
    setAttributes(this.earlier, { 'aria-label': earlierMonth, 'aria-disabled': !this.hasMonth(addMonths(month, -1)) });
    setAttributes(this.later, { 'aria-label': laterMonth, 'aria-disabled': !this.hasMonth(addMonths(month, 1)) });
    this.days.replaceChildren(monthTable({ month, today, attempts, isOpen: (day) => this.isOpen(day) }));
    this.cursorButton()?.setAttribute('tabindex', '0');
    if (hadFocus) this.cursorButton()?.focus();
  }

  private showToday(): void {
    const { today } = this;
    const text = strings();
    const attempt = this.attempts.get(today);
    const label = attempt ? text.goOn : text.playToday;
    const main = isFinished(attempt)
      ? shareAction(today, attempt)
      : { id: 'daily-play', label, icon: 'play', run: () => goTo(dayRoute(today)) };
    const map = { id: 'daily-map', label: text.map, icon: 'map', run: () => goTo(MENU_ROUTE) };
    this.foot.replaceChildren(
      element(
        'p',
        {},
        isFinished(attempt)
          ? text.doneToday({ outcome: outcomeText(attempt) })
          : (text.weekdays[weekdayOf(today)] ?? ''),
      ),
      element('div', { class: 'buttons' }, actionButton(map), actionButton(main, 'primary')),
    );
  }
}
