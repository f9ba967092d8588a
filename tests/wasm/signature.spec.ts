import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';

const FIXTURE = 'tests/fixtures/signature.json';
const pinned = JSON.parse(readFileSync(FIXTURE, 'utf8'));

test('the release WebAssembly plays thousands of seeded games exactly as the native build does', async () => {
  const core = await startModule('core');
  expect({ rulesVersion: pinned.rulesVersion, ...core.ask('cf_signatures') }).toEqual(pinned);
});

test('no digest differs from one that an earlier commit pinned for the same version of the rules', () => {
  test.skip(!existsSync('.git'), 'An archive has no earlier commits.');
  const git = (...call) => execFileSync('git', call, { encoding: 'utf8' });
  test.skip(git('rev-parse', '--is-shallow-repository').trim() === 'true', 'A shallow clone lacks earlier commits.');
  const commits = git('log', '--format=%H', '--', FIXTURE).trim().split('\n');
  for (const commit of commits) {
    const earlier = JSON.parse(git('show', `${commit}:${FIXTURE}`));
    expect(pinned.rulesVersion).toBeGreaterThanOrEqual(earlier.rulesVersion);
    if (earlier.rulesVersion === pinned.rulesVersion) expect(pinned, 'Raise kRulesVersion.').toMatchObject(earlier);
  }
});
