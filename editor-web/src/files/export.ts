import { downloadFile } from '../../../web/src/download-file.ts';
import { formatPack } from '../../../web/src/engine/formats.ts';
import { core } from '../core.ts';
import { type Draft, nameOf, read, sourceOf } from '../model/draft.ts';
import { parseExactly } from '../model/json.ts';
import { ranges } from '../model/limits.ts';
import { pack } from '../model/pack.ts';
import { notices } from '../notices.ts';
import { t } from '../strings/index.ts';
import { levelFileStem, slugOf } from './file-name.ts';

/** A file with errors says so in its name, so that it is not taken for a playable one. */
const fileName = (stem: string, playable: boolean): string => `${stem}${playable ? '' : '-unfinished'}.json`;

/** Canonical if it plays. Otherwise exactly as it stands, mistakes and all. */
export function exportText(draft: Draft): string {
  const { playable, text } = read(draft);
  return playable ? text : sourceOf(draft);
}

export function exportLevel(): void {
  const { level, playable } = read(pack.draft);
  const name = fileName(levelFileStem(nameOf(level), pack.openId), playable);
  downloadFile(name, exportText(pack.draft));
  notices.show(
    playable ? { kind: 'done', text: t().exported(name) } : { kind: 'warning', text: t().exportedUnfinished(name) },
  );
}

/** More levels than one pack may hold become several files. */
export function exportPack(): void {
  const size = ranges().levels.max;
  const parts = Math.ceil(pack.ids.length / size);
  const stem = slugOf(nameOf(pack.header)) || 'pack';
  const files = Array.from({ length: parts }, (_, part) => {
    const readings = pack.ids.slice(part * size, (part + 1) * size).map((id) => read(pack.draftOf(id)));
    const source = JSON.stringify({ ...pack.header, levels: readings.map(({ text }) => parseExactly(text)) });
    const formatted = formatPack(core(), source);
    const playable = formatted.playable && readings.every((reading) => reading.playable);
    return {
      name: fileName(parts > 1 ? `${stem}-${part + 1}` : stem, playable),
      text: formatted.text ?? source,
      playable,
    };
  });
  for (const { name, text } of files) downloadFile(name, text);
  const names = files.map(({ name }) => name).join(', ');
  const playable = files.every((file) => file.playable);
  notices.show(
    playable ? { kind: 'done', text: t().exported(names) } : { kind: 'warning', text: t().exportedUnfinished(names) },
  );
}
