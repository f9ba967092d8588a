/** Fetches and compiles a module. `onBytes` hears how much has arrived so far. */
export async function downloadWasm(url: string, onBytes?: (loaded: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`.trim());
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      loaded += chunk.length;
      onBytes?.(loaded);
      controller.enqueue(chunk);
    },
  });
  // The type is set here because some static hosts do not know it, and streaming compilation insists on it.
  const typed = new Response(response.body.pipeThrough(counter), { headers: { 'Content-Type': 'application/wasm' } });
  return WebAssembly.compileStreaming(typed);
}
