/** Just past what the engine reads of a backup, the largest kind of file. */
const MOST_BYTES = 256 * 1024 * 1024 + 1;

/** Undefined if the file cannot be read. Reading only so much lets a huge one be refused at once. */
export function firstBytes(file: File): Promise<Uint8Array | undefined> {
  return file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .then(
      (buffer) => new Uint8Array(buffer),
      () => undefined,
    );
}
