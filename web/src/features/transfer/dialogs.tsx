/** Moving progress to another device, or into a Home Screen app. */
import './transfer.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { texts as backupTexts } from '#texts/backup.ts';
import { texts } from '#texts/transfer.ts';
import { formatNumber } from '../../i18n/language.ts';
import { Button } from '../../kit/button.tsx';
import { closeNotice, showNotice } from '../../kit/dialogs.tsx';
import type { Destination, Request } from '../../kit/feature.ts';
import { HandOver } from '../../kit/hand-over.tsx';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import { loadPart } from '../../kit/parts.tsx';
import { QrCode } from '../../kit/qr-code.tsx';
import { strings } from '../../kit/strings.ts';
import { presentRisk } from '../../store/device.ts';
import type { StoredRecord } from '../../store/disk.ts';
import type { AnyKind } from '../../store/kind.ts';
import { together } from '../../store/store.ts';
import { backUp } from '../backup/dialogs.tsx';
import { mergeIn } from '../backup/merge-in.ts';
import { countByLabel } from '../backup/report.ts';
import { readTransfer } from './link.ts';
import { type Luggage, packLuggage, unpackLuggage } from './luggage.ts';

const listOf = (all: AnyKind[]): string =>
  [...countByLabel(all.map(({ declared }) => ({ kind: declared.name }))).keys()].join(', ');

const pack = (): Promise<Luggage> => packLuggage(location.origin + location.pathname);

function WhatStays({ left, trimmed }: Luggage): JSX.Element {
  const [stay, cut] = [listOf(left), listOf(trimmed)];
  const text = texts();
  return (
    <>
      <p class="transfer-note">
        {stay ? text.left({ kinds: stay }) : text.noMoves} {cut && text.trimmed({ kinds: cut })} {text.backupHasAll}
      </p>
      <Button label={strings().backUp} icon="download" run={backUp} />
    </>
  );
}

export async function showTransfer(): Promise<void> {
  const [luggage, risk] = await Promise.all([pack(), presentRisk()]);
  const { link } = luggage;
  if (!link) return showPaste();
  const text = texts();
  showNotice(
    strings().otherDevice,
    <p>{text.scan}</p>,
    <QrCode link={link} label={text.qrLabel} />,
    <HandOver parcel={{ link }} />,
    risk === 'week' && <Button label={backupTexts().toHomeScreen} icon="upload" run={showHomeScreenSteps} />,
    <Button label={text.receive} icon="copy" run={() => showPaste()} />,
    <WhatStays {...luggage} />,
  );
}

/** The link is made beforehand, since Safari lets a page copy only within the press itself. */
export async function showHomeScreenSteps(): Promise<void> {
  const luggage = await pack();
  const { link } = luggage;
  const [copy, install, paste] = texts().steps;
  showNotice(
    backupTexts().toHomeScreen,
    <ol class="transfer-steps">
      {link && (
        <li>
          {copy} <HandOver parcel={{ link }} />
        </li>
      )}
      <li>{install}</li>
      {link && <li>{paste}</li>}
    </ol>,
    <WhatStays {...luggage} />,
  );
}

function PasteField(): JSX.Element {
  const [flaw, setFlaw] = useState('');
  const text = texts();
  const take = (pasted: string): void => {
    const read = readTransfer(pasted);
    if (typeof read === 'string') setFlaw(pasted.trim() && text.flaws[read]);
    else void offer(read);
  };
  const paste = () => navigator.clipboard.readText().then(take, () => setFlaw(text.pasteByHand));
  return (
    <div class="hand-over">
      {'clipboard' in navigator && <Button look="button primary" label={text.paste} icon="copy" run={paste} />}
      <textarea
        rows={3}
        aria-label={text.field}
        placeholder={text.field}
        onInput={({ currentTarget }) => take(currentTarget.value)}
      />
      <p role="status">{flaw}</p>
    </div>
  );
}

export function showPaste({ isWelcome = false } = {}): void {
  const text = texts();
  showNotice(
    isWelcome ? text.playedBefore : text.receive,
    <p>{text.whereToGet}</p>,
    <PasteField />,
    isWelcome && <Button label={backupTexts().notNow} run={closeNotice} />,
  );
}

async function take(records: StoredRecord[]): Promise<void> {
  // With storage full or blocked it holds in memory, and the store's own notice says so.
  const stored = together(() => mergeIn(records), { source: 'elsewhere' });
  // It may have chosen a language, and the toast waits for its texts.
  await loadPart(() => goTo(MENU_ROUTE)).catch(() => undefined);
  if (await stored) toast(texts().arrived);
}

async function offer(all: StoredRecord[]): Promise<void> {
  const { records, unread } = await unpackLuggage(all);
  const text = texts();
  const skipped = unread > 0 && <p>{text.unread({ count: unread })}</p>;
  if (records.length === 0) return showNotice(strings().otherDevice, skipped || <p>{text.nothingNew}</p>);
  showNotice(
    text.question,
    <ul class="transfer-news">
      {[...countByLabel(records)].map(([label, count]) => (
        <li key={label}>
          {label} <b>+{formatNumber(count)}</b>
        </li>
      ))}
    </ul>,
    skipped,
    <p class="transfer-note">{text.betterStays}</p>,
    <Button look="button primary" label={text.add} icon="check" run={() => take(records)} />,
    <Button label={backupTexts().notNow} run={closeNotice} />,
  );
}

export function openTransfer({ route }: Request): Destination {
  const read = readTransfer(route);
  return {
    explain: () =>
      typeof read === 'string' ? showNotice(strings().cannotOpenLink, <p>{texts().flaws[read]}</p>) : offer(read),
  };
}
