import './wonder.css';
import type { JSX } from 'preact';
import { texts } from '#texts/world.ts';
import type { Scenery } from '../../kit/scenery.ts';
import type { Wonder } from './wonders.ts';

const sheets = import.meta.glob<string>('../../../assets/scenery/wonders-*.svg', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

export const wonderName = ({ id }: Wonder): string => texts().names[id];

interface Props {
  scenery: Scenery;
  wonder: Wonder;
  /** Its place in the episode, from 0. */
  row: number;
  state: 'asleep' | 'waking' | 'awake';
  isMoving: boolean;
}

/** Each layer is a box of its own, so that the compositor moves it and nothing is painted again. */
export function WonderPicture({ scenery, wonder, row, state, isMoving }: Props): JSX.Element {
  const sheet = `url("${sheets[`../../../assets/scenery/wonders-${scenery}.svg`]}")`;
  return (
    <span
      class="wonder"
      data-state={state}
      data-moving={isMoving || undefined}
      style={{ '--sheet': sheet, '--row': row }}
    >
      {state !== 'awake' && <i class="sleeper" />}
      {state !== 'asleep' && (
        <span class="layers">
          {wonder.layers.map(([cue, x = 0, y = 0], index) => (
            <i key={index} data-cue={cue} style={{ '--column': index + 1, '--pivot-x': x, '--pivot-y': y }} />
          ))}
        </span>
      )}
      {state === 'waking' && Array.from({ length: 8 }, (_, spark) => <b key={spark} style={{ '--turn': spark / 8 }} />)}
    </span>
  );
}
