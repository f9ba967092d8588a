import { type FileContents, hasErrors, levelLink, type Problem, readFile } from '../../engine/formats.ts';
import { loadCore } from '../../engine/load-core.ts';
import { fileStrings } from '../../i18n/file-strings.ts';
import { nameText } from '../../i18n/language.ts';
import { showNotice } from '../../kit/dialogs.tsx';
import { element } from '../../kit/dom.ts';
import { firstBytes } from '../../kit/first-bytes.ts';
import { goTo } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import { explainFailedDownload } from '../../kit/parts.tsx';
import { showProblems } from '../../kit/problems.tsx';
import type { Shell } from '../../kit/shell.ts';
import { strings } from '../../kit/strings.ts';
import { ownGame } from '../../own-game.ts';
import { isName, keepPack, type Pack, packsInTheWay } from '../../storage/packs.ts';
import { restore } from '../backup/dialogs.tsx';
import { faceOf, oneLine } from '../chain/play.ts';
import { packRoute } from './routes.ts';

function mainButton(label: string, run: () => void): HTMLElement {
  const button = element('button', { type: 'button', class: 'button primary' }, label);
  button.addEventListener('click', run);
  return button;
}

/** Gives its id. */
export function keepAndTell(pack: Pack): string {
  const { id, isStored } = keepPack(pack);
  if (!isStored) toast(fileStrings().packNotKept);
  return id;
}

/** Keeps the pack and shows its map. Older packs make way only if the player agrees. */
export function openPack(pack: Pack): void {
  const text = fileStrings();
  const open = (): void => void goTo(packRoute.write({ id: keepAndTell(pack) }));
  const names = packsInTheWay(pack).map(({ name }) => element('li', {}, nameText(name) || strings().yourPack));
  if (names.length === 0) {
    open();
    return;
  }
  showNotice(
    text.noRoomForPack,
    element('p', {}, text.packsMustGo({ count: names.length })),
    element('ul', { class: 'problems' }, ...names),
    mainButton(text.removeAndOpen, open),
  );
}

function allProblems({ kind, problems, levels }: FileContents): Problem[] {
  const placed = (problem: Problem, index: number): Problem =>
    kind === 'pack' ? { ...problem, path: problem.path.replace('$', `$.levels[${index}]`) } : problem;
  return [...problems, ...levels.flatMap((level, index) => level.problems.map((problem) => placed(problem, index)))];
}

const playableIn = ({ levels }: FileContents): string[] =>
  levels.flatMap((level) => (level.playable && level.text ? [level.text] : []));

/** With those of its levels that play. Undefined if there are none, or if it is no sound pack. */
export function packIn(contents: FileContents): Pack | undefined {
  const levels = playableIn(contents).map(oneLine);
  if (contents.kind !== 'pack' || hasErrors(contents.problems) || levels.length === 0) return undefined;
  const { name } = JSON.parse(contents.pack);
  return { name: isName(name) ? name : '', ...faceOf(contents.pack), levels };
}

/** Plays a level or opens a pack. `refusal` heads the list of errors if it does neither. */
export function openContents({ engine }: Shell, contents: FileContents, refusal: string): unknown {
  const text = fileStrings();
  const [first] = playableIn(contents);
  if (hasErrors(contents.problems) || (first === undefined && contents.levels.length > 0)) {
    return showProblems(refusal, allProblems(contents));
  }
  if (first === undefined) return toast(text.emptyPack);
  const pack = packIn(contents);
  if (!pack) {
    const { fragment, problems } = levelLink(engine, first);
    return fragment ? goTo(fragment) : showProblems(strings().cannotOpenLevel, problems);
  }
  if (pack.levels.length === contents.levels.length) return openPack(pack);
  const rest = mainButton(text.playTheRest({ count: pack.levels.length }), () => openPack(pack));
  return showProblems(text.packHasErrors, allProblems(contents), rest);
}

/** Plays a level file, opens a pack, or restores a backup. A file with errors leaves the running game alone. */
export async function openFile(shell: Shell, file: File): Promise<void> {
  const text = fileStrings();
  const bytes = await firstBytes(file);
  if (!bytes) return toast(text.cannotRead({ name: file.name }));
  const core = await loadCore().catch(() => undefined);
  if (!core) return explainFailedDownload();
  const contents = readFile(core, bytes);
  if (contents.kind === 'backup') return restore(contents.backup, shell.engine);
  if (contents.kind === 'attempts') return showNotice(text.attemptsTitle, element('p', {}, text.attemptsAreForEditor));
  if (ownGame) return toast(text.ownLevelsOnly);
  openContents(shell, contents, text.cannotOpenFile({ name: file.name }));
}
