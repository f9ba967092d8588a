/** What a test that is about neither sound nor motion can do without. */
import type { BrowserContext } from '@playwright/test';

/** Fetching, decoding and mixing the sounds is much of a test's cost, so only `installProbes` gives a page audio. */
function silence() {
  Object.assign(window, { RealAudioContext: AudioContext, AudioContext: undefined });
}

/** With reduced motion, each frame tells the canvas that more time has passed, so a move takes a few frames. */
function hurryFrames(speed: number) {
  // Not before, since a test's own clock replaces the function.
  addEventListener('DOMContentLoaded', () => {
    const requestFrame = requestAnimationFrame;
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    let last = 0;
    let told = 0;
    window.requestAnimationFrame = (callback) =>
      requestFrame((now) => {
        told += (now - last) * (reducedMotion.matches ? speed : 1);
        last = now;
        callback(told);
      });
  });
}

export async function spare(context: BrowserContext) {
  await context.addInitScript(silence);
  await context.addInitScript(hurryFrames, 6);
}
