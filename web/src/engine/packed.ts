/** A file in a link. The core frames and finds it; this compresses and inflates. The game imports it on demand. */
import { deflateSync, Inflate } from 'fflate';
import type { Engine } from './engine.ts';
import type { Problem } from './formats.ts';
import type { PackedKind, PackedLink } from './sharing.ts';
import { LIMITS } from './tables.ts';

/** DEFLATE gives at most 1,032 bytes for one, so a step overshoots the limit by no more than the limit. */
const STEP_BYTES = 1000;

/** The fragment, without its `#`. Null if the file is over the limit, so that no link is made that would not open. */
export function packedLink(engine: Engine, kind: PackedKind, json: string): string | null {
  const bytes = new TextEncoder().encode(json);
  if (bytes.length > LIMITS.maxBytes) return null;
  const stream = deflateSync(bytes, { level: 9 });
  return engine.ask<{ fragment: string | null }>('cf_packed_link', kind === 'pack', stream).fragment;
}

function inflate(stream: Uint8Array): Uint8Array | 'tooLarge' | 'damaged' {
  const file = new Uint8Array(LIMITS.maxBytes);
  let size = 0;
  const inflater = new Inflate((part) => {
    if (size + part.length <= file.length) file.set(part, size);
    size += part.length;
  });
  try {
    for (let at = 0; at < stream.length && size <= file.length; at += STEP_BYTES) {
      inflater.push(stream.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= stream.length);
    }
  } catch {
    return 'damaged';
  }
  return size > file.length ? 'tooLarge' : size === 0 ? 'damaged' : file.slice(0, size);
}

/** The file that the link holds, or why there is none. */
export function unpack(engine: Engine, { problems, stream }: PackedLink): { file?: Uint8Array; problems: Problem[] } {
  if (problems.length > 0) return { problems };
  const letters = atob(stream.replaceAll('-', '+').replaceAll('_', '/'));
  const file = inflate(Uint8Array.from(letters, (letter) => letter.charCodeAt(0)));
  return typeof file === 'string'
    ? { problems: engine.ask('cf_inflation_problems', file === 'tooLarge') }
    : { file, problems };
}
