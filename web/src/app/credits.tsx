import type { JSX } from 'preact';
import { downloadBytes } from '../engine/download.ts';

/** scripts/vite/licenses.ts underlines each name. */
const HEADING = /^(.+)\n=+\n\n/m;

/** For a dialog, since an installed game has no Back button with which to leave a bare file. */
export async function fetchCredits(): Promise<JSX.Element[]> {
  const parts = new TextDecoder().decode(await downloadBytes('./licenses.txt')).split(HEADING);
  const works = parts.flatMap((name, index) => (index % 2 === 1 ? { name, terms: parts[index + 1] } : []));
  return works.map(({ name, terms }) => (
    <details key={name} class="credit" lang="en">
      <summary>{name}</summary>
      <p>{terms?.trim().replace(/(?<=\S)\n *(?!\d\. )(?=[\w("])/g, ' ')}</p>
    </details>
  ));
}
