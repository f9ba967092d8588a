/** Where releases 1.0 and 1.1 kept a copy's records in localStorage. This much is in the first download. */
import { localKeys } from '../../store/journal.ts';

/** The copy that a page is. */
export interface Copy {
  /** What `<meta name="chainfall-storage">` names. */
  name?: string;
  /** The site's root, as a path. */
  folder: string;
  /** In a published game, the keys of its levels' results. */
  levels?: string[];
}

/** Told once a published game has copied its records. They stay where they are, since they may be another game's too. */
export const COPIED = 'old records copied';

/** All unnamed copies' keys; a named copy's own; or, for a published game, those of every published game. */
export function oldKeys({ name, levels }: Copy): string[] {
  const named = levels ? 'chainfall#game-' : `chainfall#${encodeURIComponent(name ?? '')}:`;
  return localKeys().filter((key) => (name ? key.startsWith(named) : /^chainfall[.@]/.test(key)));
}
