import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { downloadFile, LIMITS, LOOSE, nameText, unlessStalled } from '#game';
import { words } from '#game/publishing-words';
import { slugOf } from '../../files/file-name.ts';
import { library } from '../../model/library.ts';
import type { OwnGame } from '../../publish/game-files.ts';
import type { PlayablePack } from '../../publish/playable-pack.ts';
import { Button } from '../controls/button.tsx';

type PackJson = NonNullable<PlayablePack['json']>;

/** A title that is the pack's name keeps that name's other languages. In version 1, a theme and a tip mean nothing. */
function ownGame({ version, name = '', theme, tip, levels }: PackJson, title: string): OwnGame {
  const { id } = library.pack;
  return {
    title,
    description: words().gameDescription({ count: levels.length }),
    // Every designer's loose drafts have the same id.
    id: `game-${id === LOOSE ? title : id}`,
    pack: {
      name: title === nameText(name) ? name : title,
      ...(version > 1 && { theme, tip }),
      levels: levels.map((level) => JSON.stringify(level)),
    },
  };
}

export function GameDownload({ json }: { json: PackJson }): JSX.Element {
  const [typed, setTyped] = useState(nameText(json.name));
  const [progress, setProgress] = useState<number>();
  const [outcome, setOutcome] = useState<{ name: string } | 'failed'>();
  const work = useRef<AbortController>(undefined);
  const title = typed.trim();
  const text = words();
  useEffect(() => () => work.current?.abort(), []);

  async function download(): Promise<void> {
    const controller = new AbortController();
    const { signal } = controller;
    work.current = controller;
    setOutcome(undefined);
    setProgress(0);
    try {
      const { gameZip } = await unlessStalled(import('../../publish/game-zip.ts'));
      const zip = await gameZip(ownGame(json, title), signal, (share) => signal.aborted || setProgress(share));
      const name = `${slugOf(title) || 'game'}.zip`;
      downloadFile(name, zip, 'application/zip');
      setOutcome({ name });
    } catch {
      if (!signal.aborted) setOutcome('failed');
    }
    // After one failure, the other files need not come.
    controller.abort();
    setProgress(undefined);
  }

  return (
    <>
      <p class="note">{text.gameHint({ count: json.levels.length })}</p>
      <label class="game-title">
        {text.gameTitle}
        <span class="field">
          <input
            type="text"
            dir="auto"
            required
            maxLength={LIMITS.maxNameLength}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </span>
      </label>
      {progress === undefined ? (
        <Button label={text.downloadGame} icon="download" look="primary" disabled={title === ''} onClick={download} />
      ) : (
        <Button label={text.cancel} icon="close" once onClick={() => work.current?.abort()} />
      )}
      {progress !== undefined && <progress class="gathering" value={progress} aria-label={text.gathering} />}
      <p class={outcome === 'failed' ? 'caution' : outcome ? 'game-done' : 'unseen'} role="status">
        {outcome && (outcome === 'failed' ? text.gameFailed : text.gameDownloaded({ name: outcome.name }))}
      </p>
      <dl class="hosting">
        {text.hosting.map(([where, how]) => (
          <div key={where}>
            <dt>{where}</dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
