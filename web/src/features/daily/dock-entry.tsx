import './dock-entry.css';
import type { ComponentChildren } from 'preact';
import { texts } from '#texts/menu.ts';
import { Button } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';
import type { DockProps } from '../../kit/shell.ts';
import { dateOf } from './days.ts';
import { attemptOn, isFinished } from './records.ts';
import { CALENDAR_ROUTE, dayRoute } from './routes.ts';
import { streaks } from './streak.ts';
import { useToday } from './use-today.ts';

export function DockEntry({ packId }: DockProps): ComponentChildren {
  const today = useToday();
  if (packId) return null;
  const days = streaks().current;
  const isDue = !isFinished(attemptOn(today));
  const playToday = () => goTo(dayRoute.write({ day: today }));
  return (
    <>
      {isDue && (
        <Button id="open-today" look="plain" label={texts().todaysLevel} run={playToday}>
          <b aria-hidden="true">{dateOf(today)}</b>
        </Button>
      )}
      <Button
        id="open-daily"
        look="plain"
        icon="calendar"
        label={texts().daily}
        data-due={isDue ? '' : undefined}
        data-streak={days || undefined}
        aria-label={days > 0 ? texts().dailyStreak({ days }) : undefined}
        run={() => goTo(CALENDAR_ROUTE)}
      />
    </>
  );
}
