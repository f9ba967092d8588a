import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { texts } from '#texts/menu.ts';
import { Button } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';
import type { DockProps } from '../../kit/shell.ts';
import { endlessRoute } from './routes.ts';

/** After the map's own pictures. */
const PREPARE_MILLISECONDS = 2500;

/** A failure is told if the level is asked for. */
const prepare = () => import('./supply.ts').then(({ prepareAhead }) => prepareAhead()).catch(() => undefined);

export function DockEntry({ packId }: DockProps): ComponentChildren {
  useEffect(() => {
    const timer = packId ? undefined : setTimeout(prepare, PREPARE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [packId]);
  const run = () => goTo(endlessRoute.write({}));
  return !packId && <Button id="open-endless" look="plain" icon="endless" label={texts().endless} run={run} />;
}
