import type { JSX } from 'preact';
import { LOOSE } from '#game';
import { deletePack, newPack } from '../../commands/packs.ts';
import { inspectHeader } from '../../model/header.ts';
import { library } from '../../model/library.ts';
import { t } from '../../strings/index.ts';
import { Button, closeDialog, Dialog } from '../controls/index.ts';
import { Sheet } from '../form/fields.tsx';
import { Face, WordsField } from '../form/words-field.tsx';
import { EarlierSetups } from './earlier-setups.tsx';

function remove(): void {
  closeDialog();
  deletePack();
}

function LooseSetup(): JSX.Element {
  return (
    <Dialog title={t().looseDrafts}>
      <p class="note">{t().looseHint}</p>
      <EarlierSetups />
      <div class="dialog-actions">
        <Button label={t().makePack} icon="folder" look="primary" onClick={() => newPack(library.pack.order)} />
        <Button label={t().deleteAll} icon="trash-all" once disabled={library.isEmpty} onClick={remove} />
      </div>
    </Dialog>
  );
}

function PackSetup(): JSX.Element {
  return (
    <Dialog title={t().packSetup} focus="input">
      <Sheet.Provider value={{ ...inspectHeader(library.pack.header), edit: library.editHeader.bind(library) }}>
        <WordsField of="name" title={t().packName} placeholder={t().untitledPack} />
        <Face of="pack" />
      </Sheet.Provider>
      <EarlierSetups />
      <div class="dialog-actions">
        <Button label={t().deletePack} icon="trash-all" once onClick={remove} />
        <Button label={t().done} icon="check" look="primary" onClick={closeDialog} />
      </div>
    </Dialog>
  );
}

export const PackSetupDialog = (): JSX.Element =>
  library.pack.id === LOOSE ? <LooseSetup /> : <PackSetup key={library.pack.id} />;
