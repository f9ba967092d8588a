import { execFileSync } from 'node:child_process';
import type { LaunchOptions } from '@playwright/test';

function findChromium(): string | undefined {
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const script = `${names.map((name) => `command -v ${name}`).join(' || ')} || true`;
  return process.env.CHROMIUM || execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim() || undefined;
}

const args = ['--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-quic'];

export const WITH_PIXELS: LaunchOptions = { executablePath: findChromium(), args };

/** Pages are laid out, painted and composited as on a phone, but the GPU process fills no pixel of what it is sent. */
export const WITHOUT_PIXELS: LaunchOptions = {
  ...WITH_PIXELS,
  args: [
    ...args,
    '--use-angle=swiftshader',
    '--enable-gpu',
    '--ignore-gpu-blocklist',
    '--disable-gl-drawing-for-tests',
    // Ten times the usual: a page is gone before its rasteriser, once optimised, has repaid the compiler.
    '--js-flags=--wasm-tiering-budget=130000000',
  ],
};
