import { expose } from 'comlink';
import type { EndlessLevel, EndlessOrder } from '../../engine/endless.ts';
import { makeEndlessLevel } from '../../engine/endless.ts';
import { loadCore } from '../../engine/load-core.ts';

const core = loadCore();
// A failure is reported to whoever asks, which may be later than it happens.
core.catch(() => undefined);

const maker = {
  make: async (order: EndlessOrder): Promise<EndlessLevel> => makeEndlessLevel(await core, order),
};

export type Maker = typeof maker;

expose(maker);
