import '../../kit/menu.css';
import './calendar.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Engine } from '../../engine/engine.ts';
import { Button } from '../../kit/button.tsx';
import { Figures } from '../../kit/figures.tsx';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { setTitle } from '../../kit/messages.ts';
import { setScenery } from '../../kit/scenery.ts';
import { type DailyLevel, themeOf } from './calendar.ts';
import { type Day, weekdayOf } from './days.ts';
import { MonthView } from './month-view.tsx';
import { allAttempts, attemptOn, isFinished } from './records.ts';
import { shareAction } from './result-view.tsx';
import { dayRoute } from './routes.ts';
import { streaks } from './streak.ts';
import { outcomeText, strings } from './strings.ts';
import { useToday } from './use-today.ts';

interface CalendarProps {
  engine: Engine;
  from?: Day;
  /** Today's level, for the shared text. */
  daily?: DailyLevel;
}

/** The month's results, the streak, and the way to today's level. It opens at the day that the player came `from`. */
export function CalendarPage({ engine, from, daily }: CalendarProps): JSX.Element {
  const text = strings();
  const today = useToday();
  const results = [...allAttempts().values()].filter(isFinished);
  const count = results.reduce((sum, { stars }) => sum + stars, 0);
  const wins = results.filter(({ status }) => status === 'won').length;
  const { current, best } = streaks();
  const attempt = attemptOn(today);
  const play = { id: 'daily-play', label: attempt ? text.goOn : text.playToday, icon: 'play' };
  const [note, main] = isFinished(attempt)
    ? [text.doneToday({ outcome: outcomeText(attempt) }), shareAction(engine, today, attempt, daily)]
    : [text.weekdays[weekdayOf(today)], { ...play, run: () => goTo(dayRoute.write({ day: today })) }];
  useLayoutEffect(() => {
    setScenery(themeOf(today));
    setTitle(
      text.title,
      <span role="img" aria-label={text.stars({ count })}>
        {count}
      </span>,
    );
  });
  return (
    <section class="calendar" aria-labelledby="calendar-title">
      <h2 id="calendar-title">{text.title}</h2>
      <Figures
        class="scores daily-figures"
        figures={[
          [text.streak, current, 'flame'],
          [text.bestStreak, best],
          [text.wins, `${wins}/${results.length}`],
        ]}
      />
      <MonthView key={today} from={from ?? today} today={today} />
      <div class="foot">
        <p>{note}</p>
        <div class="buttons">
          <Button id="daily-map" label={text.map} icon="map" run={() => goTo(MENU_ROUTE)} />
          <Button look="button primary" {...main} />
        </div>
      </div>
    </section>
  );
}
