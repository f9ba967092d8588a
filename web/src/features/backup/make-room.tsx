/** With storage full, the player chooses what goes. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { texts } from '#texts/backup.ts';
import { locale, nameText } from '../../i18n/language.ts';
import { showNotice } from '../../kit/dialogs.tsx';
import { kinds } from '../../store/kind.ts';
import { isSaved, table, together } from '../../store/store.ts';
import { gameItem } from '../games/item.tsx';
import { games } from '../games/records.ts';
import { type Item, Items } from '../games/rows.tsx';
import { attempts, packs } from '../packs/records.ts';
import { loadAllKinds } from './merge-in.ts';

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

export async function showWhatToDelete(): Promise<void> {
  await loadAllKinds();
  const caches = [...kinds.values()].filter(({ declared }) => declared.scope === 'cache');
  await together(() => caches.flatMap((kind) => kind.entries().map(([key]) => kind.remove(key))));
  // Room may have been made outside the browser.
  await table.retry();
  showNotice(texts().chooseToDelete, <WhatToDelete items={deletable()} />);
}
