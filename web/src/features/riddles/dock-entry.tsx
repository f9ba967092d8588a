import '../../kit/shared-icons.css';
import type { ComponentChildren } from 'preact';
import { texts } from '#texts/riddles.ts';
import { Button } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';
import type { DockProps } from '../../kit/shell.ts';
import { BOOK_ROUTE } from './routes.ts';

export function DockEntry({ packId }: DockProps): ComponentChildren {
  return (
    !packId && (
      <Button id="open-riddles" look="plain" icon="riddle" label={texts().title} run={() => goTo(BOOK_ROUTE)} />
    )
  );
}
