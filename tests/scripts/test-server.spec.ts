import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { freePort } from '../support/free-port.ts';

// A run ends by killing its server. In a container that reaps no orphans, that process seems to live on, as this
// run's server does now.
test("a test run starts while another run's server still has a process", async () => {
  const quickTest = ['tests/scripts/play.spec.ts', '--grep', 'no network'];
  const run = spawnSync('npx', ['playwright', 'test', ...quickTest, '--output', test.info().outputPath()], {
    env: { ...process.env, CHAINFALL_TEST_PORT: `${await freePort()}` },
    encoding: 'utf8',
    timeout: 60_000,
  });
  expect(run.stdout, run.stderr).toContain('1 passed');
  expect(run.status).toBe(0);
});
