/** Notes each deed, and tells of a new feat over the title, where it covers no cell and no control. */
import './medal.css';
import { texts } from '#texts/feats.ts';
import type { Deed } from '../../kit/deeds.ts';
import { byId } from '../../kit/dom.ts';
import { mount } from '../../kit/mount.ts';
import { atRest } from '../../kit/rest.ts';
import { featsOnRecord } from './feats.ts';
import { featText, Medal } from './medal.tsx';
import { bestMoves, type FeatName } from './records.ts';
import { award, Scribe } from './scribe.ts';

/** The move has the first moment to itself. */
const PAUSE_MILLISECONDS = 700;
const SHOWN_MILLISECONDS = 4000;

const scribe = new Scribe();
const root = mount('messages');
const untold: FeatName[] = [];

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds)).then(atRest);

function show(name?: FeatName): void {
  root.show(
    <div id="feat-news" aria-live="polite">
      {name && (
        <p>
          <Medal name={name} isEarned />
          <span>
            <b>{texts().earned({ name: featText(name).name })}</b> {featText(name).how}
          </span>
        </p>
      )}
    </div>,
  );
}

/** By a message, or by a foe. Its level has no room to spare, so the news waits for the end of the fight. */
const isPlaceTaken = (): boolean =>
  byId('toast').textContent !== '' || document.body.matches(':has(#foe):not(:has(#win[open], #lose[open]))');

/** One at a time. */
async function tellAll(): Promise<void> {
  for (; untold.length > 0; untold.shift()) {
    do await pause(PAUSE_MILLISECONDS);
    while (isPlaceTaken());
    show(untold[0]);
    await pause(SHOWN_MILLISECONDS);
    show();
  }
}

export async function note(deed: Deed): Promise<void> {
  await bestMoves.load();
  // What earlier games earned is no news in the middle of this one.
  if (deed.kind === 'move' && deed.before.movesLeft === deed.level.moves && deed.after.status === 'playing') {
    award(featsOnRecord());
  }
  const isTelling = untold.length > 0;
  untold.push(...scribe.note(deed));
  if (!isTelling) void tellAll();
}

// A screen reader speaks only the changes of a live region that was there before.
show();
