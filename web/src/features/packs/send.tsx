/** The dialog in which a playtester sees what would go to the designer, and sends it as one link or file. */
import './send.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { texts } from '#texts/attempts.ts';
import type { Engine } from '../../engine/engine.ts';
import { loadCore } from '../../engine/load-core.ts';
import { packedLink } from '../../engine/packed.ts';
import { readAttempts } from '../../engine/sharing.ts';
import { LIMITS } from '../../engine/tables.ts';
import { nameText } from '../../i18n/language.ts';
import { closeOverlays, showNotice } from '../../kit/dialogs.tsx';
import { HandOver, type Parcel } from '../../kit/hand-over.tsx';
import { ownGame } from '../../own-game.ts';
import { attemptsFile, type Version } from './attempt-list.ts';
import { attemptsAt, type InHand } from './attempts.ts';

interface Row {
  name: string;
  tally: string;
  versions: Version[];
}

function rowOf(core: Engine, versions: Version[]): Row {
  const games = readAttempts(core, attemptsFile(core, versions)).levels.flatMap(({ attempts }) => attempts);
  const wins = games.filter(({ status }) => status === 'won').length;
  const name = nameText(versions.at(-1)?.level.name) || texts().unnamed;
  return { name, tally: texts().wonOf({ wins, count: games.length }), versions };
}

/** Undefined if it is more than the editor reads at once. */
function parcelOf(core: Engine, versions: Version[]): Parcel | undefined {
  const contents = attemptsFile(core, versions);
  const fragment = versions.length <= LIMITS.maxPackLevels && packedLink(core, 'attempts', contents);
  if (!fragment) return undefined;
  // A published game has no editor, so there the designer pastes the link into their own.
  const link = new URL(`${ownGame ? './' : 'editor/'}#${fragment}`, location.href).href;
  return { link, caption: texts().message, file: { name: 'chainfall-attempts.json', contents } };
}

function Send({ core, rows }: { core: Engine; rows: Row[] }): JSX.Element {
  const [ticked, setTicked] = useState(rows);
  const parcel = useMemo(
    () =>
      parcelOf(
        core,
        ticked.flatMap(({ versions }) => versions),
      ),
    [ticked],
  );
  const toggle = (row: Row): void => setTicked(rows.filter((each) => ticked.includes(each) !== (each === row)));
  return (
    <>
      <p class="attempts-note">{texts().lead}</p>
      <ul class="attempts">
        {rows.map((row) => (
          <li key={row}>
            <label>
              <input type="checkbox" checked={ticked.includes(row)} onChange={() => toggle(row)} />
              <b dir="auto">{row.name}</b> <span>{row.tally}</span>
            </label>
          </li>
        ))}
      </ul>
      {parcel && ticked.length > 0 ? (
        <HandOver key={parcel} parcel={parcel} />
      ) : (
        <p role="status">{parcel ? texts().noneTicked : texts().tooMany}</p>
      )}
    </>
  );
}

/** Rejects if the core cannot be downloaded. */
export async function offerAttempts(inHand: InHand): Promise<void> {
  const levels = await attemptsAt(inHand);
  if (levels.length === 0) return showNotice(texts().title, <p>{texts().noneYet}</p>);
  const core = await loadCore();
  closeOverlays();
  showNotice(texts().title, <Send core={core} rows={levels.map((versions) => rowOf(core, versions))} />);
}
