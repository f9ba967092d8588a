/** Times the solver on one riddle for each message, as the editor's workers run it. */
import { loadCore } from '../../web/src/engine/load-core.ts';
import { solveRiddle } from '../../web/src/engine/riddles.ts';

const core = loadCore();

/** A worker's clock is too coarse for one search. */
const REPEATS = 10;

self.onmessage = async ({ data: level }) => {
  const engine = await core;
  const start = performance.now();
  const verdicts = Array.from({ length: REPEATS }, () => {
    const steps = solveRiddle(engine, { level });
    for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
  });
  self.postMessage({ ...verdicts[0], seconds: (performance.now() - start) / 1000 / REPEATS });
};
