import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { levelLink } from '#game';
import { words } from '#game/publishing-words';
import { playedText } from '../../commands/levels.ts';
import { core } from '../../core.ts';
import { inspect } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import { t, titleOf } from '../../strings/index.ts';
import { Segments } from '../controls/choice.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { LinkBox } from '../share/link-box.tsx';
import { SharePack } from '../share/share-pack.tsx';

const TABS = ['level', 'pack', 'game'] as const;

function ShareLevel(): JSX.Element {
  const text = playedText();
  const fragment = useMemo(() => levelLink(core(), text).fragment, [text]);
  if (!inspect(library.draft).playable || fragment === null) return <p>{t().cannotShare}</p>;
  return (
    <>
      <p class="note">{t().shareHint}</p>
      <LinkBox fragment={fragment} title={titleOf(library.draft)} tooLongForQr={t().tooLongForQr} />
    </>
  );
}

export function ShareDialog(): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>('level');
  return (
    <Dialog title={tab === 'level' ? t().shareTitle : words().shareTitles[tab]}>
      <Segments class="segments share-tabs" label={words().shareWhat} values={TABS} chosen={tab} onChoose={setTab}>
        {(each) => words().shareTabs[each]}
      </Segments>
      {tab === 'level' ? <ShareLevel /> : <SharePack as={tab} />}
    </Dialog>
  );
}
