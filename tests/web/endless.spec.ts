import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { makeEndlessLevel } from '../../web/src/engine/endless.ts';
import { validateLevel } from '../../web/src/engine/formats.ts';
import { makeBackup, restoreBackup } from '../../web/src/features/backup/backup-file.ts';
import { endlessRun, keepReady, noteResult, type Run, readyLevels } from '../../web/src/features/endless/records.ts';
import { test } from '../support/fresh-store.ts';

test('a level counts once, and Restore keeps the run that is further on', async ({ device: _ }) => {
  const core = await startModule('core');
  const fixture = JSON.parse(readFileSync('tests/fixtures/daily-records-v1.json', 'utf8'));
  await restoreBackup(fixture, core);
  const { current } = endlessRun() as Run;
  expect(validateLevel(core, current.level).problems).toEqual([]);
  noteResult({ ...current, seed: 8 }, true);
  noteResult(current, false);
  noteResult(current, true);
  await restoreBackup(fixture, core);
  expect(endlessRun()).toMatchObject({ played: 4, won: 2, difficulty: current.ifLost });

  for (let number = 1; number <= 9; number++) keepReady({ ...current, number });
  expect(readyLevels().map(({ number }) => number)).toEqual([9, 8, 7, 6]);
  expect(JSON.parse(await makeBackup()).records.map(({ kind }) => kind)).toEqual(['daily', 'daily', 'endless']);
});

test('a new player’s level is plain, and a loss eases twice as much as a win hardens', async () => {
  const core = await startModule('core');
  const made = makeEndlessLevel(core, { seed: 1, number: 1, difficulty: -1, among: [] });
  const { board, ground, earns } = JSON.parse(made.level);
  expect([board.join('').replace(/[.#rgbyp*-]/g, ''), ground, earns]).toEqual(['', undefined, undefined]);
  expect([made.ifLost, made.ifWon]).toEqual([40 - 24, 40 + 12]);
});
