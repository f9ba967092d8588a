import type { ComponentChildren } from 'preact';
import { texts } from '#texts/menu.ts';
import { Button } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';
import type { DockProps } from '../../kit/shell.ts';
import { JOURNAL_ROUTE } from './routes.ts';

export const DockEntry = ({ packId }: DockProps): ComponentChildren =>
  !packId && (
    <Button id="open-journal" look="plain" icon="book" label={texts().journal} run={() => goTo(JOURNAL_ROUTE)} />
  );
