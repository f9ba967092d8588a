/** Times the solver on one riddle for each message, as the editor's workers run it. */
import { loadCore } from '../../web/src/engine/load-core.ts';
import { solveRiddle } from '../../web/src/engine/riddles.ts';

const core = loadCore();

/** A worker's clock is too coarse for one short search. */
const LEAST_MILLISECONDS = 2;

self.onmessage = async ({ data: level }) => {
  const engine = await core;
  const start = performance.now();
  for (let searches = 1; ; searches++) {
    const steps = solveRiddle(engine, { level });
    let step = steps.next();
    while (!step.done) step = steps.next();
    const milliseconds = performance.now() - start;
    if (milliseconds < LEAST_MILLISECONDS) continue;
    self.postMessage({ ...step.value, seconds: milliseconds / 1000 / searches });
    return;
  }
};
