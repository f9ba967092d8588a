import type { ComponentChildren } from 'preact';
import { Button } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';
import type { DockProps } from '../../kit/shell.ts';
import { strings } from '../campaign/strings.ts';
import { endlessRoute } from './routes.ts';

export function DockEntry({ packId }: DockProps): ComponentChildren {
  return (
    !packId && (
      <Button
        id="open-endless"
        look="plain"
        icon="endless"
        label={strings().endless}
        run={() => goTo(endlessRoute.write({}))}
      />
    )
  );
}
