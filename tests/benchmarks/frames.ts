/** Main-thread time a frame in the biggest blast on 7x11, under 4x CPU throttling. `scripts/benchmark frames`. */
import { cpus } from 'node:os';
import { customLink } from '../browser/support/game-page.ts';
import { biggestBlast } from '../browser/support/levels.ts';
import { installProbes, readProbe } from '../browser/support/probes.ts';
import { openSite } from '../browser/support/site.ts';

const BLASTS = 12;
const FRAME_MILLISECONDS = 1000 / 60;
const LONG_TASK_MILLISECONDS = 50;

const site = await openSite();
const game = await site.newGame();
const { page } = game;
await installProbes(page);
await game.open(customLink(biggestBlast, 1));
await page.waitForLoadState('networkidle');
await game.draw('b2');
await page.waitForFunction(() => window.probe.buffers > 0);
await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });

/** Every task of the page's main thread, by the thread's own CPU clock: script, style, layout, paint and mixing. */
function framesOf(events) {
  const starts = events.filter(({ name }) => name === 'FireAnimationFrame');
  const onMainThread = ({ pid, tid }) => pid === starts[0].pid && tid === starts[0].tid;
  const tasks = events.filter((event) => event.name === 'RunTask' && onMainThread(event) && event.tdur);
  tasks.sort((a, b) => a.ts - b.ts);
  const frames: number[] = [];
  for (const task of tasks.filter(({ ts, dur }) => ts + dur >= starts[0].ts && ts <= starts.at(-1).ts)) {
    if (starts.some(({ ts }) => ts >= task.ts && ts <= task.ts + task.dur)) frames.push(0);
    frames[frames.length - 1] += task.tdur / 1000;
  }
  return { frames, longestTask: Math.max(...tasks.map(({ tdur }) => tdur / 1000)) };
}

const frames: number[] = [];
let longestTask = 0;
for (let blast = 0; blast < BLASTS; blast++) {
  await game.trace('d6');
  await page.waitForTimeout(600);
  await site.browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await game.touch('touchEnd');
  // Asking the page whether it has finished would be work on the thread that is being measured.
  await new Promise((resolve) => setTimeout(resolve, 2200));
  const traced = framesOf(JSON.parse((await site.browser.stopTracing()).toString()).traceEvents);
  if ((await game.movesLeft()) !== biggestBlast.moves - 1) throw new Error('The blast did not go off');
  frames.push(...traced.frames);
  longestTask = Math.max(longestTask, traced.longestTask);
  await game.button('Settings').tap();
  await game.button('Restart').tap();
  await game.settled();
}
const mostDraws = await readProbe(page, 'mostDrawsInAFrame');
console.log(`${cpus()[0]?.model}, Chromium ${site.browser.version()}, ${frames.length} frames of ${BLASTS} blasts`);
await site.close();

frames.sort((a, b) => a - b);
const percentile = (share: number) => frames[Math.ceil(share * frames.length) - 1];
const row = (time: number) => `${time.toFixed(2)} ms, ${(time / FRAME_MILLISECONDS).toFixed(2)} of a 60 Hz frame`;
console.log(`Median            ${row(percentile(0.5))}`);
console.log(`99th percentile   ${row(percentile(0.99))} (at most 0.50)`);
console.log(`Longest task      ${longestTask.toFixed(2)} ms (under ${LONG_TASK_MILLISECONDS})`);
console.log(`Draw calls        ${mostDraws} a frame (at most 10)`);
if (percentile(0.99) > FRAME_MILLISECONDS / 2 || longestTask >= LONG_TASK_MILLISECONDS || mostDraws > 10) {
  console.error('A target is missed.');
  process.exitCode = 1;
}
