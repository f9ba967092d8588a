/** A pack as it leaves the editor. Ids lie beside the texts there, and in them everywhere else. */
import { forPlayers, hasErrors, type PackJson, type Problem, readFile } from '#game/engine';
import { type PlayablePack, playablePack } from '#game/sharing';
import { core } from '../core.ts';
import { inspect } from '../model/draft.ts';
import { asPack } from '../model/header.ts';
import { type JsonObject, parseExactly } from '../model/json.ts';
import type { Library } from '../model/library.ts';
import type { Pack } from '../model/shelf.ts';
import { upgraded, versionOf } from '../model/versions.ts';

/** A key of the designer's that has the same name gets a leading `_`. */
function withId(document: JsonObject, id: string, renamed: Set<string>): JsonObject {
  const entries = Object.entries(document).flatMap(([key, value]) => {
    if (key.trim().toLowerCase() !== 'id') return [[key, value]];
    if (value === id) return [];
    let other = key;
    while (other in document) other = `_${other}`;
    renamed.add(`${key} → ${other}`);
    return [[other, value]];
  });
  return { ...Object.fromEntries(entries), id };
}

/** With these of its levels, each as it could last be read. A level of a later version raises the pack's. */
export function packSource(library: Library, pack: Pack, ids: readonly string[], packId = library.packIdOf(pack)) {
  const renamed = new Set<string>();
  const levels = ids.map((id) =>
    withId(parseExactly(inspect(library.draftOf(id)).text), library.levelIdOf(id), renamed),
  );
  const header = upgraded(asPack(pack.header), Math.max(...levels.map(versionOf)));
  const source = JSON.stringify({ ...withId(header.document, packId, renamed), levels });
  return { source, renamed: [...header.renamed, ...renamed] };
}

export interface Edition {
  /** The numbers of the levels that have errors. */
  leftOut: number[];
  problems: Problem[];
  /** Absent if no level plays, or the pack has an error of its own. `file` is for a link, and `pack` for a game. */
  playable?: { file: string; pack: PlayablePack };
}

/** The open pack as it goes to players: with only what the game reads. */
export function editionOf(library: Library): Edition {
  const { pack } = library;
  const whole = pack.order.filter((id) => inspect(library.draftOf(id)).playable);
  const leftOut = pack.order.flatMap((id, index) => (whole.includes(id) ? [] : index + 1));
  const { source } = packSource(library, pack, whole);
  const contents = readFile(core(), source);
  const { problems } = contents;
  if (contents.kind !== 'pack' || hasErrors(problems) || whole.length === 0) return { leftOut, problems };
  const { levels, ...header } = forPlayers<PackJson>(core(), source);
  const named = levels.map((level, index) => ({ ...level, id: contents.levels[index]?.id ?? undefined }));
  const file = JSON.stringify({ ...header, id: contents.id, levels: named });
  return { leftOut, problems, playable: { file, pack: playablePack(core(), source, contents) } };
}
