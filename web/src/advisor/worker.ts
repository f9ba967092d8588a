/** The bots, off the main thread: a search never stalls a frame or the music. */
import { hint } from '../engine/bots.ts';
import type { Engine } from '../engine/engine.ts';
import { loadCore } from '../engine/load-core.ts';
import { bestMove } from '../engine/twenty48.ts';

/** Each answers with a move for the game that it is given, or null. */
const advisors = {
  chain: (core: Engine, savedGame: string): string | null => hint(core, savedGame).value ?? null,
  twenty48: (core: Engine, board: string): string | null => bestMove(core, JSON.parse(board)).move,
};

export interface Question {
  id: number;
  game: keyof typeof advisors;
  position: string;
}

export type Reply = { id: number; move: string | null } | { id: number; error: string };

const core = loadCore();
// A failure is reported to whoever asks, which may be later than it happens.
core.catch(() => undefined);

self.addEventListener('message', async ({ data: { id, game, position } }: MessageEvent<Question>) => {
  const reply: Reply = await core
    .then((engine) => ({ id, move: advisors[game](engine, position) }))
    .catch((error) => ({ id, error: `${error}` }));
  self.postMessage(reply);
});
