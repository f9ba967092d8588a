import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { unlessStalled } from '#game';
import { words } from '#game/publishing-words';
import { packTitle } from '../../commands/packs.ts';
import { core } from '../../core.ts';
import { library } from '../../model/library.ts';
import { type PlayablePack, playablePack } from '../../publish/playable-pack.ts';
import { isolated } from '../../strings/index.ts';
import { errorTexts } from '../../strings/problems.ts';
import { GameDownload } from './game-download.tsx';
import { LinkBox } from './link-box.tsx';

/** Chat programs split or cut a longer message. */
const LONG_LINK = 4000;

function PackLink({ json }: { json: NonNullable<PlayablePack['json']> }): JSX.Element | null {
  const [packer, setPacker] = useState<typeof import('#game/packed') | 'failed'>();
  useEffect(() => void unlessStalled(import('#game/packed')).then(setPacker, () => setPacker('failed')), []);
  const text = JSON.stringify(json);
  const fragment = useMemo(() => typeof packer === 'object' && packer.packedLink(core(), 'pack', text), [packer, text]);
  const title = packTitle(library.pack);
  if (!packer) return null;
  if (!fragment) return <p class="caution">{packer === 'failed' ? words().notDownloaded : words().packTooLarge}</p>;
  return (
    <>
      <p class="note">{words().packHint({ name: isolated(title), count: json.levels.length })}</p>
      <LinkBox fragment={fragment} title={title} tooLongForQr={words().packTooLongForQr} />
      {fragment.length > LONG_LINK && <p class="caution">{words().longLink({ length: fragment.length })}</p>}
      <p class="note">{words().playtestHint}</p>
    </>
  );
}

/** The open pack, or the loose drafts, as a link or as a game. */
export function SharePack({ as }: { as: 'pack' | 'game' }): JSX.Element {
  const { header, order } = library.pack;
  const drafts = order.map((id) => library.draftOf(id));
  const texts = JSON.stringify(drafts);
  const { json, leftOut, problems } = useMemo(() => playablePack(header, drafts), [header, texts]);
  if (!json) return <p class="caution">{errorTexts(problems)[0] ?? words().nothingPlays}</p>;
  return (
    <>
      {leftOut.length > 0 && (
        <p class="caution">{words().leftOut({ count: leftOut.length, numbers: leftOut.join(', ') })}</p>
      )}
      {as === 'pack' ? <PackLink json={json} /> : <GameDownload json={json} />}
    </>
  );
}
