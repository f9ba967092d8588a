import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { Parcel } from '#game/hand-over';
import { words } from '#game/publishing-words';
import { t } from '../../strings/index.ts';
import { HandOver } from '../controls/hand-over.tsx';
import { Icon } from '../controls/icon.tsx';

const isLoopback = (host: string): boolean => /^(127\.[\d.]+|\[::1]|0\.0\.0\.0|(.+\.)?localhost)$/.test(host);

function QrCode({ link }: { link: string }): JSX.Element {
  return useMemo(() => {
    try {
      const { size, data } = encode(link, { border: 4 });
      const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
      return (
        <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t().qrLabel}>
          <path d={squares.join('')} />
        </svg>
      );
    } catch {
      return <p class="note">{words().tooLongForQr}</p>;
    }
  }, [link]);
}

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
      <QrCode link={link} />
      <HandOver parcel={{ link, caption: title, file }} />
      <a class="button" href={link} target="_blank" rel="noreferrer">
        <Icon name="play" />
        {t().openInGame}
      </a>
      {isLoopback(location.hostname) && <p class="caution">{t().loopback}</p>}
    </>
  );
}
