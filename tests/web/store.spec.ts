import { expect } from '@playwright/test';
import * as v from 'valibot';
import { makeBackup } from '../../web/src/features/backup/backup-file.ts';
import { Disk, type StoredRecord } from '../../web/src/store/disk.ts';
import { kinds, recordKind } from '../../web/src/store/kind.ts';
import { isSaved, onTrouble, table, together } from '../../web/src/store/store.ts';
import { Table } from '../../web/src/store/table.ts';
import { test as base } from '../support/fresh-store.ts';

const union = (a: string[], b: string[]): string[] => [...new Set([...a, ...b])].sort();
const LISTS = { name: 'test list', key: v.string(), schema: v.array(v.string()), merge: union };

function declare() {
  return {
    lists: recordKind(LISTS),
    books: recordKind({ ...LISTS, name: 'test book', key: v.tuple([v.string(), v.number()]), large: true }),
  };
}

const list = (key: string, value: unknown, version = 1): StoredRecord => ({ kind: 'test list', key, version, value });
const idOf = (key: string): string => `atest list\n"${key}"\n`;

const test = base.extend<{
  own: ReturnType<typeof declare>;
  troubles: string[];
  /** Writes as another tab does, which has seen the store as it is now. */
  otherTab: () => Promise<(key: string, record?: StoredRecord) => Promise<boolean>>;
}>({
  own: async ({ device: _ }, use) => {
    await use(declare());
    for (const name of ['test list', 'test book']) kinds.delete(name);
  },
  troubles: async ({ device: _ }, use) => {
    const troubles: string[] = [];
    const stop = onTrouble((trouble) => troubles.push(trouble));
    await use(troubles);
    stop();
  },
  otherTab: async ({ device: _ }, use) => {
    const tab = new Table({ onChange() {}, onRefusal() {}, onSettled() {} });
    await use(async () => {
      await table.settled();
      await tab.open('chainfall');
      return (key, record) => tab.commit([tab.write(idOf(key), record)], false);
    });
    tab.close();
  },
});

test('a small kind is there at the start, and a large one only as far as it is loaded', async ({ device, own }) => {
  const { lists, books } = own;
  await together(() => [
    lists.put('a', ['1']),
    books.put(['a', 1], ['x']),
    books.put(['a', 2], []),
    books.put(['ab', 1], []),
  ]);
  await device.open();
  expect([lists.get('a'), table.rows.size, await books.count()]).toEqual([['1'], 1, 3]);
  expect(() => books.get(['a', 1])).toThrow('must be loaded first');
  await books.load(['a']);
  expect([books.get(['a', 1]), books.get(['a', 3]), table.rows.size]).toEqual([['x'], undefined, 3]);
  expect(() => books.entries()).toThrow('must be loaded first');
  await device.open();
  void books.add(['a', 1], ['y']);
  expect((await device.stored('test book'))[0]?.value, 'adding needs no loading').toEqual(['x', 'y']);
});

test('a tab killed at any step after a change has returned comes back with all of it', async ({ device, own }) => {
  const { lists } = own;
  for (let steps = 0; steps < 12; steps++) {
    await together(() => [lists.put('a', ['old']), lists.put('gone', ['old']), lists.remove('b')]);
    void together(() => [lists.put('a', ['first']), lists.put('b', ['first']), lists.remove('gone')]);
    void lists.put('a', ['second']);
    device.stepsToLive = steps;
    await table.settled();
    await device.open();
    expect(await device.stored(), `after ${steps} steps`).toEqual([list('a', ['second']), list('b', ['first'])]);
    expect([lists.get('a'), device.local]).toEqual([['second'], {}]);
  }
});

test('a change waits for its lull only while it is safe and nothing else needs the disk', async ({ device, own }) => {
  const { lists } = own;
  const never = { lull: new Promise<void>(() => undefined) };
  let begin = () => {};
  const lull = new Promise<void>((resolve) => {
    begin = resolve;
  });
  const waiting = together(() => lists.put('a', ['one']), { lull });
  const disk = new Disk('chainfall');
  expect(await disk.read('')).toEqual([]);
  disk.close();
  begin();
  expect([await waiting, await device.stored()]).toEqual([true, [list('a', ['one'])]]);

  const hurried = together(() => lists.put('a', ['two']), never);
  await lists.count();
  expect([await hurried, await device.stored()]).toEqual([true, [list('a', ['two'])]]);

  void together(() => lists.put('a', ['three']), never);
  table.close();
  await device.open();
  expect(await device.stored(), 'after the tab was killed').toEqual([list('a', ['three'])]);

  const tooManyToNote = () => Array.from({ length: 51 }, (_, at) => lists.put(`${at}`, []));
  expect(await together(tooManyToNote, never)).toBe(true);
});

test('no change waits for its lull while another tab is open, whichever of them came first', async ({
  device,
  own,
}) => {
  const never = new Promise<void>(() => undefined);
  const heard: StoredRecord[] = [];
  const later = new Table({ onChange: (records) => heard.push(...records), onRefusal() {}, onSettled() {} });
  await later.open('chainfall');
  await later.commit([later.write(idOf('a'), list('a', ['later']))], false, never);
  await expect.poll(() => own.lists.get('a')).toEqual(['later']);
  await together(() => own.lists.put('b', ['first']), { lull: never });
  await expect.poll(() => heard).toEqual([list('b', ['first'])]);
  later.close();
  expect(await device.stored()).toHaveLength(2);
});

test("a killed tab's change is merged with what was written since", async ({ device, own, otherTab }) => {
  const write = await otherTab();
  void own.lists.put('a', ['mine']);
  table.close();
  await write('a', list('a', ['theirs']));
  await device.open();
  expect(await device.stored()).toEqual([list('a', ['mine', 'theirs'])]);
});

test('a tab follows another, and two that write at once are merged', async ({ device, own, otherTab }) => {
  const { lists } = own;
  const heard: unknown[] = [];
  lists.watch((keys, source) => heard.push([keys, source, lists.get('a')]));
  const write = await otherTab();
  await write('a', list('a', ['1']));
  await expect.poll(() => heard).toEqual([[['a'], 'elsewhere', ['1']]]);

  await Promise.all([write('a', list('a', ['2'])), lists.put('a', ['3']), lists.put('a', ['4'])]);
  expect(await device.stored()).toEqual([list('a', ['2', '4'])]);
  expect(heard).not.toContainEqual([['a'], 'elsewhere', ['2']]);

  await Promise.all([write('b', list('b', ['1'])), write('b', list('b', ['2']))]);
  await expect.poll(() => lists.get('b')).toEqual(['2']);
  await Promise.all([write('b', list('b', ['3'])), lists.remove('b')]);
  expect(lists.get('b'), 'a removal spares what it has not seen').toEqual(['3']);
  await write('b');
  await expect.poll(() => lists.get('b')).toBeUndefined();
});

test('a merge that itself meets a newer write is merged again', async ({ device, own: { lists }, otherTab }) => {
  const write = await otherTab();
  const stop = lists.watch((_, source) => {
    if (source === 'here') return;
    stop();
    void write('a', list('a', ['3']));
  });
  await Promise.all([write('a', list('a', ['1'])), lists.put('a', ['2'])]);
  await expect.poll(() => device.stored()).toEqual([list('a', ['1', '2', '3'])]);
});

test('records that the disk once fails to give are asked for again', async ({ device, own: { books }, troubles }) => {
  await books.put(['a', 1], ['1']);
  await device.open();
  const { getAll } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.getAll = () => {
    throw new DOMException('', 'UnknownError');
  };
  await books.load().finally(() => Object.assign(IDBObjectStore.prototype, { getAll }));
  expect([books.entries(), troubles]).toEqual([[], ['blocked']]);
  await books.load();
  expect(books.get(['a', 1])).toEqual(['1']);
});

test('with no room a change is refused whole, holds in memory, and is stored once something is deleted', async ({
  device,
  own: { lists },
  troubles,
}) => {
  const long = ['x'.repeat(500)];
  await lists.put('old', ['1']);
  device.room = 400;
  expect(await together(() => [lists.put('short', ['1']), lists.put('long', long)])).toBe(false);
  expect(await lists.put('short', ['2']), 'no later change stores a part of it').toBe(false);
  expect(await lists.put('other', ['1']), 'what fits goes on being stored').toBe(true);
  expect(await device.stored()).toEqual([list('old', ['1']), list('other', ['1'])]);
  expect([lists.get('long'), troubles, isSaved()]).toEqual([long, ['full', 'full'], false]);
  expect(JSON.parse(await makeBackup()).records).toContainEqual(list('long', long));

  device.room = Infinity;
  await lists.remove('old');
  expect(await device.stored()).toEqual([list('long', long), list('other', ['1']), list('short', ['2'])]);
  expect([isSaved(), device.local]).toEqual([true, {}]);
});

test('a small change that had no room outlasts its tab, and a tentative one is undone', async ({ device, own }) => {
  const { lists } = own;
  await lists.put('a', ['1']);
  device.room = 0;
  for (const move of ['1', '2', '3']) await lists.put('game', [move]);
  expect(Object.keys(device.local)).toHaveLength(1);
  const work = () => [lists.put('a', ['2']), lists.put('b', ['2']), lists.put('game', ['4'])];
  expect(await together(work, { tentative: true })).toBe(false);
  const before = { a: ['1'], game: ['3'] };
  expect(Object.fromEntries(lists.entries())).toEqual(before);
  await device.open();
  expect(Object.fromEntries(lists.entries())).toEqual(before);
});

test('a change whose work throws changes nothing', async ({ device, own: { lists } }) => {
  await lists.put('a', ['1']);
  const work = () => {
    void lists.put('a', ['2']);
    void lists.put('b', ['2']);
    throw new Error('halfway');
  };
  expect(() => together(work)).toThrow('halfway');
  expect([lists.entries(), await device.stored()]).toEqual([[['a', ['1']]], [list('a', ['1'])]]);
});

test('with storage blocked, records live in memory and the page is told', async ({ device, own, troubles }) => {
  const { lists, books } = own;
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = () => {
    throw new DOMException('', 'SecurityError');
  };
  await device.open().finally(() => Object.assign(IDBFactory.prototype, { open }));
  await books.load();
  expect([await lists.put('a', ['1']), await books.put(['a', 1], ['2'])]).toEqual([false, false]);
  expect([lists.get('a'), await books.count(), isSaved(), troubles[0]]).toEqual([['1'], 1, false, 'blocked']);
  expect(JSON.parse(await makeBackup()).records).toHaveLength(2);
});

test('what is damaged or too new stays as it is, and a later build merges what it can read', async ({
  device,
  own: { lists },
  otherTab,
  troubles,
}) => {
  const odd = [list('damaged', 7), list('newer', { items: ['new'] }, 2)];
  const write = await otherTab();
  for (const record of odd) await write(`${record.key}`, record);
  await device.open();
  expect([lists.entries(), lists.get('newer'), troubles]).toEqual([[], undefined, ['damaged', 'newer']]);
  expect(await device.stored()).toEqual(odd);

  await together(() => [lists.put('damaged', ['1']), lists.put('newer', ['old'])]);
  expect(JSON.parse(await makeBackup()).records).toEqual(expect.arrayContaining([...odd, list('newer', ['old'])]));

  const later = recordKind({
    ...LISTS,
    schema: v.object({ items: v.array(v.string()) }),
    migrations: [(items: string[]) => ({ items })],
    merge: (a, b) => ({ items: union(a.items, b.items) }),
  });
  await device.open();
  expect([later.get('damaged'), later.get('newer')]).toEqual([{ items: ['1'] }, { items: ['new', 'old'] }]);
  expect(await device.stored()).toContainEqual(odd[0]);
});
