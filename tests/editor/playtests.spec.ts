import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { core } from '../../editor-web/src/core.ts';
import { receiveAttempts } from '../../editor-web/src/playtests/receive.ts';
import { attemptsAt, movesToWin, summaryOf } from '../../editor-web/src/playtests/results.ts';
import { challengeAttempt, readAttempts } from '../../web/src/engine/sharing.ts';
import { makeBackup, restoreBackup } from '../../web/src/features/backup/backup-file.ts';
import { fixture, restart, Tab, test } from './tab.ts';

const FILE = JSON.parse(readFileSync('tests/fixtures/formats/attempts-v1.json', 'utf8'));
const [{ level: LEVEL, attempts: ATTEMPTS }] = FILE.levels;
const [WON, LOST, UNFINISHED] = ATTEMPTS;

function receive(tab: Tab, attempts: object[], level = LEVEL) {
  const { levels } = readAttempts(core(), JSON.stringify({ ...FILE, levels: [{ level, attempts }] }));
  return receiveAttempts(tab, levels, 'loose');
}

const results = (tab: Tab) => attemptsAt(tab).levels.map(summaryOf);

test('attempts find their level, count once, and are one step to undo', () => {
  const tab = new Tab().with({ name: 'Other' }).with({ ...LEVEL, name: 'Renamed', stars: [1, 1] });
  expect(receive(tab, ATTEMPTS)).toMatchObject({ added: 3, earlier: 0, newLevels: 0, firstId: tab.openId });
  const first = {
    attempts: 3,
    hinted: 0,
    wins: 1,
    losses: 1,
    unfinished: 1,
    winRate: 0.5,
    movesToWin: 1,
    goalFailures: [1],
  };
  expect(results(tab)).toEqual([first]);

  // The unfinished game went on, and somebody else won by the very same move.
  const finished = { ...UNFINISHED, moves: [...UNFINISHED.moves, 'e2-f2-g2'] };
  expect(receive(tab, [WON, LOST, finished, { ...WON, id: 'friend' }])).toMatchObject({ added: 2, known: 2 });
  expect(results(tab)).toMatchObject([{ attempts: 4, wins: 2, losses: 2 }]);
  expect(receive(tab, ATTEMPTS)).toMatchObject({ added: 0, known: 3 });
  tab.undo();
  expect(results(tab)).toEqual([first]);
});

test('attempts at an earlier version stay apart, and an unknown level comes with its own', () => {
  const tab = new Tab().with({ ...LEVEL, moves: 3 });
  expect(receive(tab, [WON])).toMatchObject({ added: 1, earlier: 1, newLevels: 0 });
  expect(receive(tab, [LOST], { ...LEVEL, moves: 3 })).toMatchObject({ added: 1, earlier: 0 });
  expect(results(tab)).toMatchObject([{ wins: 1 }, { wins: 0, unfinished: 1 }]);
  tab.edit((level) => ({ ...level, name: 'Renamed', moves: 4 }));
  expect(receive(tab, [LOST])).toMatchObject({ added: 1, earlier: 1, newLevels: 0 });
  expect(receive(tab, [WON], { ...LEVEL, name: 'Stranger', moves: 9 })).toMatchObject({ added: 1, newLevels: 1 });
  expect(tab.contents).toEqual([': Renamed Stranger']);
});

test('undo takes back its own attempts, and leaves those that another tab received since', () => {
  const tab = new Tab().with(LEVEL);
  receive(tab, [WON]);
  receive(new Tab(), [LOST, UNFINISHED]);
  tab.undo();
  expect(results(tab)).toMatchObject([{ wins: 0, attempts: 2 }]);
  tab.redo();
  expect(results(new Tab())).toMatchObject([{ wins: 1, attempts: 3 }]);
});

test('a level that has only its name in common is not taken for a later version', () => {
  expect(receive(new Tab().with({ name: LEVEL.name }), [WON])).toMatchObject({ earlier: 0, newLevels: 1 });
});

test('attempts that were kept beside a draft in version 1 open', async ({ device }) => {
  await restart(device, fixture('editor-attempts-v1'));
  expect(results(new Tab('a'))).toMatchObject([{ wins: 1, losses: 1, unfinished: 1 }]);
  expect(receive(new Tab('a'), ATTEMPTS)).toMatchObject({ added: 0, known: 3 });
});

test('what is left counts the brambles that grew, as the HUD does', () => {
  const board = ['rrr.ggg', 'bbb....', '.......', '.......', '.......', 'x......'];
  const level = { version: 2, moves: 3, goals: [{ type: 'clear', obstacle: 'bramble' }], board };
  const tab = new Tab();
  receive(tab, [{ id: 'x', rules: 1, seed: 1, moves: ['a2-b2-c2', 'e1-f1-g1'] }], level);
  expect(attemptsAt(tab).levels[0]?.attempts[0]?.left).toEqual([3]);
});

test("a challenge's win counts as one attempt, also when its player sends it again", () => {
  const { levels } = challengeAttempt(core(), readFileSync('tests/fixtures/formats/challenge-link-v1.txt', 'utf8'));
  const tab = new Tab();
  expect(receiveAttempts(tab, levels, 'loose')).toMatchObject({ added: 1, newLevels: 1 });
  expect(receiveAttempts(tab, levels, 'loose')).toMatchObject({ added: 0, newLevels: 0 });
  expect(receive(tab, [{ ...levels[0]?.attempts[0], id: 'winner' }], levels[0]?.level).added).toBe(0);
  expect(results(tab)).toMatchObject([{ attempts: 1, wins: 1 }]);
});

test("another player's attempt is news beside a challenge's win", () => {
  const { levels } = readAttempts(core(), JSON.stringify({ ...FILE, levels: [{ level: LEVEL, attempts: [WON] }] }));
  const byChallenge = levels.map((level) => ({
    ...level,
    attempts: level.attempts.map((won) => ({ ...won, id: '' })),
  }));
  const tab = new Tab();
  receiveAttempts(tab, byChallenge, 'loose');
  expect(receive(tab, [LOST])).toMatchObject({ added: 1, known: 0 });
  expect(results(tab)).toMatchObject([{ attempts: 2 }]);
});

test('attempts follow their level into a pack, and a backup adds those that are missing', async () => {
  const tab = new Tab().with(LEVEL);
  receive(tab, [WON, LOST]);
  const backup = JSON.parse(await makeBackup());
  tab.undo();
  receive(tab, [WON, UNFINISHED]);
  tab.newPack([tab.openId]);
  await restoreBackup(backup, core());
  expect(results(new Tab())).toMatchObject([{ wins: 1, losses: 1, unfinished: 1 }]);
  tab.remove(tab.ids);
  await restoreBackup(backup, core());
  expect(results(new Tab())).toMatchObject([{ attempts: 2 }]);
});

test('stored attempts of version 1 still belong to their level', async ({ device }) => {
  await restart(device, fixture('attempts-records-v1'));
  const tab = new Tab();
  expect(receive(tab, ATTEMPTS)).toMatchObject({ added: 0, known: 3 });
});

test("a bot's typical win is the median of those within the limit", () => {
  expect(movesToWin([0, 0.1, 0.3, 0.5, 0.9], 4)).toBe(3);
  expect(movesToWin([0, 0, 0.3], 2)).toBeUndefined();
});
