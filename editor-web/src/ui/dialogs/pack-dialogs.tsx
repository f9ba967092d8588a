/** The dialogs that list, set up and back up the designer's packs. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { backupName, LOOSE, makeBackup } from '#game';
import { deletePack, newPack, sendToPack } from '../../commands/levels.ts';
import { inspect } from '../../model/draft.ts';
import { inspectHeader } from '../../model/header.ts';
import { library } from '../../model/library.ts';
import type { Pack } from '../../model/shelf.ts';
import { packTitle, t } from '../../strings/index.ts';
import { opening } from '../../view.ts';
import { Button, closeDialog, closing, Dialog, HandOver, Row } from '../controls/index.ts';
import { Sheet } from '../form/fields.tsx';
import { Face, WordsField } from '../form/words.tsx';
import { Thumbnail } from '../pack/pictures.tsx';
import { EarlierSetups } from './earlier-setups.tsx';

const PICTURES = 3;

const PackList = ({ packs, onChoose }: { packs: Pack[]; onChoose(pack: Pack): void }): JSX.Element => (
  <ul class="pack-list">
    {packs.map((pack) => (
      <Row
        key={pack.id}
        aria-current={pack.id === library.pack.id || undefined}
        onClick={closing(() => onChoose(pack))}
      >
        <span class="level-text">
          <bdi class="pack-name">{packTitle(pack)}</bdi> <small>{t().levelCount({ count: pack.order.length })}</small>
        </span>
        {pack.order.slice(0, PICTURES).map((id) => (
          <Thumbnail key={id} grid={inspect(library.draftOf(id)).grid} size={44} />
        ))}
      </Row>
    ))}
  </ul>
);

export const PacksDialog = (): JSX.Element => (
  <Dialog title={t().packs}>
    <PackList packs={library.packs} onChoose={({ id }) => library.open(id)} />
    <div class="dialog-actions">
      <Button label={t().backUp} icon="download" onClick={opening('backup')} />
      <Button label={t().newPack} icon="plus" look="primary" onClick={() => newPack()} />
    </div>
  </Dialog>
);

export function MoveToPackDialog(): JSX.Element {
  const others = library.packs.filter(({ id }) => id !== library.pack.id);
  return (
    <Dialog title={t().moveToPack}>
      {others.length > 0 && <PackList packs={others} onChoose={sendToPack} />}
      <Button label={t().newPack} icon="plus" onClick={() => newPack([library.openId])} />
    </Dialog>
  );
}

export const PackSetupDialog = (): JSX.Element =>
  library.pack.id === LOOSE ? (
    <Dialog key={LOOSE} title={t().looseDrafts}>
      <p class="note">{t().looseHint}</p>
      <EarlierSetups />
      <div class="dialog-actions">
        <Button label={t().makePack} icon="folder" look="primary" onClick={() => newPack(library.pack.order)} />
        <Button label={t().deleteAll} icon="trash-all" once disabled={library.isEmpty} onClick={closing(deletePack)} />
      </div>
    </Dialog>
  ) : (
    <Dialog key={library.pack.id} title={t().packSetup} focus="input">
      <Sheet.Provider value={{ ...inspectHeader(library.pack.header), edit: library.editHeader.bind(library) }}>
        <WordsField of="name" title={t().packName} placeholder={t().untitledPack} />
        <Face of="pack" />
      </Sheet.Provider>
      <EarlierSetups />
      <div class="dialog-actions">
        <Button label={t().deletePack} icon="trash-all" once onClick={closing(deletePack)} />
        <Button label={t().done} icon="check" look="primary" onClick={closeDialog} />
      </div>
    </Dialog>
  );

export function BackupDialog(): JSX.Element {
  const [contents, setContents] = useState<string>();
  useEffect(() => void makeBackup().then(setContents), []);
  return (
    <Dialog title={t().backUp}>
      <p class="note">{t().backupHolds}</p>
      {contents && <HandOver parcel={{ file: { name: backupName(), contents } }} startsAtOnce />}
    </Dialog>
  );
}
