/** What a level is known by, so that its stars outlast changes to it. engine/chain/formats/ids.h has the files' side. */
import { digest } from '../store/digest.ts';

export const oneLine = (json: string): string => JSON.stringify(JSON.parse(json));

/** The id of a level that has none, from its canonical text. Written into a file, it outlasts that text. */
export const checksumId = (level: string): string => `sum-${digest(oneLine(level))}`;

/**
 * Names a level's result, saved game and attempts. A checksum means the same level in any pack or link. Any other id may
 * be another designer's too, so it counts only within its pack.
 */
export const levelKey = (levelId: string, packId = ''): string =>
  levelId.startsWith('sum-') ? `custom.${levelId.slice('sum-'.length)}` : `pack.${packId}.${levelId}`;
