import { downloadFile, formatPack, LOOSE } from '#game';
import { core } from '../core.ts';
import { type Draft, inspect, sourceOf, wordsOf } from '../model/draft.ts';
import { packSource } from '../model/header.ts';
import { library } from '../model/library.ts';
import { RANGES } from '../model/limits.ts';
import type { Pack } from '../model/shelf.ts';
import { notices } from '../notices.ts';
import { t } from '../strings/index.ts';
import { errorTexts } from '../strings/problems.ts';
import { levelFileStem, slugOf } from './file-name.ts';

/** Canonical if it plays. Otherwise exactly as it stands, mistakes and all. */
export function exportText(draft: Draft): string {
  const { playable, text } = inspect(draft);
  return playable ? text : sourceOf(draft);
}

interface Download {
  name: string;
  text: string;
  /** Undefined if it plays. */
  firstError: string | undefined;
  /** How the file differs from what the editor holds. */
  remarks: string[];
}

/** A file with errors says so in its name, so that it is not taken for a playable one. */
function fileOf(stem: string, text: string, firstError: string | undefined, remarks: string[] = []): Download {
  return { name: `${stem}${firstError ? '-unfinished' : ''}.json`, text, firstError, remarks };
}

function deliver(files: Download[], withErrors = t().exportedUnfinished): void {
  for (const { name, text } of files) downloadFile(name, text);
  const names = files.map(({ name }) => name).join(', ');
  const errors = files.flatMap(({ firstError }) => firstError ?? []);
  const details = [...errors, ...files.flatMap(({ remarks }) => remarks)];
  const text = errors.length > 0 ? withErrors({ file: names }) : t().exported({ file: names });
  notices.show({ kind: details.length > 0 ? 'warning' : 'done', text, details, topic: 'export' });
}

export function exportLevel(): void {
  const { draft, openId } = library;
  const { fields, problems } = inspect(draft);
  const file = fileOf(levelFileStem(wordsOf(fields.name), openId), exportText(draft), errorTexts(problems)[0]);
  deliver([file], draft.typed === undefined ? t().exportedUnfinished : t().exportedUnreadable);
}

function packFile(stem: string, header: string, ids: readonly string[], first: number): Download {
  const drafts = ids.map((id) => library.draftOf(id));
  // A pack's file has to be JSON, so it takes the last text of each level that was.
  const readable = drafts.map((draft) => (draft.typed === undefined ? draft : { text: draft.text }));
  const { source, renamed } = packSource(header, readable);
  const { text, problems } = formatPack(core(), source);
  const levelErrors = readable.flatMap((draft, index) =>
    errorTexts(inspect(draft).problems).map((why) => t().inLevel({ position: first + index + 1, why })),
  );
  const remarks = [
    ...drafts.flatMap(({ typed }, index) =>
      typed === undefined ? [] : t().inLevel({ position: first + index + 1, why: t().typedLeftOut }),
    ),
    ...(renamed.length > 0 ? [t().renamed({ keys: renamed.join(', ') })] : []),
  ];
  return fileOf(stem, text ?? source, levelErrors[0] ?? errorTexts(problems)[0], remarks);
}

/** More levels than one pack may hold become several files. */
function filesOf({ id, header, order }: Pack): Download[] {
  const ids = id === library.pack.id ? library.ids : order;
  const size = RANGES.levels.max;
  const parts = Math.max(Math.ceil(ids.length / size), 1);
  const stem = slugOf(wordsOf(JSON.parse(header).name)) || (id === LOOSE ? 'drafts' : 'pack');
  return Array.from({ length: parts }, (_, part) =>
    packFile(parts > 1 ? `${stem}-${part + 1}` : stem, header, ids.slice(part * size, (part + 1) * size), part * size),
  );
}

export function exportPacks(packs: Pack[]): void {
  deliver(packs.flatMap(filesOf));
}

/** What storage refused: each pack that has some of it. */
export function exportUnsaved(): void {
  const packs = library.packs.filter(
    ({ id, order }) => library.refusedIn.has(id) && (id !== LOOSE || order.length > 0),
  );
  exportPacks(packs.length > 0 ? packs : [library.pack]);
}
