import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { backupName, makeBackup } from '#game';
import { t } from '../../strings/index.ts';
import { HandOver } from '../controls/hand-over.tsx';
import { Dialog } from '../controls/index.ts';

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
