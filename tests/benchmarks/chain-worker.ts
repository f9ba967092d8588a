/** Times one batch of the skilled bot for each message, as the editor's workers run it. */
import { simulate } from '../../web/src/engine/bots.ts';
import { loadCore } from '../../web/src/engine/load-core.ts';

const core = loadCore();

self.onmessage = async ({ data: { level, games } }) => {
  const engine = await core;
  const start = performance.now();
  const { value } = simulate(engine, level, { bot: 'skilled', seed: 1, first: 0, count: games, curve: false });
  const seconds = (performance.now() - start) / 1000;
  self.postMessage(value && { winRate: value.wins / games, movesPlayed: value.movesPlayed, seconds });
};
