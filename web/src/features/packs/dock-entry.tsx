import type { ComponentChildren } from 'preact';
import { Button } from '../../kit/button.tsx';
import type { DockProps } from '../../kit/shell.ts';
import { ownGame } from '../../own-game.ts';
import { packIds } from '../../storage/packs.ts';
import { strings } from '../campaign/strings.ts';
import { sendAction } from './attempts.ts';
import { chooseFile, showPacks } from './pack-list.tsx';

export function DockEntry({ packId }: DockProps): ComponentChildren {
  if (ownGame) return null;
  return (
    <>
      {packIds().length > 0 ? (
        <Button id="open-pack" look="plain" icon="packs" label={strings().packsInDock} run={() => showPacks(packId)} />
      ) : (
        <Button id="open-file" look="plain" icon="upload" label={strings().openFile} run={chooseFile} />
      )}
      {packId && <Button {...sendAction({ packId })} id="open-attempts" look="plain" />}
    </>
  );
}
