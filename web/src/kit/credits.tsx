import { downloadBytes } from '../engine/download.ts';
import { showNotice } from './dialogs.tsx';
import { withPart } from './parts.tsx';
import { strings } from './strings.ts';

/** scripts/vite/licenses.ts underlines each name. */
const HEADING = /^(.+)\n=+\n\n/m;

/** In a dialog, since an installed game has no Back button with which to leave a bare file. */
export function showCredits(): void {
  withPart(
    async () => new Response((await downloadBytes('./licenses.txt')) as BodyInit).text(),
    (file) => {
      const parts = file.split(HEADING);
      const works = parts.flatMap((name, index) => (index % 2 === 1 ? { name, terms: parts[index + 1] } : []));
      showNotice(
        strings().credits,
        works.map(({ name, terms }) => (
          <details key={name} class="credit" lang="en">
            <summary>{name}</summary>
            <p>{terms?.trim().replace(/(?<=\S)\n *(?!\d\. )(?=[\w("])/g, ' ')}</p>
          </details>
        )),
      );
    },
  );
}
