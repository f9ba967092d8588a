/** Main-thread time a frame in the biggest blast on 7x11, under 4x CPU throttling. `scripts/benchmark frames`. */
import { cpus } from 'node:os';
import type { Page } from '@playwright/test';
import { customLink, type GamePage } from '../browser/support/game-page.ts';
import { biggestBlast } from '../browser/support/levels.ts';
import { installProbes, readProbe } from '../browser/support/probes.ts';
import { openSite } from '../browser/support/site.ts';

const BLASTS = 12;
const FRAME_MILLISECONDS = 1000 / 60;
const LONG_TASK_MILLISECONDS = 50;
// With no GPU the main thread would wait for a software renderer, and the throttle counts waiting as work. These
// flags composite as a phone does, and have the GPU process accept each draw call without filling its pixels.
const AS_WITH_A_GPU = [
  '--use-angle=swiftshader',
  '--enable-gpu',
  '--ignore-gpu-blocklist',
  '--disable-gl-drawing-for-tests',
];

const site = await openSite(AS_WITH_A_GPU);
const link = customLink(biggestBlast, 1);

/** On a page of its own, since counting takes time. */
async function mostDrawCalls() {
  const game = await site.newGame();
  await installProbes(game.page);
  await game.open(link);
  await game.play('d6');
  const most = await readProbe(game.page, 'mostDrawsInAFrame');
  await game.page.close();
  return most;
}

/** The tasks of the page's main thread, by its own CPU clock, from the finger's lifting to the last frame. */
function tasksByFrame(events): number[][] {
  const isFrame = ({ args }) => args?.src_func === 'ScheduledActionSendBeginMainFrame';
  const all = events.filter(({ name, tdur }) => name === 'ThreadControllerImpl::RunTask' && tdur);
  const { pid, tid } = all.find(isFrame);
  const tasks = all.filter((task) => task.pid === pid && task.tid === tid).sort((a, b) => a.ts - b.ts);
  const lifted = tasks.findIndex(({ args }) => /main_thread_event_queue/.test(args?.src_file));
  if (lifted < 0) throw new Error('The trace has no touch');
  const frames: number[][] = [[]];
  for (const task of tasks.slice(lifted, tasks.findLastIndex(isFrame) + 1)) {
    frames.at(-1)?.push(task.tdur / 1000);
    if (isFrame(task)) frames.push([]);
  }
  return frames.slice(0, -1);
}

async function throttle(page: Page) {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** Lifts the finger that is down, and traces the frames that follow. */
async function traceLift(game: GamePage): Promise<number[][]> {
  await game.page.waitForTimeout(600);
  await site.browser.startTracing(game.page, { categories: ['toplevel'] });
  await game.touch('touchEnd');
  // Asking the page whether it has finished would be work on the thread that is being measured.
  await new Promise((resolve) => setTimeout(resolve, 2800));
  return tasksByFrame(JSON.parse((await site.browser.stopTracing()).toString()).traceEvents);
}

async function traceBlasts(): Promise<number[][]> {
  const game = await site.newGame();
  await game.open(link);
  await game.page.waitForLoadState('networkidle');
  await throttle(game.page);
  const frames: number[][] = [];
  for (let blast = 0; blast < BLASTS; blast++) {
    await game.trace('d6');
    frames.push(...(await traceLift(game)));
    if ((await game.movesLeft()) !== biggestBlast.moves - 1) throw new Error('The blast did not go off');
    await game.button('Settings').tap();
    await game.button('Restart').tap();
    await game.settled();
  }
  await game.page.close();
  return frames;
}

/** The least that any WebGL page costs on this machine: it only clears its canvas, for as many frames as a blast has. */
async function traceControl(frameCount: number): Promise<number[][]> {
  const control = await site.newGame();
  await control.page.setContent(`<meta name="viewport" content="width=device-width">
    <canvas width="390" height="844" style="position: fixed; inset: 0"></canvas>
    <script>
      const gl = document.querySelector('canvas').getContext('webgl', { antialias: false, depth: false });
      const frames = (left) => left > 0 && requestAnimationFrame(() => (gl.clear(gl.COLOR_BUFFER_BIT), frames(left - 1)));
      onpointerup = () => frames(${frameCount});
    </script>`);
  await throttle(control.page);
  const frames: number[][] = [];
  for (let round = 0; round < BLASTS; round++) {
    await control.touch('touchStart', { x: 195, y: 422 });
    frames.push(...(await traceLift(control)));
  }
  return frames;
}

const draws = await mostDrawCalls();
const frames = await traceBlasts();
const controlFrames = await traceControl(Math.round(frames.length / BLASTS));
console.log(`${cpus()[0]?.model}, Chromium ${site.browser.version()}, ${frames.length} frames of ${BLASTS} blasts`);
await site.close();

const sorted = (times: number[]) => times.sort((a, b) => a - b);
const percentile = (times: number[], share: number) => times[Math.ceil(share * times.length) - 1];
const ownTimes = sorted(frames.map((tasks) => tasks[tasks.length - 1]));
const wholeTimes = (of: number[][]) => sorted(of.map((tasks) => tasks.reduce((sum, time) => sum + time)));
const longestTask = Math.max(...frames.flat());

const figure = (time: number) => `${time.toFixed(1)} ms, ${(time / FRAME_MILLISECONDS).toFixed(2)} of a 60 Hz frame`;
const row = (times: number[]) => ({
  median: figure(percentile(times, 0.5)),
  '99th percentile': figure(percentile(times, 0.99)),
});
console.table({
  'the frame: script, style, layout, paint': row(ownTimes),
  'with mixing, input and all other tasks': row(wholeTimes(frames)),
  'a page that only clears a canvas, all tasks': row(wholeTimes(controlFrames)),
});
console.log(`The longest task takes ${longestTask.toFixed(1)} ms, and a frame at most ${draws} draw calls.`);

const missed = Object.entries({
  "a frame's 99th percentile within half of a 60 Hz frame": percentile(ownTimes, 0.99) <= FRAME_MILLISECONDS / 2,
  'no long task': longestTask < LONG_TASK_MILLISECONDS,
  'at most 10 draw calls a frame': draws <= 10,
}).filter(([, met]) => !met);
for (const [target] of missed) console.error(`Missed: ${target}.`);
process.exitCode = missed.length > 0 ? 1 : 0;
