import type { FunctionComponent } from 'preact';
import { Button } from './button.tsx';
import { goTo } from './history.ts';
import type { DockProps } from './shell.ts';

/** A mode's button on the campaign's map. `picture` is an imported SVG, which is drawn in the dock's colour. */
export function dockButton(
  id: string,
  picture: string,
  label: () => string,
  route: string,
): FunctionComponent<DockProps> {
  const style = { '--icon': `url("${picture}")` };
  return ({ packId }) =>
    !packId && <Button id={id} look="plain" icon="own" style={style} label={label()} run={() => goTo(route)} />;
}
