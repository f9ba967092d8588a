import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIMITS, nameText } from '#game';
import { words } from '#game/publishing-words';
import type { PlayablePack } from '#game/sharing';
import { slugOf } from '../../files/file-name.ts';
import { gameZip, isBuildReplaced } from '../../publish/game-zip.ts';
import { Button } from '../controls/button.tsx';
import { HandOver } from '../controls/hand-over.tsx';

type Stage =
  | { is: 'idle' | 'failed' | 'replaced' }
  | { is: 'gathering'; share: number; work: AbortController }
  | { is: 'made'; zip: BlobPart };

export function GameDownload({ pack }: { pack: PlayablePack }): JSX.Element {
  const [typed, setTyped] = useState(nameText(pack.name));
  const [stage, setStage] = useState<Stage>({ is: 'idle' });
  const title = typed.trim();
  const text = words();
  const count = pack.levels.length;
  const going = stage.is === 'gathering' ? stage.work : undefined;
  // Whatever ends the gathering, the other files need not come.
  useEffect(() => () => going?.abort(), [going]);

  async function download(): Promise<void> {
    const work = new AbortController();
    const show = (next: Stage): unknown => work.signal.aborted || setStage(next);
    const onProgress = (share: number) =>
      setStage((now) => ('work' in now && now.work === work ? { ...now, share } : now));
    // A title that is the pack's name keeps that name's other languages.
    const name = title === nameText(pack.name) ? pack.name : title;
    const game = { title, description: text.gameDescription({ count }), pack: { ...pack, name } };
    show({ is: 'gathering', share: 0, work });
    const zip = await gameZip(game, work.signal, onProgress).catch(() => undefined);
    show(zip ? { is: 'made', zip } : { is: (await isBuildReplaced()) ? 'replaced' : 'failed' });
  }

  return (
    <>
      <p class="note">{text.gameHint({ count })}</p>
      <label class="game-title">
        {text.gameTitle}
        <span class="field">
          <input
            type="text"
            dir="auto"
            required
            maxLength={LIMITS.maxNameLength}
            value={typed}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              setStage({ is: 'idle' });
            }}
          />
        </span>
      </label>
      {stage.is === 'made' ? (
        <HandOver
          startsAtOnce
          parcel={{ file: { name: `${slugOf(title) || 'game'}.zip`, contents: stage.zip, type: 'application/zip' } }}
        />
      ) : stage.is === 'gathering' ? (
        <Button label={text.cancel} icon="close" once onClick={() => setStage({ is: 'idle' })} />
      ) : stage.is === 'replaced' ? (
        <Button label={text.reload} look="primary" onClick={() => location.reload()} />
      ) : (
        <Button label={text.downloadGame} icon="download" look="primary" disabled={title === ''} onClick={download} />
      )}
      {stage.is === 'gathering' && <progress class="gathering" value={stage.share} aria-label={text.gathering} />}
      {(stage.is === 'failed' || stage.is === 'replaced') && (
        <p class="caution" role="alert">
          {text.noZip[stage.is]}
        </p>
      )}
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
