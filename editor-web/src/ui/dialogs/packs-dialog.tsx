import type { JSX } from 'preact';
import { newPack, sendToPack } from '../../commands/packs.ts';
import { inspect } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import type { Pack } from '../../model/shelf.ts';
import { packTitle, t } from '../../strings/index.ts';
import { opening } from '../../view.ts';
import { Button, closeDialog, Dialog } from '../controls/index.ts';
import { Thumbnail } from '../pack/thumbnail.tsx';

const PICTURES = 3;

function PackList({ packs, onChoose }: { packs: Pack[]; onChoose(pack: Pack): void }): JSX.Element {
  function choose(pack: Pack): void {
    closeDialog();
    onChoose(pack);
  }
  return (
    <ul class="pack-list">
      {packs.map((pack) => (
        <li key={pack.id}>
          <button type="button" aria-current={pack.id === library.pack.id || undefined} onClick={() => choose(pack)}>
            <span class="level-text">
              <span class="pack-name" dir="auto">
                {packTitle(pack)}
              </span>{' '}
              <small>{t().levelCount({ count: pack.order.length })}</small>
            </span>
            {pack.order.slice(0, PICTURES).map((id) => (
              <Thumbnail key={id} grid={inspect(library.draftOf(id)).grid} size={44} />
            ))}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function PacksDialog(): JSX.Element {
  return (
    <Dialog title={t().packs}>
      <PackList packs={library.packs} onChoose={({ id }) => library.open(id)} />
      <div class="dialog-actions">
        <Button label={t().backUp} icon="download" onClick={opening('backup')} />
        <Button label={t().newPack} icon="plus" look="primary" onClick={() => newPack()} />
      </div>
    </Dialog>
  );
}

export function MoveToPackDialog(): JSX.Element {
  const others = library.packs.filter(({ id }) => id !== library.pack.id);
  return (
    <Dialog title={t().moveToPack}>
      {others.length > 0 && <PackList packs={others} onChoose={sendToPack} />}
      <Button label={t().newPack} icon="plus" onClick={() => newPack([library.openId])} />
    </Dialog>
  );
}
