import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const port = Number(process.env.CHAINFALL_TEST_PORT ?? 4179);

function findChromium(): string | undefined {
  const script = 'command -v chromium || command -v chromium-browser || command -v google-chrome || true';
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
    { name: 'main', testIgnore: 'tests/engines/**' },
    { name: 'engines', testDir: 'tests/engines' },
  ],
  webServer: { command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort`, port },
});
