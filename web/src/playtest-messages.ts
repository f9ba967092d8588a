/** What the editor and the game, in a frame at `#playtest`, say to each other. A playtest stores nothing. */

export const PLAYTEST_HASH = '#playtest';

/** The `code` of the key that switches between editing and playing, whatever the keyboard layout. */
export const PLAYTEST_KEY = 'KeyP';

export type ToPlayer =
  /** Starts the level, given as JSON. With `moves`, the game plays them by itself from that seed. */
  | { type: 'play'; level: string; seed?: number; moves?: string[] }
  /** The frame is hidden: fall silent and rest. */
  | { type: 'stop' };

export type ToEditor =
  /** Loaded, and listening. */
  | { type: 'ready' }
  /** The designer asked to go back to editing. */
  | { type: 'exit' };
