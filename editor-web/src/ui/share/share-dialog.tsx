import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { levelLink } from '#game';
import { type Parcel, QrCode } from '#game/hand-over';
import { words } from '#game/publishing-words';
import { packedLink } from '#game/sharing';
import { playedText } from '../../commands/levels.ts';
import { core } from '../../core.ts';
import { slugOf } from '../../files/file-name.ts';
import { library } from '../../model/library.ts';
import { editionOf } from '../../publish/pack-source.ts';
import { errorTexts, isolated, packTitle, t, titleOf } from '../../strings/index.ts';
import { Dialog, HandOver, Icon, Segments } from '../controls/index.ts';
import { GameDownload } from './game-download.tsx';

const TABS = ['level', 'pack', 'game'] as const;
type Tab = (typeof TABS)[number];

const isLoopback = (host: string): boolean => /^(127\.[\d.]+|\[::1]|0\.0\.0\.0|(.+\.)?localhost)$/.test(host);

/** A link into the game, with every way to pass it on. `title` is for the share sheet. */
function LinkBox(props: { fragment: string; hint: string; title: string; file?: Parcel['file'] }): JSX.Element {
  const link = new URL(`../#${props.fragment}`, location.href).href;
  return (
    <>
      <p class="note">{props.hint}</p>
      <QrCode link={link} label={t().qrLabel}>
        <p class="note">{words().tooLongForQr}</p>
      </QrCode>
      <HandOver parcel={{ link, caption: props.title, file: props.file }} />
      <a class="button" href={link} target="_blank" rel="noreferrer">
        <Icon name="play" />
        {t().openInGame}
      </a>
      {isLoopback(location.hostname) && <p class="caution">{t().loopback}</p>}
    </>
  );
}

function ShareLevel(): JSX.Element {
  const { playable, problems } = library.inspection;
  const fragment = playable && levelLink(core(), playedText()).fragment;
  if (!fragment) return <p class="caution">{`${t().cannotShare} ${errorTexts(problems)[0] ?? ''}`}</p>;
  return <LinkBox fragment={fragment} hint={t().shareHint} title={titleOf(library.draft)} />;
}

function PackLink({ file, count }: { file: string; count: number }): JSX.Element {
  const fragment = useMemo(() => packedLink(core(), 'pack', file), [file]);
  const title = packTitle(library.pack);
  if (!fragment) return <p class="caution">{words().packTooLarge}</p>;
  // Not the name of the designer's own file, which has the notes.
  const name = `${slugOf(title) || 'pack'}-to-play.json`;
  const hint = words().packHint({ name: isolated(title), count });
  return (
    <>
      <LinkBox fragment={fragment} hint={hint} title={title} file={{ name, contents: file }} />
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
  const [tab, setTab] = useState<Tab>(library.inspection.playable || library.ids.length < 2 ? 'level' : 'pack');
  const face = (each: Tab) => ({ shows: words().shareTabs[each] });
  return (
    <Dialog title={tab === 'level' ? t().shareTitle : words().shareTitles[tab]}>
      <Segments class="share-tabs" label={words().shareWhat} values={TABS} chosen={tab} each={face} onChoose={setTab} />
      {tab === 'level' ? <ShareLevel /> : <SharePack as={tab} />}
    </Dialog>
  );
}
