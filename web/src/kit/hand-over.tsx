/** A page never learns whether a download or a share sheet delivered. So this claims neither, and offers Copy too. */
import './hand-over.css';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { texts } from '#texts/hand-over.ts';
import { type Action, Button } from './button.tsx';
import { showNotice } from './dialogs.tsx';
import { downloadFile } from './download-file.ts';

interface FileParcel {
  name: string;
  contents: BlobPart;
  type?: string;
}

/** `text` goes wherever the link does, and `caption` to the share sheet alone. `file` holds the same as the link. */
export type Parcel = { link: string; text?: string; caption?: string; file?: FileParcel } | { file: FileParcel };

/** Discord takes 2,000 characters, and the sender adds a few. */
const LONGEST_MESSAGE = 1900;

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
  const isLong = 'link' in parcel && (text?.length ?? 0) > LONGEST_MESSAGE;
  // Both pages open a text file with a link in it.
  const file =
    parcel.file ?? (isLong ? { name: 'chainfall-link.txt', contents: `${text}\n`, type: 'text/plain' } : undefined);

  if ('link' in parcel && 'share' in navigator) {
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
  if (file) {
    const run = (): void => {
      downloadFile(file.name, file.contents, file.type);
      setStatus('downloadAsked');
    };
    const place = 'link' in parcel && !isLong ? ways.length : 0;
    ways.splice(place, 0, { label: 'link' in parcel ? words.saveFile : words.download, icon: 'download', run });
  }

  useLayoutEffect(() => void (startsAtOnce && !isLong && ways[0]?.run()), []);
  useLayoutEffect(() => void (status === 'copyByHand' && field.current?.select()), [status]);

  return (
    <div class="hand-over">
      {('link' in parcel || status === 'copyByHand') && (
        <textarea
          ref={field}
          readOnly
          rows={4}
          aria-label={'link' in parcel ? words.link : words.contents}
          value={text}
        />
      )}
      {isLong && <p>{words.longLink({ length: text?.length ?? 0 })}</p>}
      <div class="ways">
        {ways.map((way, index) => (
          <Way key={way.label} {...way} isMain={index === 0} />
        ))}
      </div>
      <p role="status">
        {status === 'downloadAsked'
          ? words.downloadAsked({ name: file?.name ?? '', canCopy: text !== undefined })
          : status && words[status]}
      </p>
    </div>
  );
}

/** In the game's notice, as the answer to a press. */
export function handOver(title: string, parcel: Parcel): void {
  showNotice(title, <HandOver parcel={parcel} startsAtOnce />);
}
