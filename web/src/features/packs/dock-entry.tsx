import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../kit/button.tsx';
import type { DockProps } from '../../kit/shell.ts';
import { ownGame } from '../../own-game.ts';
import { strings } from '../campaign/strings.ts';
import { chooseFile, showPacks } from './pack-list.tsx';
import { sendAction } from './playtested.ts';
import { packs, packVisits } from './records.ts';

export function DockEntry({ packId }: DockProps): ComponentChildren {
  // Packs are large, so they are counted and not read. Until then, having visited one is a good guess.
  const [hasPacks, setHasPacks] = useState(packVisits.entries().length > 0);
  useEffect(() => {
    const count = async (): Promise<void> => setHasPacks((await packs.count()) > 0);
    void count();
    return packs.watch(count);
  }, []);
  if (ownGame) return null;
  const pack = packId && packs.get(packId);
  const aside = packId ? undefined : 'second';
  return (
    <>
      {hasPacks ? (
        <Button
          id="open-pack"
          data-aside={aside}
          look="plain"
          icon="packs"
          label={strings().packsInDock}
          run={() => showPacks(packId)}
        />
      ) : (
        <Button
          id="open-file"
          data-aside={aside}
          look="plain"
          icon="upload"
          label={strings().openFile}
          run={chooseFile}
        />
      )}
      {pack && <Button {...sendAction({ ...pack, id: packId })} id="open-attempts" look="plain" />}
    </>
  );
}
