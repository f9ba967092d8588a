import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { core } from '../../editor-web/src/core.ts';
import { draftFromText, inspect, retyped } from '../../editor-web/src/model/draft.ts';
import { redraw, setKey } from '../../editor-web/src/model/edits.ts';
import { cellNamed, paint, resize } from '../../editor-web/src/model/grid.ts';
import { inspectHeader } from '../../editor-web/src/model/header.ts';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { checksumId } from '../../web/src/engine/ids.ts';
import { makeBackup, restoreBackup } from '../../web/src/features/backup/backup-file.ts';
import { drafts, editorPacks } from '../../web/src/features/editor/records.ts';
import { draft, fixture, named, restart, Tab, test } from './tab.ts';

const stone = (cell: string) => redraw((grid) => paint(grid, [cellNamed(cell)], { layer: 'sign', letter: 's' }));
const moss = (cell: string) => redraw((grid) => paint(grid, [cellNamed(cell)], { layer: 'ground', letter: 'm' }));
const winter = (...names: string[]) => [{ drafts: named(...names), header: '{"name":"Winter"}' }];
const remove = (tab: Tab) => tab.remove([tab.openId]);
const removePack = (tab: Tab) => tab.remove([...tab.pack.order, tab.pack.id]);
const levelIds = (tab: Tab) => tab.ids.map((id) => tab.levelIdOf(id));

test('packs that are imported together keep their order', () => {
  const tab = new Tab();
  const names = [...'ABCDEFGHIJKL'];
  tab.receive(names.map((name) => ({ drafts: named(name), header: JSON.stringify({ name }) })));
  expect(tab.contents).toEqual([':', ...names.map((name) => `${name}: ${name}`)]);
});

test('every change to packs is stored at once, and is one step to undo and redo', () => {
  const tab = new Tab();
  const steps: [() => void, string[]][] = [
    [() => tab.receive([{ drafts: named('L') }]), [': L']],
    [() => tab.receive(winter('A', 'B', 'C')), [': L', 'Winter: A B C']],
    [() => tab.receive([{ drafts: named('D') }]), [': L', 'Winter: A B C D']],
    [() => tab.move(tab.openId, 1), [': L', 'Winter: A D B C']],
    [() => tab.moveToPack(tab.openId, 'loose'), [': L D', 'Winter: A B C']],
    [() => tab.insertAfterOpen(tab.draft), [': L D', 'Winter: A B B C']],
    [() => remove(tab), [': L D', 'Winter: A B C']],
    [() => tab.editHeader(setKey('name', 'Snow')), [': L D', 'Snow: A B C']],
    [() => removePack(tab), [': L D']],
    [() => tab.newPack(tab.pack.order), [':', ': L D']],
  ];
  const seen = () => [tab.contents, new Tab().contents];
  for (const [act, contents] of steps) {
    act();
    expect(seen()).toEqual([contents, contents]);
  }
  const states = [[':'], ...steps.map(([, contents]) => contents)];
  for (const contents of states.slice(0, -1).reverse()) {
    tab.undo();
    expect(seen()).toEqual([contents, contents]);
  }
  for (const contents of states.slice(1)) {
    tab.redo();
    expect(seen()).toEqual([contents, contents]);
  }
});

test('every shipped level comes through the editor byte for byte', () => {
  const texts = campaignFiles('levels').map(({ path }) => readFileSync(path, 'utf8'));
  const tab = new Tab();
  tab.receive([{ drafts: texts.map(draftFromText) }]);
  expect(tab.ids.map((id) => inspect(tab.draftOf(id)).text)).toEqual(texts);
});

test('an empty pack shows a blank level, which joins it once it is edited', () => {
  const tab = new Tab().with({ name: 'L' });
  tab.newPack();
  expect([tab.ids.length, tab.contents]).toEqual([1, [': L', ':']]);
  expect(new Tab(tab.pack.id).pack.id).toBe(tab.pack.id);
  tab.edit(setKey('name', 'First'));
  expect(tab.contents).toEqual([': L', ': First']);
});

test('released packs open, and a level’s extras follow it through a move, a deletion and undo', async ({ device }) => {
  await restart(device, fixture('editor-packs-v1'));
  const tab = new Tab('a');
  expect([tab.contents, tab.level.ground[1]]).toEqual([[': Sketch', 'Forest: Opener Mossy'], 'mMm']);
  tab.perform([tab.shelf.changeExtras('a', { note: 75 })]);
  tab.moveToPack('a', 'loose');
  expect([tab.extrasOf('a').note, tab.level.name]).toEqual([75, 'Opener']);
  tab.remove(['a']);
  for (const _ of [1, 2, 3]) tab.undo();
  expect([tab.contents, tab.extrasOf('a').note]).toEqual([[': Sketch', 'Forest: Opener Mossy'], 60]);
});

test('release 1.0’s drafts open whole: name, order, half-typed JSON, and drafts that the order lacks', async ({
  device,
}) => {
  await restart(device, { ...fixture('editor-v1'), 'draft.z': { version: 1, ...draft({ name: 'Unlisted' }) } });
  const tab = new Tab('b');
  expect(tab.contents).toEqual([':', 'Old pack: Half typed Stone row Unlisted']);
  expect(tab.draft.typed).toBe('{"name": "Half typed", "moves": ');
});

test('a released list with no name becomes the loose drafts, in its order', async ({ device }) => {
  await restart(device, { ...fixture('editor-v1'), 'editor.pack': { version: 1, order: ['b', 'a'], header: '{}' } });
  expect(new Tab().contents).toEqual([': Half typed Stone row']);
});

test('with storage full, work goes on and into a backup, and is saved once there is room', async ({ device }) => {
  const tab = new Tab().with({ name: 'L' });
  await device.stored();
  device.room = 0;
  tab.receive(winter('A', 'B'));
  await expect.poll(() => [...tab.refusedIn]).toEqual([tab.pack.id]);
  expect((await makeBackup()).match(/"kind":"draft"/g)).toHaveLength(3);
  device.room = Infinity;
  tab.open('loose');
  tab.edit(stone('a1'));
  await expect.poll(() => tab.isSaved).toBe(true);
  await restart(device);
  expect(new Tab().contents).toEqual([': L', 'Winter: A B']);
});

test('when storage is cleared under an open tab, its next change stores everything again', async ({ device }) => {
  const tab = new Tab().with({ name: 'L' });
  tab.receive(winter('A', 'B'));
  await device.stored();
  await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase('chainfall'), { onsuccess }));
  tab.edit(stone('a1'));
  await expect.poll(() => device.stored('draft')).toHaveLength(3);
  await restart(device);
  expect(new Tab().contents).toEqual([': L', 'Winter: A B']);
});

test('an import that is cut off at any write arrives whole or not at all', async ({ device }) => {
  const found = new Set<string>();
  for (let steps = 0; steps < 7; steps++) {
    const tab = new Tab();
    device.stepsToLive = steps;
    tab.receive(winter('A', 'B', 'C'));
    await restart(device);
    const next = new Tab();
    found.add(next.contents.join(' | '));
    removePack(next);
    await device.stored();
  }
  expect([...found]).toEqual([':', ': | Winter: A B C']);
});

test('levels keep their order however often one is put into the same gap, and a move writes one record', () => {
  const tab = new Tab();
  tab.receive(winter('A', 'Z'));
  const names = Array.from({ length: 80 }, (_, index) => `${index}`);
  for (const each of named(...names)) {
    tab.openAt(0);
    tab.insertAfterOpen(each);
  }
  expect(tab.contents[1]).toBe(`Winter: A ${names.toReversed().join(' ')} Z`);
  expect(tab.shelf.move([tab.openId], tab.pack.id, 0)).toHaveLength(1);
});

test('a pack deleted in another tab is restored whole with its name', () => {
  const tab = new Tab();
  tab.receive(winter('A', 'B', 'C', 'D'));
  tab.openAt(1);
  removePack(new Tab(tab.openId));
  expect(tab.contents).toEqual([':']);
  tab.restore(tab.deleted);
  expect(new Tab().contents).toEqual([':', 'Winter: A B C D']);
});

test.describe('undo never erases what another tab wrote since', () => {
  const header = (tab: Tab) => JSON.parse(tab.pack.header);
  const rename = (name: string) => (tab: Tab) => tab.edit(setKey('name', name));
  const cases: Record<
    string,
    [mine: (tab: Tab) => void, theirs: (tab: Tab) => void, seen: (tab: Tab) => unknown, expected: unknown]
  > = {
    'a pack’s tip': [
      (tab) => tab.editHeader(setKey('name', 'Snow')),
      (tab) => tab.editHeader(setKey('tip', 'Dig')),
      header,
      { version: 2, name: 'Winter', tip: 'Dig' },
    ],
    'a pack’s name': [
      (tab) => tab.editHeader(setKey('name', 'Snow')),
      (tab) => tab.editHeader(setKey('name', 'Hail')),
      header,
      { name: 'Hail' },
    ],
    'a level that this tab added': [
      (tab) => tab.insertAfterOpen(tab.draft),
      rename('B'),
      (tab) => tab.contents,
      [':', 'Winter: A B'],
    ],
    'a level in a pack that this tab imported': [
      (tab) => tab.receive([{ drafts: named('B', 'C'), header: '{"name":"Spring"}' }]),
      rename('D'),
      (tab) => tab.contents,
      [':', 'Winter: A', 'Spring: D'],
    ],
    'the same key': [rename('B'), rename('C'), (tab) => tab.level.name, 'C'],
    'the same cell': [
      (tab) => tab.edit(stone('a1')),
      (tab) => tab.edit(redraw((grid) => paint(grid, ['a1', 'b1'].map(cellNamed), { layer: 'sign', letter: 'i' }))),
      (tab) => tab.level.board[0],
      'ii..',
    ],
    'a cell in a row that this tab added': [
      (tab) => tab.edit(redraw((grid) => resize(grid, 4, 4, false))),
      (tab) => tab.edit(stone('a4')),
      (tab) => tab.level.board[3],
      's...',
    ],
    'a level that this tab moved': [
      (tab) => tab.newPack(tab.ids),
      rename('B'),
      (tab) => tab.contents,
      [':', 'Winter: B'],
    ],
    'a target': [
      (tab) => tab.perform([tab.shelf.changeExtras(tab.openId, { target: 50 })]),
      (tab) => tab.perform([tab.shelf.changeExtras(tab.openId, { target: 70 })]),
      (tab) => tab.extrasOf(tab.openId).target,
      70,
    ],
  };
  for (const [name, [mine, theirs, seen, expected]] of Object.entries(cases)) {
    test(name, () => {
      const tab = new Tab();
      tab.receive(winter('A'));
      mine(tab);
      const other = new Tab(tab.openId);
      theirs(other);
      tab.undo();
      expect(seen(other)).toEqual(expected);
    });
  }
});

test('ids outlast edits, moves and undo, a duplicate gets its own, and no pack has one twice', () => {
  const tab = new Tab();
  const arriving = named('A', 'B', 'C').map((each, index) => ({ ...each, levelId: ['a', 'b', 'b'][index] }));
  tab.receive([{ drafts: arriving, header: '{}', packId: 'winter' }]);
  const [, , third] = levelIds(tab);
  tab.edit(setKey('name', 'Renamed'));
  tab.editHeader(setKey('name', 'Snow'));
  tab.move(tab.openId, 2);
  remove(tab);
  tab.undo();
  tab.insertAfterOpen(tab.draft);
  expect([tab.packIdOf(tab.pack), levelIds(tab).slice(0, 3)]).toEqual(['winter', ['b', third, 'a']]);
  tab.receive([{ drafts: [arriving[0]] }], 'loose');
  expect(levelIds(tab)).toEqual(['a']);
  tab.moveToPack(tab.openId, tab.packs[1].id);
  tab.open(tab.packs[1].id);
  expect(new Set(levelIds(tab)).size).toBe(5);
});

test('a released level is known by its checksum, also after it has changed', async ({ device }) => {
  await restart(device, fixture('editor-packs-v1'));
  const tab = new Tab('a');
  const released = checksumId(inspect(tab.draft).text);
  tab.edit(setKey('name', 'Renamed'));
  new Tab('a').edit(stone('a1'));
  tab.undo();
  await restart(device);
  expect(new Tab().levelIdOf('a')).toBe(released);
});

test('the loose drafts get one id, which a pack made of them all takes over', () => {
  const tab = new Tab().with({});
  const id = tab.packIdOf(tab.pack);
  expect([id === 'loose', new Tab().packIdOf(tab.pack)]).toEqual([false, id]);
  tab.newPack(tab.ids);
  expect(tab.packs.map((pack) => tab.packIdOf(pack) === id)).toEqual([false, true]);
  tab.undo();
  expect(tab.packs.map((pack) => tab.packIdOf(pack))).toEqual([id]);
});

test('undo in one tab keeps what another painted, in either layer', () => {
  const tab = new Tab().with({});
  const other = new Tab();
  tab.edit(moss('a1'));
  other.edit(moss('b1'));
  other.edit(stone('a1'));
  tab.undo();
  expect(tab.level).toMatchObject({ version: 2, board: ['s...', '....', '....'], ground: ['.m..', '....', '....'] });
});

test('a tab builds on another’s newer work', () => {
  const tab = new Tab().with({ name: 'A' });
  const other = new Tab();
  other.edit(stone('d1'));
  other.insertAfterOpen(draft({ name: 'Newer' }));
  tab.edit(stone('a1'));
  tab.insertAfterOpen(tab.draft);
  expect([new Tab().contents, tab.level.board[0]]).toEqual([[': A A Newer'], 's..s']);
});

test('when two tabs write one level at the same moment, both versions are kept', () => {
  const tab = new Tab().with({ name: 'Old' });
  const before = drafts.get(tab.openId);
  tab.edit(setKey('name', 'Mine'));
  void drafts.add(tab.openId, { ...before, ...draft({ name: 'Theirs' }), time: Date.now() + 1 });
  expect(new Set(levelIds(tab)).size).toBe(2);
  expect([tab.contents, tab.level.name, tab.told]).toEqual([[': Theirs Mine'], 'Mine', ['forked']]);
});

test('JSON that is being typed survives painting, and another tab’s undo', () => {
  const tab = new Tab().with({});
  const other = new Tab();
  other.edit(stone('a1'));
  tab.replaceDraft(retyped(tab.draft, '{"moves": '));
  expect(tab.edit(stone('b1'))).toBe(false);
  other.undo();
  expect([tab.draft.typed, tab.level.board[0], tab.told]).toEqual(['{"moves": ', '....', ['refused']]);
});

test('a pack’s name is checked as it is typed, and a tip raises the pack’s version', () => {
  const tab = new Tab();
  tab.receive([{ drafts: named('A'), header: '{"version":1,"theme":"mine"}' }]);
  tab.editHeader(setKey('name', 'x'.repeat(81)));
  expect(inspectHeader(tab.pack.header).problems.map(({ code }) => code)).toContain('name-too-long');
  tab.editHeader(setKey('tip', 'Hello'));
  expect(JSON.parse(tab.pack.header)).toMatchObject({ version: 2, tip: 'Hello', _theme: 'mine' });
  expect(tab.told).toEqual([expect.stringMatching(/renamed.*theme/)]);
});

test('a backup puts a deleted level in its place and a changed one beside it, and leaves a moved one alone', async () => {
  const tab = new Tab();
  tab.receive(winter('A', 'B', 'C', 'D'));
  const [, b, c, d] = tab.ids;
  const backup = JSON.parse(await makeBackup());
  await expect.poll(Date.now).toBeGreaterThan(drafts.get(d).time);
  tab.remove([b]);
  tab.open(c);
  tab.edit(setKey('name', 'C2'));
  tab.moveToPack(d, 'loose');
  for (const _ of [1, 2]) {
    await restoreBackup(backup, core());
    expect(tab.contents).toEqual([': D', 'Winter: A B C2 C']);
  }
});

test('a backup’s older name and icon make no pack, can be taken back, and go only with their pack', async () => {
  const tab = new Tab();
  tab.receive(winter('A'));
  const setIcon = (icon: string) => tab.perform([tab.shelf.changePack(tab.pack.id, { game: { icon } })]);
  const earlier = () => tab.shelf.earlierSetups(tab.pack.id);
  const setups = () => [tab.pack, ...earlier()].map(({ header, game }) => `${JSON.parse(header).name} ${game.icon}`);
  setIcon('old');
  const backup = JSON.parse(await makeBackup());
  await expect.poll(Date.now).toBeGreaterThan(tab.pack.time);
  tab.editHeader(setKey('name', 'Snow'));
  setIcon('new');
  for (const _ of [1, 2]) {
    await restoreBackup(backup, core());
    expect(tab.contents).toEqual([':', 'Snow: A']);
    expect(setups()).toEqual(['Snow new', 'Winter old']);
  }

  tab.perform(tab.shelf.takeBack(tab.pack, earlier()[0]));
  await restoreBackup(backup, core());
  expect(tab.contents).toEqual([':', 'Winter: A']);
  expect(setups()).toEqual(['Winter old', 'Snow new']);
  tab.undo();
  expect(setups()).toEqual(['Snow new', 'Winter old']);

  const deleted = removePack(tab);
  expect(editorPacks.entries()).toEqual([]);
  tab.restore(deleted);
  expect(setups()).toEqual(['Snow new', 'Winter old']);
});
