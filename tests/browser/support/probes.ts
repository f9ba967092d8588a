import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';

/** In `window.probe`: counts of frames, draws, mixed buffers and repeating timers, the audio's peak, the engine's memory. */
export function installProbes(page: Page) {
  return page.addInitScript(() => {
    const probe = {
      frames: 0,
      draws: 0,
      mostDrawsInAFrame: 0,
      buffers: 0,
      intervals: 0,
      peak: 0,
      context: undefined,
      memory: undefined,
    };
    Object.assign(window, { probe });

    const requestFrame = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      requestFrame((now) => {
        const draws = probe.draws;
        probe.frames++;
        callback(now);
        probe.mostDrawsInAFrame = Math.max(probe.mostDrawsInAFrame, probe.draws - draws);
      });
    for (const name of ['drawArrays', 'drawElements']) {
      const draw = WebGLRenderingContext.prototype[name];
      WebGLRenderingContext.prototype[name] = function (...values) {
        probe.draws++;
        return draw.apply(this, values);
      };
    }

    const repeat = window.setInterval;
    window.setInterval = (...values) => {
      probe.intervals++;
      return repeat(...values);
    };

    window.AudioContext = class extends (window.RealAudioContext ?? AudioContext) {
      constructor(options) {
        super(options);
        probe.context = this;
      }
    };
    // What SDL hands to the speakers, read after it has filled each buffer.
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...values) {
      const node = create.apply(this, values);
      Object.assign(probe, { node });
      queueMicrotask(() =>
        node.addEventListener('audioprocess', ({ outputBuffer }) => {
          probe.buffers++;
          for (const sample of outputBuffer.getChannelData(0)) probe.peak = Math.max(probe.peak, Math.abs(sample));
        }),
      );
      return node;
    };

    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...values) => {
      const instance = await instantiate(...values);
      probe.memory ??= Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
      return instance;
    };
  });
}

export function readProbe(
  page: Page,
  name: 'frames' | 'mostDrawsInAFrame' | 'buffers' | 'intervals' | 'peak',
): Promise<number> {
  return page.evaluate((key) => window.probe[key], name);
}

/** Call it after a gesture. It returns once every sound has come and been decoded, which takes a task each. */
export async function untilSoundsAreIn(page: Page): Promise<void> {
  const count = readdirSync('web/assets/audio').filter((file) => file.endsWith('.ogg')).length;
  const haveCome = (wanted: number) =>
    window.probe.buffers > 0 &&
    performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.ogg')).length >= wanted;
  await page.waitForFunction(haveCome, count, { polling: 100 });
  await page.evaluate(async (tasks) => {
    for (let task = 0; task < 2 * tasks; task++) await new Promise((resolve) => setTimeout(resolve));
  }, count);
}

/** The loudest sample from now until a dozen buffers after `action`, which is about half a second. */
export async function peakDuring(page: Page, action: () => Promise<unknown> = async () => undefined): Promise<number> {
  await page.evaluate(() => Object.assign(window.probe, { peak: 0 }));
  await action();
  const until = (await readProbe(page, 'buffers')) + 12;
  await page.waitForFunction((count) => window.probe.buffers >= count, until, { polling: 100 });
  return readProbe(page, 'peak');
}

/** Headless Chromium never hides a page, so this tells the page that it is hidden. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
