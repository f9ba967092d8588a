import type { ComponentChildren } from 'preact';
import { Button } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';
import type { DockProps } from '../../kit/shell.ts';
import { twenty48Route } from './routes.ts';

export function DockEntry({ packId }: DockProps): ComponentChildren {
  return (
    !packId && <Button id="open-2048" look="plain" icon="grid" label="2048" run={() => goTo(twenty48Route.write({}))} />
  );
}
