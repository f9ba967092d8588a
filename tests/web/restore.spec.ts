import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { texts } from '#texts/backup.ts';
import { startModule } from '../../scripts/lib/modules.ts';
import type { Engine } from '../../web/src/engine/engine.ts';
import { makeBackup, restoreBackup } from '../../web/src/features/backup/backup-file.ts';
import { migrate } from '../../web/src/features/backup/migration.ts';
import { tellReport } from '../../web/src/features/backup/report.ts';
import { bestResult, mergeResult, rememberTip, seenTips } from '../../web/src/features/chain/records.ts';
import { attemptOn, dailies } from '../../web/src/features/daily/records.ts';
import { drafts, editorPacks } from '../../web/src/features/editor/records.ts';
import { endlessRun, keepReady, placeOf, runs } from '../../web/src/features/endless/records.ts';
import { games } from '../../web/src/features/games/records.ts';
import { Slot } from '../../web/src/features/games/slot.ts';
import { attempts, packs } from '../../web/src/features/packs/records.ts';
import { showLanguage } from '../../web/src/i18n/language.ts';
import { tellOnce } from '../../web/src/store/device.ts';
import { kinds } from '../../web/src/store/kind.ts';
import { changeSettings, settings } from '../../web/src/store/settings.ts';
import { newDevice, test } from '../support/fresh-store.ts';

const text = (name: string): string => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const fixture = (name: string) => JSON.parse(text(name));
const first = fixture('backup-v1');
const chainSave: string = first.records['game.first-light'];

let core: Engine;
test.beforeAll(async () => {
  core = await startModule('core');
});

const oldBackup = (records: Record<string, unknown>) => ({
  version: 1,
  kind: 'chainfall-backup',
  records: Object.fromEntries(
    Object.entries(records).map(([key, value]) => [key, typeof value === 'string' ? value : JSON.stringify(value)]),
  ),
});

/** The report's counts that are not 0, as `{'result taken': 2}`. */
async function restore(backup: unknown): Promise<Record<string, number> | string> {
  const report = await restoreBackup(backup, core);
  if (!('taken' in report)) return report.outcome;
  const counts: Record<string, number> = {};
  for (const fate of ['taken', 'both', 'kept', 'unread'] as const) {
    for (const { kind } of report[fate]) {
      const name = fate === 'unread' ? fate : `${kind} ${fate}`;
      counts[name] = (counts[name] ?? 0) + 1;
    }
  }
  return counts;
}

test("release 1.0's backup comes back whole, is told, and adds nothing the second time", async ({ device }) => {
  expect(await restore(first)).toEqual({
    'setting taken': 2,
    'result taken': 2,
    'tip taken': 4,
    'place taken': 1,
    'pack taken': 1,
    'game taken': 1,
  });
  expect(bestResult('first-light')).toEqual({ stars: 2, score: 480, edition: 1 });
  expect([games.entries()[0]?.[1].save, packs.entries()[0]?.[1].name]).toEqual([chainSave, 'Pair']);
  const before = await device.stored();
  expect(await restore(first)).toEqual({});
  expect(await device.stored()).toEqual(before);
});

test('a backup of version 2, with every kind that travels, goes into the next one as it was', async ({ device }) => {
  const backup = fixture('backup-v2');
  expect(await restore(backup)).toMatchObject({ unread: 1 });
  tellOnce('of this device');
  keepReady(endlessRun()?.current as never);
  await device.open();
  expect(await makeBackup()).toBe(text('backup-v2'));
  const travelling = [...kinds].flatMap(([name, { declared }]) => (declared.scope ? [] : name));
  const unsampled = travelling.filter((name) => !backup.records.some(({ kind }) => kind === name));
  expect(unsampled, 'each needs a line in backup-v2.json').toEqual([]);
});

test('a kind with no text of its own is reported as other progress, and every text names a kind', async ({
  device: _,
}) => {
  await showLanguage('en', []);
  const told = async (...names: string[]) => {
    const backup = fixture('backup-v2');
    const records = backup.records.filter(({ kind }) => names.includes(kind));
    return tellReport(await restoreBackup({ ...backup, records }, core));
  };
  expect(await told('place')).toMatchObject({ title: 'Nothing to restore', rows: [] });
  expect(await told('beaten foe', '2048 tile')).toMatchObject({
    title: 'Backup restored',
    rows: [{ label: 'Other progress', text: '2 restored' }],
  });
  expect((await told('2048 best')).rows).toEqual([{ label: 'Best score in 2048', text: '1 restored' }]);
  expect(Object.keys(texts().kinds).filter((name) => !kinds.has(name))).toEqual([]);
});

test('the rows and the journal of store version 1 open', async ({ device }) => {
  const { rows, localStorage: local } = fixture('store-v1');
  const { openDB } = await import('idb');
  const database = await openDB('chainfall');
  for (const row of rows) await database.put('rows', row);
  database.close();
  Object.assign(device.local, local);
  await device.open();
  await drafts.load();
  expect([bestResult('echo'), drafts.get('a')?.text, settings().music]).toEqual([
    { stars: 3, score: 900, edition: 2 },
    '{}',
    false,
  ]);
});

test('results merge by the better, tips are joined, and what cannot be read is kept once', async ({ device }) => {
  const result = (stars: number, score: number) => ({ version: 1, stars, score, edition: 2 });
  mergeResult('a', { stars: 3, score: 10 });
  mergeResult('b', { stars: 3, score: 90 });
  rememberTip('bomb');
  const backup = oldBackup({
    'progress.a': result(1, 50),
    'progress.b': result(1, 50),
    'progress.c': { version: 9 },
    'game.a': '{',
    tips: { version: 1, seen: ['ice'] },
  });
  expect(await restore(backup)).toEqual({ 'result taken': 1, 'result kept': 1, 'tip taken': 1, unread: 2 });
  expect([bestResult('a'), [...seenTips()]]).toMatchObject([{ stars: 3, score: 50 }, ['bomb', 'ice']]);
  await restore(backup);
  expect((await device.stored('unread')).map(({ value }) => value).sort()).toEqual(['{', '{"version":9}']);
});

test("a day's three-star win outlasts a backup's earlier loss, and replaces a later one", async ({ device: _ }) => {
  const loss = { begun: 1, late: false, status: 'lost', moves: 'aA55', made: 1, score: 990, stars: 0, par: 4 } as const;
  const win = { ...loss, begun: 2, status: 'won', score: 500, stars: 3 } as const;
  void dailies.put('2027-01-15', win);
  void dailies.put('2027-01-16', { ...loss, begun: 3 });
  const report = await restore(oldBackup({ 'daily.2027-01': { version: 1, days: { 15: loss, 16: win } } }));
  expect(report).toEqual({ 'daily kept': 1, 'daily taken': 1 });
  expect([attemptOn('2027-01-15'), attemptOn('2027-01-16')]).toEqual([win, win]);
});

test('a setting that the player has changed stays, even one changed back, and the rest are filled in', async ({
  device: _,
}) => {
  void changeSettings({ music: true, hints: false });
  expect(await restore(oldBackup({ settings: first.records.settings }))).toEqual({
    'setting kept': 1,
    'setting taken': 1,
  });
  expect(settings()).toMatchObject({ music: true, hints: false, language: 'ru' });
});

test('of two games both are kept, and of two points of one game the later', async ({ device: _ }) => {
  const long = fixture('twenty48-save-v1');
  const other = fixture('twenty48-records-v1')['twenty48.replaced'].games[0].save;
  const slot = await Slot.open(core, { game: '2048' });
  slot.save({ save: other, moves: 300, score: 4000, over: false });
  expect(await restore(oldBackup({ 'twenty48.game': long }))).toEqual({ 'game both': 1 });
  expect([slot.game?.save, slot.aside.map(([, { moves }]) => moves)]).toEqual([other, [1000]]);
  expect(await restore(oldBackup({ 'twenty48.game': long }))).toEqual({ 'game kept': 1 });

  const dealt = JSON.stringify({ ...long, moveCount: 0, moves: '', position: long.start });
  const deal = await Slot.open(core, { game: '2048', deal: '7' });
  // Counted as begun, so that only the engine can tell that the backup's goes on from it.
  deal.save({ save: dealt, moves: 1, score: 0, over: false });
  expect(await restore(oldBackup({ 'twenty48.game.deal-7': long }))).toEqual({ 'game taken': 1 });
  expect([deal.game?.moves, deal.aside, deal.isStale]).toEqual([1000, [], true]);
});

test("play goes on in the further Endless run, and this device's run and level stay", async ({ device: _ }) => {
  const { version, ...here } = JSON.parse(fixture('daily-records-v1').records.endless);
  void runs.put(here.seed, here);
  const slot = await Slot.open(core, placeOf(here.current));
  slot.save({ save: chainSave, moves: 1, score: 60, over: false });
  const other = { ...here, version, seed: 8, played: 9, current: { ...here.current, seed: 8, level: '{}' } };
  expect(await restore(oldBackup({ endless: other }))).toEqual({ 'endless taken': 1 });
  expect([endlessRun()?.seed, runs.get(here.seed), slot.game?.save]).toEqual([8, here, chainSave]);
});

test('attempts at any number of levels stay, and any number at one', async ({ device }) => {
  const list = (from: number, count: number) => ({
    level: {},
    time: 1,
    attempts: Array.from({ length: count }, (_, at) => ({
      id: `${from + at}`,
      rules: 1,
      seed: 1,
      moves: ['a1-a2-a3'],
    })),
  });
  for (let level = 0; level < 201; level++) void attempts.put([`custom.${level}`, `${level}`], list(0, level ? 1 : 40));
  await restore(
    oldBackup({ 'attempts.0': { version: 1, ...list(30, 40) }, 'attempts.new': { version: 1, ...list(0, 1) } }),
  );
  await device.open();
  await attempts.load();
  expect([attempts.entries().length, attempts.get(['custom.0', '0'])?.attempts.length]).toEqual([202, 70]);
});

test("the editor's work here stays as it is, and what differs comes back beside it", async ({ device }) => {
  const editor = fixture('editor-packs-v1');
  device.plant(editor);
  await migrate({ folder: '/' });
  expect(await restore(oldBackup({ ...editor, 'draft.a': { ...editor['draft.a'], writes: { other: 9 } } }))).toEqual(
    {},
  );

  const forest = editor['editor.pack.mjm0forest'];
  const reordered = oldBackup({ ...editor, 'editor.pack.mjm0forest': { ...forest, order: ['a', 'b'] } });
  expect(await restore(reordered)).toEqual({ 'draft kept': 2 });

  const changed = oldBackup({
    ...editor,
    'draft.a': { version: 1, text: 'older' },
    'editor.pack.mjm0forest': { ...forest, header: '{"name":"Wood"}' },
  });
  expect(await restore(changed)).toEqual({ 'draft both': 1, 'editor pack both': 1 });
  await restore(changed);
  const inForest = drafts.entries().filter(([, { pack }]) => pack === 'mjm0forest');
  expect(inForest.map(([, { text, place }]) => [place, text])).toEqual([
    [1, editor['draft.a'].text],
    [0, editor['draft.b'].text],
    [1, 'older'],
  ]);
  expect(editorPacks.entries().map(([, { header }]) => header)).toEqual(['{}', forest.header, '{"name":"Wood"}']);
});

test('an earlier edition of a pack comes back beside the later, unless that has all of it', async ({ device: _ }) => {
  const edition = (time: number, ...texts: string[]) => ({
    name: 'A',
    levels: texts.map((text) => ({ key: text, text })),
    time,
  });
  await packs.put('grown', edition(1, 'x'));
  await packs.put('cut', edition(1, 'x', 'y'));
  await editorPacks.put('grown', { header: '{"name":"A"}', game: { opening: 'Hello' }, time: 1 });
  await editorPacks.put('cut', { header: '{"name":"B"}', game: { opening: 'Hello' }, time: 1 });
  const backup = JSON.parse(await makeBackup());
  await packs.put('grown', edition(2, 'x', 'y'));
  await packs.put('cut', edition(2, 'x'));
  await editorPacks.put('grown', {
    header: '{"name":"A","tip":"T"}',
    game: { opening: 'Hello', closing: 'Bye' },
    time: 2,
  });
  await editorPacks.put('cut', { header: '{"name":"B"}', game: { closing: 'Bye' }, time: 2 });
  expect(await restore(backup)).toEqual({
    'pack both': 1,
    'pack kept': 1,
    'editor pack both': 1,
    'editor pack kept': 1,
  });
  expect(packs.entries().at(-1)).toEqual([expect.stringMatching(/^cut-/), edition(1, 'x', 'y')]);
  const earlier = { header: '{"name":"B"}', game: { opening: 'Hello' }, time: 1, earlierOf: 'cut' };
  expect(editorPacks.entries().at(-1)?.[1]).toEqual(earlier);
});

test('with no room a backup holds the game on screen, and a restore changes nothing', async ({ device }) => {
  mergeResult('first-light', { stars: 1, score: 5 });
  const before = await device.stored();
  device.room = 400;
  (await Slot.open(core, { game: 'chain', level: 'echo' })).save({ save: chainSave, moves: 1, score: 60, over: false });
  expect(await restore(first)).toBe('noRoom');
  expect([await device.stored(), bestResult('first-light')?.stars, packs.entries()]).toEqual([before, 1, []]);

  const backup = JSON.parse(await makeBackup());
  await newDevice();
  expect(await restore(backup)).toEqual({ 'game taken': 1, 'result taken': 1 });
});

test('what is no backup, is damaged or is too new is refused, and changes nothing', async ({ device }) => {
  const files = [undefined, { version: 2, moves: 5 }, { ...first, version: 2 }, { ...first, version: 3 }];
  expect(await Promise.all(files.map(restore))).toEqual(['notBackup', 'notBackup', 'damaged', 'newer']);
  expect(await device.stored()).toEqual([]);
});
