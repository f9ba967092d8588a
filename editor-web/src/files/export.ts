/** The designer's own files, which keep every key and every mistake. */
import { downloadFile, formatPack, LOOSE } from '#game';
import { handOverWords } from '#game/hand-over';
import { core } from '../core.ts';
import { type Draft, inspect, sourceOf, wordsOf } from '../model/draft.ts';
import { library } from '../model/library.ts';
import { RANGES } from '../model/limits.ts';
import type { Pack } from '../model/shelf.ts';
import { tell } from '../notices.ts';
import { packSource } from '../publish/pack-source.ts';
import { errorTexts, t } from '../strings/index.ts';
import { levelFileStem, slugOf } from './file-name.ts';

/** Canonical if it plays. Otherwise exactly as it stands. */
export const exportText = (draft: Draft): string => (inspect(draft).playable ? inspect(draft).text : sourceOf(draft));

interface Download {
  name: string;
  text: string;
  /** Its first error, and how it differs from what the editor holds. */
  remarks: string[];
}

/** A file with errors says so in its name, so that it is not taken for a playable one. */
function fileOf(stem: string, text: string, [error]: string[], remarks: string[] = []): Download {
  return { name: `${stem}${error ? '-unfinished' : ''}.json`, text, remarks: error ? [error, ...remarks] : remarks };
}

/** A page never learns whether a download arrived, so the notice offers the text too. */
function deliver(files: Download[], wording = t().exported): void {
  for (const { name, text } of files) downloadFile(name, text);
  const details = files.flatMap(({ remarks }) => remarks);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(files.map(({ text }) => text).join(''));
      tell('done', handOverWords().copied);
    } catch {
      tell('error', t().notCopied);
    }
  };
  const text = wording({ file: files.map(({ name }) => name).join(', ') });
  const action = files.length === 1 ? { label: t().copyInstead, run: copy } : undefined;
  tell(details.length > 0 ? 'warning' : 'done', text, { details, action, topic: 'export' });
}

export function exportLevel(): void {
  const { draft, openId, inspection } = library;
  const stem = levelFileStem(wordsOf(inspection.fields.name), openId);
  const unplayable = draft.typed === undefined ? t().exportedUnfinished : t().exportedUnreadable;
  const file = fileOf(stem, exportText(draft), errorTexts(inspection.problems));
  deliver([file], inspection.playable ? t().exported : unplayable);
}

/** More levels than one pack may hold become several. A level whose JSON is being typed goes as it could last be read. */
function filesOf(pack: Pack): Download[] {
  const all = pack.id === library.pack.id ? library.ids : pack.order;
  const size = RANGES.levels.max;
  const name = slugOf(wordsOf(JSON.parse(pack.header).name)) || (pack.id === LOOSE ? 'drafts' : 'pack');
  return Array.from({ length: Math.ceil(all.length / size) || 1 }, (_, part) => {
    const ids = all.slice(part * size, (part + 1) * size);
    const inLevels = (remarksOn: (draft: Draft) => string[]): string[] =>
      ids.flatMap((id) =>
        remarksOn(library.draftOf(id)).map((why) => t().inLevel({ position: all.indexOf(id) + 1, why })),
      );
    const { source, renamed } = packSource(library, pack, ids, library.packIdOf(pack) + (part > 0 ? `-${part}` : ''));
    const formatted = formatPack(core(), source);
    const errors = formatted.playable ? [] : inLevels(({ text }) => errorTexts(inspect({ text }).problems));
    const remarks = inLevels(({ typed }) => (typed === undefined ? [] : [t().typedLeftOut]));
    if (renamed.length > 0) remarks.push(t().renamed({ keys: renamed.join(', ') }));
    const stem = all.length > size ? `${name}-${part + 1}` : name;
    return fileOf(stem, formatted.text ?? source, [...errors, ...errorTexts(formatted.problems)], remarks);
  });
}

export function exportPacks(packs: Pack[]): void {
  const files = packs.flatMap(filesOf);
  deliver(files, files.some(({ name }) => name.endsWith('-unfinished.json')) ? t().exportedUnfinished : undefined);
}

/** What storage refused: each pack that has some of it. */
export function exportUnsaved(): void {
  const packs = library.packs.filter(
    ({ id, order }) => library.refusedIn.has(id) && (id !== LOOSE || order.length > 0),
  );
  exportPacks(packs.length > 0 ? packs : [library.pack]);
}
