import type { JSX } from 'preact';
import { words } from '#game/publishing-words';
import { library } from '../../model/library.ts';
import { testersOf } from '../../playtests/results.ts';

/** How far each person got in the open pack, by what they sent. */
export function Testers({
  describe,
  onPick,
}: {
  describe(position: number): string;
  onPick(position: number): void;
}): JSX.Element | null {
  const testers = testersOf(library);
  const text = words();
  if (testers.length === 0) return null;
  return (
    <>
      <h3>{text.howFar}</h3>
      <ul class="testers">
        {testers.map(({ name, position, tries, hasWon }, index) => (
          <li key={index}>
            <button type="button" class={hasWon ? 'attempt won' : 'attempt lost'} onClick={() => onPick(position)}>
              <b>
                <bdi>{name ?? text.anonymous}</bdi>
              </b>{' '}
              <small>
                {hasWon && position === library.ids.length
                  ? text.reachedEnd
                  : text[hasWon ? 'stoppedAfter' : 'stoppedAt']({ level: describe(position), tries })}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
