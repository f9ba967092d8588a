import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { makeEndlessLevel } from '../../web/src/engine/endless.ts';
import { validateLevel } from '../../web/src/engine/formats.ts';
import { makeBackup, restoreBackup } from '../../web/src/features/backup/backup-file.ts';
import {
  endlessRun,
  keepReady,
  levelInHand,
  noteResult,
  placeOf,
  type Run,
  readyLevels,
  saveRun,
} from '../../web/src/features/endless/records.ts';
import { Slot } from '../../web/src/features/games/slot.ts';
import { named } from '../../web/src/i18n/generated-names.ts';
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
  const { records } = JSON.parse(await makeBackup());
  expect(records.map(({ kind }) => kind)).toEqual(['daily', 'daily', 'endless', 'endless rating']);
  expect(records.at(-1)).toMatchObject({ key: [current.seed, 4], value: current.ifLost });
});

test('a new player’s level is plain, and a loss eases twice as much as a win hardens', async () => {
  const core = await startModule('core');
  const made = makeEndlessLevel(core, { seed: 1, number: 1, difficulty: -1, among: [] });
  const { board, ground, earns } = JSON.parse(made.level);
  expect([board.join('').replace(/[.#rgbyp*-]/g, ''), ground, earns]).toEqual(['', undefined, undefined]);
  expect(JSON.parse(named(made)).name.en).toMatch(/^[A-Z][a-z]+ [a-z ]+$/);
  expect([made.ifLost, made.ifWon]).toEqual([40 - 24, 40 + 12]);
});

test('a level that was restarted or is being practised stays in hand, until it ends or the next is asked for', async ({
  device: _,
}) => {
  const current = { seed: 1, number: 1, difficulty: -1, among: [], level: '{}', ifWon: 52, ifLost: 16 };
  const slot = await Slot.open(await startModule('core'), placeOf(current));
  saveRun({ seed: 1, played: 0, won: 0, difficulty: -1, current });
  expect(await levelInHand(2), 'it has no result, so it cannot be skipped').toEqual(current);

  slot.save({ save: 'begun', moves: 3, score: 9, over: false });
  noteResult(current, false);
  slot.replace({ save: 'restarted', moves: 0, score: 0, over: false });
  expect([await levelInHand(), await levelInHand(2)]).toEqual([current, undefined]);

  slot.save({ save: 'lost', moves: 9, score: 9, over: true });
  expect([await levelInHand(), await levelInHand(1)]).toEqual([undefined, current]);
  slot.replace({ save: 'practice', moves: 4, score: 5, over: false }, { reviewed: true });
  expect(await levelInHand()).toEqual(current);
});
