import type { ComponentChildren } from 'preact';
import { Button } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';
import type { DockProps } from '../../kit/shell.ts';
import { strings } from '../campaign/strings.ts';
import { invitation } from './invitation.ts';
import { CALENDAR_ROUTE } from './routes.ts';

export function DockEntry({ packId }: DockProps): ComponentChildren {
  if (packId) return null;
  const { streak, route } = invitation();
  return (
    <Button
      id="open-daily"
      look="plain"
      icon="calendar"
      label={strings().daily}
      data-due={route && ''}
      data-streak={streak || undefined}
      aria-label={streak > 0 ? strings().dailyStreak({ days: streak }) : undefined}
      run={() => goTo(CALENDAR_ROUTE)}
    />
  );
}
