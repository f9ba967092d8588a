import type { JSX } from 'preact';
import { redo, togglePlaytest, undo } from '../commands/levels.ts';
import { isStorageFull } from '../commands/storage.ts';
import { exportLevel, exportUnsaved } from '../files/export.ts';
import { importFiles } from '../files/import.ts';
import { library } from '../model/library.ts';
import { t } from '../strings/index.ts';
import { opening, view } from '../view.ts';
import { Button, Icon, IconButton, Sprite, tooltip } from './controls/index.ts';
import { LanguageMenu } from './controls/language-switch.tsx';

function ImportButton(): JSX.Element {
  function onChange(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    // Emptied, so that choosing the same file again is a change too.
    input.value = '';
    if (files.length > 0) void importFiles(files);
  }
  return (
    <label class="button shows-roomy" title={tooltip(t().importHint, 'Ctrl+O')}>
      <input
        type="file"
        multiple
        accept=".json,.jsonc,.txt,application/json,text/plain"
        aria-label={t().import}
        onChange={({ currentTarget }) => onChange(currentTarget)}
      />
      <Icon name="upload" />
      <span class="button-label">{t().import}</span>
    </label>
  );
}

export function Header(): JSX.Element {
  return (
    <header class="header">
      <a class="brand" href="../" translate={false} title={t().toGame}>
        <Icon name="back" />
        <Sprite name="token-yellow" />
        Chainfall
      </a>
      <h1>{t().heading}</h1>
      <IconButton label={t().undo} icon="undo" shortcut="Ctrl+Z" disabled={!library.history.canUndo} onClick={undo} />
      <IconButton
        label={t().redo}
        icon="undo"
        turn="mirrored"
        shortcut="Ctrl+Y"
        disabled={!library.history.canRedo}
        onClick={redo}
      />
      <p class="saved">
        {library.isSaved && !library.isEmpty && (
          <>
            <Icon name="check" />
            {t().saved}
          </>
        )}
      </p>
      <ImportButton />
      <Button label={t().export} icon="download" shows="roomy" shortcut="Ctrl+S" onClick={exportLevel} />
      <Button label={t().share} icon="share" shows="roomy" onClick={() => view.set({ dialog: 'share' })} />
      <Button label={t().play} icon="play" shows="roomy" look="primary" shortcut="P" onClick={togglePlaytest}>
        <kbd>P</kbd>
      </Button>
      <LanguageMenu />
      <IconButton label={t().help} icon="help" shortcut="?" onClick={opening('help')} />
    </header>
  );
}

export function UnsavedBanner(): JSX.Element | null {
  if (library.isSaved) return null;
  return (
    <div class="unsaved" role="alert">
      <Icon name="warning" />
      <p>{isStorageFull() ? t().storageFull : t().storageBlocked}</p>
      <Button label={t().downloadWork} icon="download" onClick={exportUnsaved} />
    </div>
  );
}
