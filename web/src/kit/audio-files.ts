import { downloadBytes } from '../engine/download.ts';

const urls = import.meta.glob<string>('../../assets/audio/*.ogg', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** More would wait in the browser's queue, where a download cannot be told from a stalled one. */
const DOWNLOADS_AT_ONCE = 4;
const FIRST_RETRY_MILLISECONDS = 2000;
const LONGEST_RETRY_MILLISECONDS = 120_000;

/** Takes a file by its name without the extension. False if it is no sound, such as a Wi-Fi network's sign-in page. */
type Decoder = (name: string, ogg: Uint8Array) => boolean;

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Downloads every sound, again and again if need be, and keeps each until there is a decoder to take it. */
export class AudioFiles {
  private readonly missing = new Set(Object.keys(urls));
  private readonly undecoded = new Map<string, Uint8Array>();
  private decoder?: Decoder;
  private downloading = false;
  private decoding = false;
  private retryTimer = 0;
  private retryAfter = FIRST_RETRY_MILLISECONDS;

  /** `loadDecoder` is called once there is something to decode. If it rejects, that is tried again like a file. */
  constructor(private readonly loadDecoder: () => Promise<void>) {}

  async download(): Promise<void> {
    if (this.downloading) return;
    this.downloading = true;
    const queue = [...this.missing];
    const work = async (): Promise<void> => {
      for (let path = queue.shift(); path; path = queue.shift()) {
        const ogg = await downloadBytes(urls[path] ?? '')
          .then((bytes) => this.loadDecoder().then(() => bytes))
          .catch(() => undefined);
        if (!ogg) continue;
        this.missing.delete(path);
        this.undecoded.set(path, ogg);
        void this.decode();
      }
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
    this.downloading = false;
    if (this.missing.size > 0) this.retryLater();
  }

  /** For sounds that only some levels have: their addresses, by their paths. */
  add(files: Record<string, string>): void {
    for (const [path, url] of Object.entries(files)) {
      if (!urls[path]) this.missing.add(path);
      urls[path] = url;
    }
  }

  decodeWith(decoder: Decoder): void {
    this.decoder = decoder;
    void this.decode();
  }

  /** Each file in a task of its own, so that no frame waits for many. */
  private async decode(): Promise<void> {
    if (this.decoding || !this.decoder) return;
    this.decoding = true;
    for (const [path, ogg] of this.undecoded) {
      this.undecoded.delete(path);
      if (!this.decoder(path.slice(path.lastIndexOf('/') + 1, -'.ogg'.length), ogg)) {
        this.missing.add(path);
        this.retryLater();
      }
      await nextTask();
    }
    this.decoding = false;
  }

  private retryLater(): void {
    this.retryTimer ||= window.setTimeout(() => {
      this.retryTimer = 0;
      this.retryAfter = Math.min(2 * this.retryAfter, LONGEST_RETRY_MILLISECONDS);
      void this.download();
    }, this.retryAfter);
  }
}
