/** Links that hold a compressed file. The player's module knows nothing of them: the core reads them. */

import { readFile } from '../../engine/formats.ts';
import { loadCore } from '../../engine/load-core.ts';
import { unpack } from '../../engine/packed.ts';
import { readPackedLink } from '../../engine/sharing.ts';
import { fileStrings } from '../../i18n/file-strings.ts';
import { showNotice } from '../../kit/dialogs.tsx';
import { element } from '../../kit/dom.ts';
import { showProblems } from '../../kit/problems.tsx';
import type { Shell } from '../../kit/shell.ts';
import { strings } from '../../kit/strings.ts';
import { ownGame } from '../../own-game.ts';
import { type KeptPack, packsInTheWay } from '../../storage/packs.ts';
import { keepAndTell, openContents, packIn } from './open-file.ts';

function explainAttempts(route: string): void {
  const { attemptsTitle, attemptsAreForEditor, openInEditor } = fileStrings();
  const open = element('a', { class: 'button primary', 'data-icon': 'edit', href: `./editor/#${route}` }, openInEditor);
  showNotice(attemptsTitle, element('p', {}, attemptsAreForEditor), ownGame ? '' : open);
}

/** The pack, now kept; or how to tell the player why not, or ask them first. Rejects if the core does not arrive. */
export async function followPackedLink(shell: Shell, route: string): Promise<KeptPack | { explain(): unknown }> {
  const core = await loadCore();
  const link = readPackedLink(core, route);
  if (link.kind === 'none') return { explain: () => undefined };
  if (link.kind === 'attempts') return { explain: () => explainAttempts(route) };
  if (ownGame)
    return { explain: () => showNotice(strings().cannotOpenLink, element('p', {}, fileStrings().ownLevelsOnly)) };
  const { file, problems } = unpack(core, link);
  if (!file) return { explain: () => showProblems(strings().cannotOpenLink, problems) };
  const contents = readFile(core, file);
  const pack = packIn(contents);
  if (pack?.levels.length === contents.levels.length && packsInTheWay(pack).length === 0) {
    return { ...pack, id: keepAndTell(pack) };
  }
  return { explain: () => openContents(shell, contents, strings().cannotOpenLink) };
}
