/** A pack's JSON without its levels. */
import { formatPack } from '#game/engine';
import { Recent } from '../caches.ts';
import { core } from '../core.ts';
import { type Draft, edited, type Findings, inspect, type LevelEdit } from './draft.ts';
import { type JsonObject, parseExactly, sameJson } from './json.ts';
import { editedDocument, fieldsOf } from './versions.ts';

/** The core tells a pack by its levels. */
export const asPack = (header: string): JsonObject => ({ ...parseExactly(header), levels: [] });

const findings = new Recent<Findings>(1);

export const inspectHeader = (header: string): Findings =>
  findings.use(header, () => ({
    fields: fieldsOf(JSON.parse(header)),
    problems: formatPack(core(), JSON.stringify(asPack(header))).problems,
  }));

export function editedHeader(header: string, edit: LevelEdit): { header: string; renamed: string[] } {
  const { document, renamed } = editedDocument(asPack(header), edit);
  const isSame = sameJson(asPack(header), document);
  return { header: isSame ? header : JSON.stringify({ ...document, levels: undefined }), renamed };
}

/** The level as it is played in its pack: with the pack's theme and tip, where it has none. */
export function dressed(draft: Draft, header: string): string {
  const [own, pack] = [inspect(draft).fields, inspectHeader(header).fields];
  const lent = ['theme', 'tip'].filter((key) => own[key] === undefined && pack[key] !== undefined);
  const edit: LevelEdit = (level) => ({ ...level, ...Object.fromEntries(lent.map((key) => [key, pack[key]])) });
  const { text, playable } = inspect(edited(draft, edit).draft);
  return playable ? text : inspect(draft).text;
}
