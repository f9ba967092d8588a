/** A page never learns whether a download or a share sheet delivered. So this claims neither, and offers Copy too. */
import './hand-over.css';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { texts } from '#texts/hand-over.ts';
import { type Action, Button } from './button.tsx';
import { showNotice } from './dialogs.tsx';
import { downloadFile } from './download-file.ts';

export type Parcel =
  /** `text` goes wherever the link does. `caption` is for the share sheet alone. */
  { link: string; text?: string; caption?: string } | { file: { name: string; contents: BlobPart; type?: string } };

type Status = 'shareOpened' | 'shareRefused' | 'downloadAsked' | 'copied' | 'copyByHand';

interface HandOverProps {
  parcel: Parcel;
  /** Takes the first way without waiting for a press, since one has just asked for it. */
  startsAtOnce?: boolean;
  /** For a page with buttons of its own. */
  button?: ComponentType<Action & { isMain: boolean }>;
}

const GameButton: NonNullable<HandOverProps['button']> = ({ isMain, ...action }) => (
  <Button look={isMain ? 'button primary' : 'button'} {...action} />
);

/** Undefined for a file that is not text. */
function textOf(parcel: Parcel): string | undefined {
  if ('link' in parcel) return parcel.text ? `${parcel.text}\n${parcel.link}` : parcel.link;
  return typeof parcel.file.contents === 'string' ? parcel.file.contents : undefined;
}

/** Undefined if the player closed the sheet. */
const share = (data: ShareData): Promise<Status | undefined> =>
  navigator.share(data).then(
    () => 'shareOpened',
    (error: Error) => (error.name === 'AbortError' ? undefined : 'shareRefused'),
  );

export function HandOver({ parcel, startsAtOnce, button: Way = GameButton }: HandOverProps): JSX.Element {
  const [status, setStatus] = useState<Status>();
  const field = useRef<HTMLTextAreaElement>(null);
  const words = texts();
  const text = textOf(parcel);
  const ways: Action[] = [];

  if ('file' in parcel) {
    const { name, contents, type } = parcel.file;
    const run = (): void => {
      downloadFile(name, contents, type);
      setStatus('downloadAsked');
    };
    ways.push({ label: words.download, icon: 'download', run });
  } else if ('share' in navigator) {
    const run = () => share({ text: parcel.text ?? parcel.caption, url: parcel.link }).then(setStatus);
    ways.push({ label: words.share, icon: 'share', run });
  }
  if (text !== undefined) {
    const run = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(text);
        setStatus('copied');
      } catch {
        // Plain HTTP and other sites' frames have no clipboard, but the old command mostly works there.
        field.current?.select();
        setStatus(field.current && document.execCommand('copy') ? 'copied' : 'copyByHand');
      }
    };
    ways.push({ label: words.copy, icon: status === 'copied' ? 'check' : 'copy', run });
  }

  useLayoutEffect(() => void (startsAtOnce && ways[0]?.run()), []);
  useLayoutEffect(() => void (status === 'copyByHand' && field.current?.select()), [status]);

  const name = 'file' in parcel ? parcel.file.name : '';
  return (
    <div class="hand-over">
      {('link' in parcel || status === 'copyByHand') && (
        <textarea ref={field} readOnly rows={4} aria-label={words.contents} value={text} />
      )}
      <div class="ways">
        {ways.map((way, index) => (
          <Way key={way.label} {...way} isMain={index === 0} />
        ))}
      </div>
      <p role="status">
        {status === 'downloadAsked'
          ? words.downloadAsked({ name, canCopy: text !== undefined })
          : status && words[status]}
      </p>
    </div>
  );
}

/** In the game's notice, as the answer to a press. */
export function handOver(title: string, parcel: Parcel): void {
  showNotice(title, <HandOver parcel={parcel} startsAtOnce />);
}
