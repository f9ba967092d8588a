/**
 * Main-thread time a frame in the biggest blast, a large nova on 7x11, as a ratio to an empty canvas's, under 4x CPU throttling.
 * Run it with `scripts/benchmark frames`.
 */
import { cpus } from 'node:os';
import type { Page } from '@playwright/test';
import { customLink, type GamePage } from '../browser/support/game-page.ts';
import { BIGGEST_MOVE, biggestBlast } from '../browser/support/levels.ts';
import { installProbes, readProbe } from '../browser/support/probes.ts';
import { openSite } from '../browser/support/site.ts';
import { type FrameRun, figuresOf, verdictOn } from './frame-figures.ts';

const quick = process.argv.includes('--quick');
const RUNS = quick ? 1 : 5;
const BLASTS = quick ? 2 : 12;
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
  await game.play(BIGGEST_MOVE);
  const most = await readProbe(game.page, 'mostDrawsInAFrame');
  await game.page.close();
  return most;
}

/** Runs in the page. Frames after the last that it asks for, such as a toast's, are no part of the blast. */
function noteLastFrame() {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      window.lastFrameAt = performance.now();
      draw(now);
    });
}

/** The tasks of the page's main thread, by its own CPU clock, from the finger's lifting to the canvas's last frame. */
function tasksByFrame(events): number[][] {
  const isFrame = ({ args }) => args?.src_func === 'ScheduledActionSendBeginMainFrame';
  const all = events.filter(({ name, tdur }) => name === 'ThreadControllerImpl::RunTask' && tdur);
  const { pid, tid } = all.find(isFrame);
  const tasks = all.filter((task) => task.pid === pid && task.tid === tid).sort((a, b) => a.ts - b.ts);
  const lifted = tasks.findIndex(({ args }) => /main_thread_event_queue/.test(args?.src_file));
  if (lifted < 0) throw new Error('The trace has no touch');
  // The page's clock is coarse, so the mark may lie a little before its frame.
  const end = events.find(({ name }) => name === 'last frame').ts + 1000;
  const frames: number[][] = [[]];
  for (const task of tasks.slice(lifted, tasks.findLastIndex((each) => isFrame(each) && each.ts < end) + 1)) {
    frames.at(-1)?.push(task.tdur / 1000);
    if (isFrame(task)) frames.push([]);
  }
  return frames.slice(0, -1);
}

async function prepare(page: Page) {
  await page.evaluate(noteLastFrame);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** Lifts the finger that is down, and traces the frames that follow. */
async function traceLift(game: GamePage): Promise<number[][]> {
  await game.page.waitForTimeout(600);
  await site.browser.startTracing(game.page, { categories: ['toplevel', 'blink.user_timing'] });
  await game.touch('touchEnd');
  // Asking the page whether it has finished would be work on the thread that is being measured.
  await new Promise((resolve) => setTimeout(resolve, 3400));
  await game.page.evaluate(() => void performance.mark('last frame', { startTime: window.lastFrameAt }));
  return tasksByFrame(JSON.parse((await site.browser.stopTracing()).toString()).traceEvents);
}

async function traceBlasts(): Promise<number[][]> {
  const game = await site.newGame();
  await game.open(link);
  await game.page.waitForLoadState('networkidle');
  await prepare(game.page);
  const frames: number[][] = [];
  for (let blast = 0; blast < BLASTS; blast++) {
    await game.trace(BIGGEST_MOVE);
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
  await prepare(control.page);
  const frames: number[][] = [];
  for (let round = 0; round < BLASTS; round++) {
    await control.touch('touchStart', { x: 195, y: 422 });
    frames.push(...(await traceLift(control)));
  }
  await control.page.close();
  return frames;
}

const draws = await mostDrawCalls();
console.log(`${cpus()[0]?.model}, Chromium ${site.browser.version()}. 99th percentiles of all tasks in a frame:`);
const runs: FrameRun[] = [];
while (runs.length < RUNS) {
  const game = await traceBlasts();
  const run = { game, emptyCanvas: await traceControl(Math.round(game.length / BLASTS)) };
  runs.push(run);
  const figures = figuresOf(run);
  console.log(
    `Run ${runs.length} of ${RUNS}: ${figures.game.toFixed(1)} ms in ${game.length} frames of ${BLASTS} blasts,`,
    `${figures.emptyCanvas.toFixed(1)} ms for an empty canvas, ratio ${figures.ratio.toFixed(2)};`,
    `longest task ${figures.longestTask.toFixed(1)} ms`,
  );
}
await site.close();

if (quick) {
  console.log('A quick run shows that the benchmark works. It is too short to judge by.');
} else {
  const { ratio, missed } = verdictOn(runs, draws);
  console.log(`The median ratio is ${ratio.toFixed(2)}. A frame takes at most ${draws} draw calls.`);
  for (const target of missed) console.error(`Missed: ${target}.`);
  process.exitCode = missed.length > 0 ? 1 : 0;
}
