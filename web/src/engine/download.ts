/** A download that brings nothing for this long is given up. A slow one is never cut short. */
export const STALL_MILLISECONDS = 15_000;

/** For a dynamic import, whose bytes cannot be watched. */
export function unlessStalled<Part>(download: Promise<Part>): Promise<Part> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, STALL_MILLISECONDS, new Error('The download stalled'));
    download.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A file's bytes as they arrive. The stream fails if they stop coming. `onBytes` hears how many have come so far. */
async function fetchStream(url: string, onBytes?: (loaded: number) => void): Promise<ReadableStream<Uint8Array>> {
  const stall = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expectMore = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error('The download stalled')), STALL_MILLISECONDS);
  };
  expectMore();
  const response = await fetch(url, { signal: stall.signal });
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`.trim());
  expectMore();
  let loaded = 0;
  return response.body.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller): void {
        expectMore();
        loaded += chunk.length;
        onBytes?.(loaded);
        controller.enqueue(chunk);
      },
      flush: () => clearTimeout(timer),
    }),
  );
}

export async function downloadBytes(url: string): Promise<Uint8Array> {
  return new Uint8Array(await new Response(await fetchStream(url)).arrayBuffer());
}

const documents = new Map<string, Promise<unknown>>();

/** A JSON file of the site, fetched once. If that fails, the next call tries again. */
export function downloadJson<Json>(url: string): Promise<Json> {
  const download = documents.get(url) ?? fetchStream(url).then((stream) => new Response(stream).json());
  documents.set(url, download);
  download.catch(() => documents.delete(url));
  return download as Promise<Json>;
}

/** Fetches and compiles a module. `onBytes` hears how much has arrived so far. */
export async function downloadWasm(url: string, onBytes?: (loaded: number) => void): Promise<WebAssembly.Module> {
  // The type is set here because some static hosts do not know it, and streaming compilation insists on it.
  const headers = { 'Content-Type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(await fetchStream(url, onBytes), { headers }));
}
