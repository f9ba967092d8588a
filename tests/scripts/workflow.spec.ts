import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from '@playwright/test';

test("the workflow's root may use the runner's checkout and home by the time the tests start", () => {
  test.skip(process.getuid() !== 0, 'Only root can give a folder to another user.');
  const [checkout, home] = ['checkout', 'home'].map((name) => test.info().outputPath(name));
  mkdirSync(home, { recursive: true });
  execFileSync('git', ['init', '--quiet', checkout]);
  execFileSync('chown', ['-R', '1001', checkout, home]);
  const env = { PATH: process.env.PATH, HOME: home, GITHUB_WORKSPACE: checkout, GIT_CONFIG_NOSYSTEM: '1' };
  const run = (script) => spawnSync('sh', ['-ec', script], { cwd: checkout, env, encoding: 'utf8' });
  expect(run('git status').stderr).toContain('dubious ownership');

  const [setup] = readFileSync('.github/workflows/pages.yml', 'utf8').split('run: .ci/run');
  for (const [, step] of setup.matchAll(/ run: (.+)/g)) expect(run(step).status, step).toBe(0);
  expect(run('git status')).toMatchObject({ status: 0, stderr: '' });
  expect(statSync(home).uid).toBe(0);
});
