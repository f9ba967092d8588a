import { expect } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { checksumId, levelKey } from '../../web/src/engine/ids.ts';
import { readAttempts } from '../../web/src/engine/sharing.ts';
import { makeBackup, restoreBackup } from '../../web/src/features/backup/backup-file.ts';
import { migrate } from '../../web/src/features/backup/migration.ts';
import { attemptsFile, joinAttempts } from '../../web/src/features/packs/attempt-list.ts';
import {
  attemptsAt,
  commentOn,
  type InHand,
  recorder,
  setComment,
  setTesterName,
  signed,
} from '../../web/src/features/packs/attempts.ts';
import { attempts } from '../../web/src/features/packs/records.ts';
import { newDevice, test } from '../support/fresh-store.ts';
import { fixture } from '../wasm/bad-input-cases.ts';

const level = (name: string, key = levelKey(checksumId(JSON.stringify({ name })))) => ({
  key,
  text: JSON.stringify({ name }),
});
const linked = (name: string): InHand => ({ levels: [level(name)] });

/** As the game does: once after each move, without waiting. */
async function play({ id, levels: [{ key, text }] }: InHand, moves = 'a', seed = 1, from = 1) {
  const saves = [...moves].map((_, at) => ({
    rules: 1,
    level: JSON.parse(text),
    seed,
    moves: [...moves.slice(0, at + 1)],
  }));
  const { onSave } = await recorder(key, id);
  for (const save of saves.slice(from - 1)) onSave(JSON.stringify(save));
}

const loaded = (inHand: InHand) => attempts.load().then(() => attemptsAt(inHand));

/** A line for each level, with its versions' names and games. */
const sent = async (inHand: InHand) =>
  (await loaded(inHand)).map((versions) =>
    versions.map(({ level, attempts }) => `${level.name}: ${attempts.map(({ moves }) => moves.join(''))}`).join(' / '),
  );

test('each game is one attempt, however it ends, also on the same deal', async ({ device: _ }) => {
  await play(linked('A'), 'ab');
  await play(linked('A'), 'abc');
  await play(linked('A'), 'a', 2);
  await play(linked('A'), 'abcd', 1, 4);
  expect(await sent(linked('A'))).toEqual(['A: ab,a,abcd']);
});

test('no attempt makes way for another', async ({ device }) => {
  const pack = { id: 'p', levels: Array.from({ length: 201 }, (_, number) => level(`${number}`)) };
  await Promise.all(pack.levels.map((each) => play({ id: 'p', levels: [each] })));
  await Promise.all(Array.from({ length: 30 }, (_, seed) => play(pack, 'a', seed)));
  await device.stored();
  await device.open();
  const levels = await loaded(pack);
  expect([levels.length, levels[0][0].attempts.length]).toEqual([201, 31]);
});

test("a designer gets attempts at the level or pack in hand, and no other's", async ({ device: _ }) => {
  const template = level('Template');
  const annas = { id: 'anna', levels: [level('Made by Anna', template.key)] };
  const boris = { id: 'boris', levels: [level('Made by Boris', template.key)] };
  for (const each of [linked('A'), linked('B'), { id: 'removed', levels: [level('C')] }, annas, boris])
    await play(each);
  expect(await sent(linked('B'))).toEqual(['B: a']);
  expect(await sent(boris)).toEqual(['Made by Boris: a']);
  expect(await sent({ levels: [template] })).toEqual([]);
});

test('attempts outlast an update of their pack, each with the version that was played', async ({ device: _ }) => {
  const [one, two, mended] = [level('One', 'pack.p.1'), level('Two', 'pack.p.2'), level('One!', 'pack.p.1')];
  await play({ id: 'p', levels: [two] }, 'c');
  await play({ id: 'p', levels: [one] }, 'a');
  await expect.poll(Date.now).toBeGreaterThan(Date.now());
  await play({ id: 'p', levels: [mended] }, 'b');
  expect(await sent({ id: 'p', levels: [mended] })).toEqual(['One: a / One!: b', 'Two: c']);
});

test('what release 1.1 kept is sent, packed, after its level was renamed, and joins from a backup once', async ({
  device,
}) => {
  const core = await startModule('core');
  device.plant(JSON.parse(fixture('attempts-records-v1.json')));
  await migrate({ folder: '/' });
  const backup = JSON.parse(await makeBackup());
  await newDevice();
  await restoreBackup(backup, core);
  await restoreBackup(backup, core);
  const [versions] = await loaded({ id: 'new', levels: [level('Renamed', 'custom.838e6eb0')] });
  const file = attemptsFile(core, versions);
  expect(JSON.parse(file).levels[0].attempts[0]).toEqual({ id: 'won', rules: 1, seed: 7, moves: 'aB55' });
  const [played] = readAttempts(core, fixture('formats/attempts-v1.json')).levels;
  expect(readAttempts(core, file)).toEqual({ problems: [], levels: [{ ...played, of: 'custom.838e6eb0' }] });
});

test('hints add up, a comment lasts, and each pack knows the tester by an id of its own', async ({ device }) => {
  const pack = { id: 'p', levels: [level('A')] };
  const [{ key, text }] = pack.levels;
  const { onHint, onSave } = await recorder(key, 'p');
  const save = (...moves: string[]) => JSON.stringify({ rules: 1, level: JSON.parse(text), seed: 1, moves });
  onHint(save());
  onHint(save());
  onSave(save('a'));
  setComment((await loaded(pack))[0], 'Hard');
  onHint(save('a'));
  onSave(save('a', 'b'));
  // This one is followed by Restart.
  onHint(save('a', 'b'));
  onSave(save('c'));
  expect(commentOn(attemptsAt(pack)[0])).toBe('Hard');
  setComment(attemptsAt(pack)[0], 'Fair');
  setTesterName(' Anna ');
  await device.stored();
  await device.open();

  const [versions] = await loaded(pack);
  const [first, second] = signed(pack, versions)[0].attempts;
  expect([first.hints, first.comment, second.hints, second.comment, second.name]).toEqual([
    2,
    undefined,
    undefined,
    'Fair',
    'Anna',
  ]);
  expect(second.tester).toBe(first.tester);
  expect(signed({ ...pack, id: 'q' }, versions)[0].attempts[0].tester).not.toBe(first.tester);
});

test('a comment outlasts a device that played its attempt further, and so does its removal', async ({ device }) => {
  const core = await startModule('core');
  const pack = { id: 'p', levels: [level('A')] };
  const restore = async (backup: string) => {
    await restoreBackup(JSON.parse(backup), core);
    return [await sent(pack), commentOn(attemptsAt(pack)[0])];
  };
  await play(pack, 'a');
  const begun = await makeBackup();
  setComment(attemptsAt(pack)[0], 'Hard');
  const commented = await makeBackup();
  await newDevice();
  await restore(begun);
  await play(pack, 'abc', 1, 2);
  const further = await makeBackup();
  expect(await restore(commented)).toEqual([['A: abc'], 'Hard']);

  await device.open();
  expect(await restore(further)).toEqual([['A: abc'], 'Hard']);
  setComment(attemptsAt(pack)[0], '');
  expect(await restore(commented)).toEqual([['A: abc'], '']);
});

test('of two comments that have no time of their own, that of the later copy holds', () => {
  const copy = (comment: string, time: number, ...moves: string[]) => [
    { id: 'a', rules: 1, seed: 1, moves, comment, time },
  ];
  const [earlier, later] = [copy('Too hard', 1, 'x', 'y'), copy('Fair', 2, 'x')];
  const joined = joinAttempts(earlier, later);
  expect(joined).toMatchObject([{ comment: 'Fair', moves: ['x', 'y'] }]);
  expect(joinAttempts(joined, earlier)).toEqual(joined);
});
