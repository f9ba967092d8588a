import { defineConfig } from '@playwright/test';
import { writeTextModules } from './scripts/lib/texts/modules.ts';
import { WITH_PIXELS, WITHOUT_PIXELS } from './tests/browser/support/chromium.ts';

// Specs import them, so this cannot wait for a global setup.
if (!process.env.TEST_WORKER_INDEX) writeTextModules();

const port = Number(process.env.CHAINFALL_TEST_PORT ?? 4179);

/** Each needs a tool that the others do not. */
const AUDIO = 'tests/assets/audio.spec.ts';
const TIDY = 'tests/scripts/tidy.spec.ts';

/** Pixels and motion are most of a page's cost, so a test that is about either asks for it. */
const SPARING = { launchOptions: WITHOUT_PIXELS, reducedMotion: 'reduce' } as const;

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  // One more than the cores of a small machine, since a test spends some of its time waiting for frames.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    locale: 'en-GB',
    serviceWorkers: 'block',
    launchOptions: WITH_PIXELS,
  },
  projects: [
    { name: 'main', testIgnore: ['tests/engines/**', AUDIO, TIDY], grepInvert: /@nightly/, use: SPARING },
    { name: 'nightly', testDir: 'tests/browser', grep: /@nightly/, use: SPARING },
    { name: 'audio', testMatch: AUDIO },
    { name: 'tidy-cache', testMatch: TIDY },
    { name: 'engines', testDir: 'tests/engines' },
  ],
  // Not `vite preview`: killed, it leaves a lock that stops the next run wherever nothing reaps orphaned processes.
  webServer: { command: `node --import tsx scripts/lib/serve.ts loopback ${port}`, port },
});
