import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';
import { writeTextModules } from './scripts/lib/texts/modules.ts';

// Specs import them, so this cannot wait for a global setup.
if (!process.env.TEST_WORKER_INDEX) writeTextModules();

const port = Number(process.env.CHAINFALL_TEST_PORT ?? 4179);

/** Each needs a tool that the others do not. */
const AUDIO = 'tests/assets/audio.spec.ts';
const TIDY = 'tests/scripts/tidy.spec.ts';

function findChromium(): string | undefined {
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const script = `${names.map((name) => `command -v ${name}`).join(' || ')} || true`;
  return process.env.CHROMIUM || execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim() || undefined;
}

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    locale: 'en-GB',
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-quic'],
    },
  },
  projects: [
    { name: 'main', testIgnore: ['tests/engines/**', AUDIO, TIDY], grepInvert: /@nightly/ },
    { name: 'nightly', testDir: 'tests/browser', grep: /@nightly/ },
    { name: 'audio', testMatch: AUDIO },
    { name: 'tidy-cache', testMatch: TIDY },
    { name: 'engines', testDir: 'tests/engines' },
  ],
  // Not `vite preview`: killed, it leaves a lock that stops the next run wherever nothing reaps orphaned processes.
  webServer: { command: `node --import tsx scripts/lib/serve.ts loopback ${port}`, port },
});
