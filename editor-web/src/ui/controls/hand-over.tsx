import type { JSX } from 'preact';
import { type Parcel, HandOver as Shared } from '#game/hand-over';
import { Button } from './button.tsx';

/** With the editor's buttons. */
export const HandOver = (props: { parcel: Parcel; startsAtOnce?: boolean }): JSX.Element => (
  <Shared {...props} button={Way} />
);

function Way({
  label,
  icon,
  run,
  isMain,
}: {
  label: string;
  icon?: string;
  run(): unknown;
  isMain: boolean;
}): JSX.Element {
  return <Button label={label} icon={icon} look={isMain ? 'primary' : undefined} onClick={run} />;
}
