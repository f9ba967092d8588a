import type { JSX } from 'preact';
import { deleteLevel, duplicateLevel, moveLevel, newLevel } from '../../commands/levels.ts';
import { exportPacks } from '../../files/export.ts';
import { inspectHeader } from '../../model/header.ts';
import { library } from '../../model/library.ts';
import { errorTexts, packTitle, t } from '../../strings/index.ts';
import { opening } from '../../view.ts';
import { Button, Icon, IconButton, NumberField } from '../controls/index.ts';
import { LevelList } from './level-list.tsx';

function OpenLevelActions(): JSX.Element {
  const { openIndex, ids, isEmpty } = library;
  const [position, range] = [openIndex + 1, { min: 1, max: ids.length }];
  const moveTo = (next: number): void => moveLevel(next - 1);
  const moving = (by: number) => ({ disabled: !ids[openIndex + by], onClick: () => moveTo(position + by) });
  return (
    <div class="pack-row level-actions">
      <IconButton label={t().duplicate} icon="copy" shortcut="Ctrl+D" onClick={duplicateLevel} />
      <IconButton label={t().moveUp} icon="arrow" {...moving(-1)} />
      <NumberField label={t().position} value={position} range={range} bare onChange={moveTo} />
      <IconButton label={t().moveDown} icon="arrow" turn="down" {...moving(1)} />
      <IconButton label={t().moveToPack} icon="folder-move" disabled={isEmpty} onClick={opening('moveToPack')} />
      <IconButton label={t().delete} icon="trash" once disabled={isEmpty} onClick={deleteLevel} />
    </div>
  );
}

export function PackPanel(): JSX.Element {
  const { pack } = library;
  const [error] = errorTexts(inspectHeader(pack.header).problems);
  return (
    <section class="panel pack" aria-labelledby="pack-title">
      <div class="panel-head">
        <h2 id="pack-title">
          <button type="button" class="pack-switch" title={t().packs} aria-haspopup="dialog" onClick={opening('packs')}>
            <Icon name="folder" />
            <bdi class="pack-name">{packTitle(pack)}</bdi>
            <Icon name="chevron" />
          </button>
        </h2>
      </div>
      <div class="pack-row pack-actions">
        <small>{t().levelCount({ count: library.ids.length })}</small>
        <IconButton label={t().packChart} icon="chart" onClick={opening('packChart')} />
        <IconButton label={t().downloadPack} icon="download" onClick={() => exportPacks([pack])} />
        <IconButton label={t().packSetup} icon="settings" onClick={opening('packSetup')} />
      </div>
      {error && (
        <button type="button" class="problem error pack-problem" onClick={opening('packSetup')}>
          <Icon name="error" />
          <span>{error}</span>
        </button>
      )}
      <div class="pack-row">
        <Button label={t().newLevel} icon="plus" class="grows" shortcut="N" onClick={newLevel} />
        <Button label={t().generate} icon="dice" shows="icon" onClick={opening('generate')} />
        <Button label={t().fromCampaign} icon="map" shows="icon" onClick={opening('campaign')} />
        <Button label={t().paste} icon="paste" shows="icon" onClick={opening('paste')} />
      </div>
      <LevelList />
      <OpenLevelActions />
    </section>
  );
}
