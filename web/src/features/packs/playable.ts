import type { Engine, Source } from '../../engine/engine.ts';
import { forPlayers, type PackContents, type PackJson } from '../../engine/formats.ts';
import { checksumId, levelKey, oneLine } from '../../engine/ids.ts';
import { digest } from '../../store/digest.ts';
import type { Pack } from './records.ts';

/** A pack's file as players have it, by a link or in a published game: its levels that play, and no unknown key. */
export function playablePack(core: Engine, file: Source, contents: PackContents): Pack {
  const { name, theme, tip, levels: played } = forPlayers<PackJson>(core, file);
  const scope = contents.id ?? digest(JSON.stringify(name));
  const levels = contents.levels.flatMap(({ id, text, playable }, index) =>
    playable && text ? { key: levelKey(id ?? checksumId(text), scope), text: JSON.stringify(played[index]) } : [],
  );
  // With no id of its own, the same file opened again is the same pack.
  const texts = contents.levels.flatMap(({ text, playable }) => (playable && text ? oneLine(text) : []));
  return { id: contents.id ?? digest(JSON.stringify([name, theme, tip, texts])), name, theme, tip, levels };
}
