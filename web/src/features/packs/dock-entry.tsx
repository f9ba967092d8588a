import type { ComponentChildren } from 'preact';
import { Button } from '../../kit/button.tsx';
import type { DockProps } from '../../kit/shell.ts';
import { ownGame } from '../../own-game.ts';
import { keptPack, packIds } from '../../storage/packs.ts';
import { chooseFile, showPacks } from '../campaign/lists.ts';
import { strings } from '../campaign/strings.ts';
import { sendAction } from './attempts.ts';

export function DockEntry({ packId }: DockProps): ComponentChildren {
  if (ownGame) return null;
  return (
    <>
      {packIds().length > 0 ? (
        <Button
          id="open-pack"
          look="plain"
          icon="packs"
          label={strings().packsInDock}
          run={() => showPacks(keptPack(packId ?? ''))}
        />
      ) : (
        <Button id="open-file" look="plain" icon="upload" label={strings().openFile} run={chooseFile} />
      )}
      {packId && <Button {...sendAction({ packId })} id="open-attempts" look="plain" />}
    </>
  );
}
