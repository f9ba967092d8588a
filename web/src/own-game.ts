import type { Pack } from './features/packs/records.ts';

const written = globalThis.document?.getElementById('own-game')?.textContent;

/** A game that a designer published has its pack in its page, under the game's title. Undefined in Chainfall itself. */
export const ownGame: Pack | undefined = written ? JSON.parse(written) : undefined;
