/** Back up, Restore and a full store, as the player meets them. */
import './all-kinds.ts';
import './backup.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { texts } from '#texts/backup.ts';
import type { Engine } from '../../engine/engine.ts';
import { readFile } from '../../engine/formats.ts';
import { loadCore } from '../../engine/load-core.ts';
import { locale, nameText } from '../../i18n/language.ts';
import { Button } from '../../kit/button.tsx';
import { closeNotice, isDialogOpen, showNotice } from '../../kit/dialogs.tsx';
import { firstBytes } from '../../kit/first-bytes.ts';
import { handOver } from '../../kit/hand-over.tsx';
import { reopen } from '../../kit/history.ts';
import { explainFailedDownload, loadPart } from '../../kit/parts.tsx';
import { showProblems } from '../../kit/problems.tsx';
import { strings } from '../../kit/strings.ts';
import { type Risk, tellOnce } from '../../store/device.ts';
import { kinds } from '../../store/kind.ts';
import { isSaved, table, together } from '../../store/store.ts';
import { gameItem } from '../games/item.tsx';
import { games } from '../games/records.ts';
import { type Item, Items } from '../games/rows.tsx';
import { attempts, packs } from '../packs/records.ts';
import { backupName, makeBackup, restoreBackup } from './backup-file.ts';
import { loadAllKinds } from './merge-in.ts';
import { tellReport } from './report.ts';

function sizeText(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ['kilobyte', Math.ceil(bytes / 1e3)] : ['megabyte', bytes / 1e6];
  return size.toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits: 1 });
}

/** The largest first. Results take almost no room, and the editor deletes its own levels. */
function deletable(): Item[] {
  const { pack, attempts: tried } = texts().one;
  const all: Item[] = [
    ...packs.entries().map(([key, value]) => ({ kind: packs, key, value, title: nameText(value.name), detail: pack })),
    ...attempts
      .entries()
      .map(([key, value]) => ({ kind: attempts, key, value, title: nameText(value.level.name), detail: tried })),
    ...games.entries().flatMap(([key, game]) => (game.moves > 0 ? gameItem(key, game) : [])),
  ];
  return all
    .map((item) => ({ ...item, size: JSON.stringify(item.value).length }))
    .sort((a, b) => b.size - a.size)
    .map((item) => ({ ...item, detail: `${sizeText(item.size)} · ${item.detail}` }));
}

function WhatToDelete({ items }: { items: Item[] }): JSX.Element {
  const [wasFull] = useState(!isSaved());
  const [isFull, setFull] = useState(wasFull);
  const { allSaved, stillFull, deleting, nothingToDelete } = texts();
  const advice = items.length > 0 ? deleting : nothingToDelete;
  return (
    <>
      <p role="status" class={wasFull && !isFull ? 'room-made' : undefined}>
        {wasFull && (isFull ? stillFull : allSaved)} {(isFull || !wasFull) && advice}
      </p>
      <Items items={items} onChange={() => table.settled().then(() => setFull(!isSaved()))} />
    </>
  );
}

async function showWhatToDelete(): Promise<void> {
  await loadAllKinds();
  const caches = [...kinds.values()].filter(({ declared }) => declared.scope === 'cache');
  await together(() => caches.flatMap((kind) => kind.entries().map(([key]) => kind.remove(key))));
  // Room may have been made outside the browser.
  await table.retry();
  showNotice(texts().chooseToDelete, <WhatToDelete items={deletable()} />);
}

export async function backUp(): Promise<void> {
  handOver(strings().backUp, { file: { name: backupName(), contents: await makeBackup() } });
}

const BackUpButton = ({ isMain = true }): JSX.Element => (
  <Button look={isMain ? 'button primary' : 'button'} label={strings().backUp} icon="download" run={backUp} />
);
const DeleteButton = (): JSX.Element => <Button label={texts().chooseToDelete} icon="trash" run={showWhatToDelete} />;

export function showRisk(risk: Risk, toHomeScreen: () => unknown): void {
  if (isDialogOpen() || !tellOnce('risk game')) return;
  const { riskTitle, notNow } = texts();
  showNotice(
    riskTitle,
    <p>{texts().risk[risk]}</p>,
    risk === 'week' && <Button look="button primary" label={texts().toHomeScreen} icon="upload" run={toHomeScreen} />,
    <BackUpButton isMain={risk !== 'week'} />,
    <Button label={notNow} run={closeNotice} />,
  );
}

/** A restore that finds no room says so in its own report. */
let isRestoring = false;

export function showNoRoom(): void {
  if (!isRestoring)
    showNotice(strings().storageTrouble.full, <p>{texts().noRoom}</p>, <BackUpButton />, <DeleteButton />);
}

/** Takes the file's parsed JSON. */
export async function restore(json: unknown, engine: Engine): Promise<void> {
  isRestoring = true;
  const report = await restoreBackup(json, engine);
  // The backup may have chosen a language, and the report waits for its texts.
  await loadPart(async () => 'taken' in report && reopen()).catch(() => undefined);
  isRestoring = false;
  const { title, rows, notes } = tellReport(report);
  showNotice(
    title,
    ...notes.map((note) => <p key={note}>{note}</p>),
    rows.length > 0 && (
      <ul class="problems restored">
        {rows.map(({ label, text }) => (
          <li key={label}>
            <b>{label}</b> {text}
          </li>
        ))}
      </ul>
    ),
    report.outcome === 'noRoom' && <DeleteButton />,
  );
}

export async function restoreFile(file: File, engine: Engine): Promise<void> {
  const core = await loadCore().catch(() => undefined);
  if (!core) return explainFailedDownload();
  const read = readFile(core, (await firstBytes(file)) ?? '');
  if (read.kind === 'unreadable') return showProblems(tellReport({ outcome: 'damaged' }).title, read.problems);
  await restore(read.kind === 'backup' && read.backup, engine);
}
