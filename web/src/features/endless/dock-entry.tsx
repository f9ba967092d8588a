import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { texts } from '#texts/menu.ts';
import picture from '../../../assets/icons/endless.svg';
import { dockButton } from '../../kit/dock.tsx';
import type { DockProps } from '../../kit/shell.ts';
import { endlessRoute } from './routes.ts';

/** After the map's own pictures. */
const PREPARE_MILLISECONDS = 2500;

/** A failure is told if the level is asked for. */
const prepare = () => import('./supply.ts').then(({ prepareAhead }) => prepareAhead()).catch(() => undefined);

const EndlessButton = dockButton('open-endless', picture, () => texts().endless, endlessRoute.write({}));

export function DockEntry(props: DockProps): ComponentChildren {
  useEffect(() => {
    const timer = props.packId ? undefined : setTimeout(prepare, PREPARE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [props.packId]);
  return <EndlessButton {...props} />;
}
