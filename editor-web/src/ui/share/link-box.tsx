import type { JSX } from 'preact';
import { type Parcel, QrCode } from '#game/hand-over';
import { words } from '#game/publishing-words';
import { t } from '../../strings/index.ts';
import { HandOver } from '../controls/hand-over.tsx';
import { Icon } from '../controls/icon.tsx';

const isLoopback = (host: string): boolean => /^(127\.[\d.]+|\[::1]|0\.0\.0\.0|(.+\.)?localhost)$/.test(host);

/** A link into the game, with every way to pass it on. `title` is for the share sheet. */
export function LinkBox({
  fragment,
  title,
  file,
}: {
  fragment: string;
  title: string;
  file?: Parcel['file'];
}): JSX.Element {
  const link = new URL(`../#${fragment}`, location.href).href;
  return (
    <>
      <QrCode link={link} label={t().qrLabel}>
        <p class="note">{words().tooLongForQr}</p>
      </QrCode>
      <HandOver parcel={{ link, caption: title, file }} />
      <a class="button" href={link} target="_blank" rel="noreferrer">
        <Icon name="play" />
        {t().openInGame}
      </a>
      {isLoopback(location.hostname) && <p class="caution">{t().loopback}</p>}
    </>
  );
}
