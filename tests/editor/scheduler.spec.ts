import { expect } from '@playwright/test';
import { core } from '../../editor-web/src/core.ts';
import { JOBS, runnerOf } from '../../editor-web/src/jobs/jobs.ts';
import { type Hand, RANK, Scheduler } from '../../editor-web/src/jobs/scheduler.ts';
import { Series } from '../../editor-web/src/jobs/series.ts';
import { SMALL, test } from './tab.ts';

const jobs = {
  ...JOBS,
  *count(_: unknown, to: number) {
    for (let step = 1; step <= to; step++) yield step;
    return `counted ${to}`;
  },
  stall: () => new Promise(() => undefined),
};

/** In place of a worker. */
function hand(): Hand {
  const runner = runnerOf(jobs, Promise.resolve(core()));
  let fail: (error: Error) => void = () => undefined;
  return {
    call: (ask) =>
      new Promise((resolve, reject) => {
        fail = reject;
        ask(runner).then(resolve, reject);
      }),
    stop: (error) => fail(error),
  };
}

test('jobs run in the order asked, report their progress, and one that fails says why', async () => {
  const workers = new Scheduler<typeof jobs>([hand()]);
  const log: unknown[] = [];
  const batch = { bot: 'casual', seed: 1, first: 0, count: 3, curve: false } as const;
  const asked = [
    workers.run('count', 2, { onProgress: (step) => log.push(step) }).then((result) => log.push(result)),
    workers.run('simulate', { level: '{}', batch }).catch(({ message }) => log.push(message)),
    workers.run('simulate', { level: JSON.stringify(SMALL), batch }).then(({ tally }) => log.push(tally.games)),
  ];
  await Promise.all(asked);
  expect(log).toEqual([1, 2, 'counted 2', expect.stringMatching(/missing/), 3]);
});

test('a job can be cancelled while it waits, between steps or within one, and the next still runs', async () => {
  const workers = new Scheduler<typeof jobs>([hand()]);
  const [within, waiting, between] = [1, 2, 3].map(() => new AbortController());
  const steps: number[] = [];
  const onProgress = (step: number) => steps.push(step) === 2 && between.abort();
  const stalled = workers.run('stall', undefined, within);
  const queued = workers.run('count', 1, waiting);
  const stepping = workers.run('count', 9, { signal: between.signal, onProgress });
  const last = workers.run('count', 0);
  waiting.abort();
  await expect(queued).rejects.toThrow(/abort/);
  within.abort();
  await Promise.all([stalled, stepping].map((job) => expect(job).rejects.toThrow(/abort/)));
  expect([await last, steps]).toEqual(['counted 0', [1, 2]]);
});

test('a study gives way to what is asked for and begins again, and only what is asked for ends a rest', async () => {
  const workers = new Scheduler<typeof jobs>([hand()]);
  const log: unknown[] = [];
  const ask = (to: number) => workers.run('count', to).then((result) => log.push(result));
  const onProgress = (step: number) => log.push(step) === 3 && ask(1);
  workers.rest(true);
  const study = workers.run('count', 3, { rank: RANK.study, onProgress });
  await ask(0);
  workers.rest(false);
  log.push(await study);
  expect(log).toEqual(['counted 0', 1, 2, 'counted 1', 1, 2, 3, 'counted 3']);
});

test('several workers share a series, which comes to the same tally as one batch, before any study', async () => {
  const workers = new Scheduler<typeof jobs>([hand(), hand(), hand()]);
  const series = new Series(JSON.stringify(SMALL), 'casual');
  workers.demand({ rank: () => (series.started < 300 ? RANK.list : undefined), meet: (one) => series.play(one, 300) });
  await workers.run('count', 0, { rank: RANK.study });
  expect(series.started).toBe(300);
  const batch = { bot: 'casual', seed: 1, first: 0, count: 300, curve: true } as const;
  await expect.poll(() => series.tally).toEqual(JOBS.simulate(core(), { level: series.level, batch }).tally);
});
