import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { levelLink } from '#game';
import { words } from '#game/publishing-words';
import { packedLink } from '#game/sharing';
import { playedText } from '../../commands/levels.ts';
import { core } from '../../core.ts';
import { slugOf } from '../../files/file-name.ts';
import { library } from '../../model/library.ts';
import { editionOf } from '../../publish/pack-source.ts';
import { errorTexts, isolated, packTitle, t, titleOf } from '../../strings/index.ts';
import { Segments } from '../controls/choice.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { GameDownload } from './game-download.tsx';
import { LinkBox } from './link-box.tsx';

const TABS = ['level', 'pack', 'game'] as const;

function ShareLevel(): JSX.Element {
  const { playable, problems } = library.inspection;
  const fragment = playable && levelLink(core(), playedText()).fragment;
  if (!fragment) return <p class="caution">{`${t().cannotShare} ${errorTexts(problems)[0] ?? ''}`}</p>;
  return (
    <>
      <p class="note">{t().shareHint}</p>
      <LinkBox fragment={fragment} title={titleOf(library.draft)} />
    </>
  );
}

function PackLink({ file, count }: { file: string; count: number }): JSX.Element {
  const fragment = useMemo(() => packedLink(core(), 'pack', file), [file]);
  const title = packTitle(library.pack);
  if (!fragment) return <p class="caution">{words().packTooLarge}</p>;
  // Not the name of the designer's own file, which has the notes.
  const name = `${slugOf(title) || 'pack'}-to-play.json`;
  return (
    <>
      <p class="note">{words().packHint({ name: isolated(title), count })}</p>
      <LinkBox fragment={fragment} title={title} file={{ name, contents: file }} />
      <p class="note">{words().playtestHint}</p>
    </>
  );
}

/** The open pack, or the loose drafts. */
function SharePack({ as }: { as: 'pack' | 'game' }): JSX.Element {
  const { header, order } = library.pack;
  const contents = JSON.stringify([header, order.map((id) => [library.draftOf(id).text, library.levelIdOf(id)])]);
  const { playable, leftOut, problems } = useMemo(() => editionOf(library), [contents]);
  if (!playable) return <p class="caution">{errorTexts(problems)[0] ?? words().nothingPlays}</p>;
  const { file, pack } = playable;
  return (
    <>
      {leftOut.length > 0 && (
        <p class="caution">{words().leftOut({ count: leftOut.length, numbers: leftOut.join(', ') })}</p>
      )}
      {as === 'pack' ? <PackLink file={file} count={pack.levels.length} /> : <GameDownload pack={pack} />}
    </>
  );
}

export function ShareDialog(): JSX.Element {
  // A level's errors keep only that level from being shared.
  const [tab, setTab] = useState<(typeof TABS)[number]>(
    library.inspection.playable || library.ids.length < 2 ? 'level' : 'pack',
  );
  return (
    <Dialog title={tab === 'level' ? t().shareTitle : words().shareTitles[tab]}>
      <Segments class="segments share-tabs" label={words().shareWhat} values={TABS} chosen={tab} onChoose={setTab}>
        {(each) => words().shareTabs[each]}
      </Segments>
      {tab === 'level' ? <ShareLevel /> : <SharePack as={tab} />}
    </Dialog>
  );
}
