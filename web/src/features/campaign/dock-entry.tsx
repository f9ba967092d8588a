import type { ComponentChildren } from 'preact';
import { Button } from '../../kit/button.tsx';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import type { DockProps } from '../../kit/shell.ts';
import { strings } from './strings.ts';

export function DockEntry({ packId }: DockProps): ComponentChildren {
  return (
    packId && (
      <Button id="open-campaign" look="plain" icon="map" label={strings().campaign} run={() => goTo(MENU_ROUTE)} />
    )
  );
}
