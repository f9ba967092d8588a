import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { LANGUAGES, language, nameText } from '#game';
import { words } from '#game/publishing-words';
import type { PlayablePack } from '#game/sharing';
import { slugOf } from '../../files/file-name.ts';
import { gameZip, isBuildReplaced } from '../../publish/game-zip.ts';
import { iconFiles } from '../../publish/icons.ts';
import { ownGameOf } from '../../publish/own-game.ts';
import { Button } from '../controls/button.tsx';
import { HandOver } from '../controls/hand-over.tsx';
import { GameForm, gameSetup } from './game-form.tsx';

type Stage =
  | { is: 'idle' | 'failed' | 'replaced' }
  | { is: 'gathering'; share: number; work: AbortController }
  | { is: 'made'; zip: BlobPart };

export function GameDownload({ pack }: { pack: PlayablePack }): JSX.Element {
  const setup = gameSetup();
  const offered = Object.keys(LANGUAGES);
  const chosen = offered.filter((tag) => setup.languages?.includes(tag));
  const languages = chosen.length > 0 ? chosen : offered;
  const typed = setup.title ?? nameText(pack.name);
  const title = typed.trim();
  const [stage, setStage] = useState<Stage>({ is: 'idle' });
  useLayoutEffect(() => setStage({ is: 'idle' }), [JSON.stringify(setup)]);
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
    const own = ownGameOf(pack, { ...setup, languages, name });
    const isSpoken = languages.includes(language());
    const description = nameText(own.opening) || (isSpoken ? text.gameDescription({ count }) : title);
    const game = { title, description, language: isSpoken ? language() : (languages[0] ?? ''), pack: own };
    const make = async () =>
      gameZip({ ...game, icons: setup.icon ? await iconFiles(setup.icon) : undefined }, work.signal, onProgress);
    show({ is: 'gathering', share: 0, work });
    const zip = await make().catch(() => undefined);
    show(zip ? { is: 'made', zip } : { is: (await isBuildReplaced()) ? 'replaced' : 'failed' });
  }

  return (
    <>
      <p class="note">{text.gameHint({ count })}</p>
      <GameForm {...setup} title={typed} languages={languages} />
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
