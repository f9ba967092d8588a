import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { loadAllKinds } from '../../web/src/features/backup/merge-in.ts';
import { migrate } from '../../web/src/features/backup/migration.ts';
import { bestResult, seenTips } from '../../web/src/features/chain/records.ts';
import { attemptOn } from '../../web/src/features/daily/records.ts';
import { drafts, editorPacks } from '../../web/src/features/editor/records.ts';
import { endlessRun, readyLevels } from '../../web/src/features/endless/records.ts';
import { games, IN_PLAY } from '../../web/src/features/games/records.ts';
import { attempts, packs } from '../../web/src/features/packs/records.ts';
import { bestScore, endingNotes } from '../../web/src/features/twenty48/records.ts';
import { wasTold } from '../../web/src/store/device.ts';
import { places } from '../../web/src/store/place.ts';
import { settings } from '../../web/src/store/settings.ts';
import { type Device, newDevice, test } from '../support/fresh-store.ts';

const text = (name: string): string => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const fixture = (name: string) => JSON.parse(text(name));
const result = (stars: number, score = 10) => ({ version: 1, stars, score });
const HOME = { folder: '/' };

const first = fixture('backup-v1').records;
/** A record of every key that either release wrote. */
const everything = {
  ...first,
  ...fixture('backup-v1-packs').records,
  ...fixture('daily-records-v1').records,
  ...fixture('attempts-records-v1'),
  ...fixture('device-v1'),
  ...fixture('editor-packs-v1'),
  ...fixture('twenty48-reviewed-v1'),
  'twenty48.ending': fixture('twenty48-records-v1')['twenty48.ending'],
  'twenty48.game.deal-7': text('twenty48-save-v1'),
  'progress.twenty48.best': result(0, 20_512),
  'aside.tips.1798286400000': '{',
};

async function migrated(device: Device, copy: Parameters<typeof migrate>[0] = HOME): Promise<void> {
  await migrate(copy);
  await device.open();
  await loadAllKinds();
}

const outline = (pack: string): string[] =>
  drafts
    .entries()
    .filter(([, draft]) => draft.pack === pack)
    .sort(([, a], [, b]) => a.place - b.place)
    .map(([id]) => id);

test('every record of releases 1.0 and 1.1 arrives, and leaves localStorage', async ({ device }) => {
  device.plant(everything);
  device.local['another program'] = 'stays';
  await migrated(device);
  expect(Object.keys(device.local)).toEqual(['another program']);
  expect(await device.stored('unread')).toMatchObject([{ key: 'aside.tips.1798286400000', value: '{' }]);

  expect(settings()).toEqual({ music: false, sounds: true, hints: true, vibration: true, language: 'ru' });
  expect([bestResult('first-light'), bestResult('echo')]).toEqual([
    { stars: 2, score: 480, edition: 1 },
    { stars: 2, score: 900, edition: 2 },
  ]);
  expect([...seenTips()].sort()).toEqual(['bomb', 'chain', 'diagonal', 'rocket']);
  expect(places.entries()).toEqual([
    ['editor', 'a'],
    ['game', 'level=first-light'],
  ]);
  expect(attemptOn('2027-01-14')).toMatchObject({ status: 'won', moves: 'aA55bB77cC', made: 3, stars: 2 });
  expect([endlessRun(), ...readyLevels()]).toMatchObject([{ played: 3, won: 2 }, { number: 4 }]);
  expect([bestScore(), endingNotes.get(null)]).toEqual([20_512, { toBeat: 9000, winDue: true }]);
  expect(['persist', 'risk game', 'levels 120'].filter(wasTold)).toHaveLength(3);

  expect(
    games.entries().map(([[place, shelf], game]) => ({ ...place, ...game, isAside: shelf !== IN_PLAY })),
  ).toMatchObject([
    { game: '2048', deal: '7', moves: 1000, score: 20_512, over: false, route: 'game=2048&seed=7' },
    { level: 'first-light', deal: '85dc137f', moves: 1 },
    { game: '2048', score: 4000, reviewed: true, isAside: true },
    { level: 'first-light', save: first['game.first-light'], route: 'level=first-light', isAside: false },
  ]);
  const pair = packs.entries().find(([, { name }]) => name === 'Pair')?.[1];
  expect(pair?.levels.map(({ text }) => text)).toEqual(JSON.parse(first.pack).levels);
  expect(bestResult(pair?.levels[0]?.key ?? '')).toMatchObject({ stars: 3 });
  expect(packs.get('a80c1e6')).toMatchObject({ theme: 'starlit-sea', tip: 'Mind the gap' });
  expect(attempts.get(['custom.838e6eb0', '838e6eb0'])?.attempts.map(({ id }) => id)).toEqual(['won', 'lost', 'left']);

  expect([outline('mjm0forest'), outline('loose')]).toEqual([['b', 'a'], ['c']]);
  expect(drafts.get('a')).toMatchObject({ text: everything['draft.a'].text, extras: { note: 60 } });
  expect(editorPacks.get('mjm0forest')?.header).toBe(everything['editor.pack.mjm0forest'].header);
});

test("release 1.0's one pack keeps its name and order, and a draft its typing and its playtests", async ({
  device,
}) => {
  device.plant({ ...fixture('editor-v1'), 'draft.unlisted': { version: 1, text: '{}' } });
  await migrated(device);
  expect(outline('b-pack')).toEqual(['b', 'a', 'unlisted']);
  expect([editorPacks.get('b-pack')?.header, drafts.get('b')?.typed]).toEqual([
    '{"name":"Old pack"}',
    '{"name": "Half typed", "moves": ',
  ]);

  const other = await newDevice();
  other.plant(fixture('editor-attempts-v1'));
  await migrated(other);
  expect(drafts.get('a')?.extras.attempts).toMatchObject([
    { key: 'D8607F420FBDCE7A', attempts: [{ id: 'won' }, { id: 'lost' }, { id: 'left' }] },
  ]);
});

test('killed at any step, it loses nothing and ends as if it had not been', async ({ device }) => {
  device.plant(everything);
  await migrated(device);
  const whole = await device.stored();
  const kills = { before: 0, between: 0 };
  for (let steps = 0; ; steps++) {
    const killed = await newDevice();
    killed.plant(everything);
    killed.stepsToLive = steps;
    await migrate(HOME);
    if (killed.stepsToLive >= 0) break;
    const left = Object.keys(killed.local).filter((key) => key.startsWith('chainfall.')).length;
    kills[left === Object.keys(everything).length ? 'before' : 'between']++;
    await killed.open();
    await migrated(killed);
    expect(await killed.stored(), `after ${steps} steps`).toEqual(whole);
    expect(killed.local).toEqual({});
  }
  expect(kills.before).toBeGreaterThan(whole.length);
  expect(kills.between).toBeGreaterThanOrEqual(Object.keys(everything).length - 1);
});

test('with no room it removes nothing, the records play from memory, and a later visit ends it', async ({ device }) => {
  device.plant(first);
  device.room = 400;
  await migrate(HOME);
  expect(bestResult('first-light')?.stars).toBe(2);
  expect(await device.stored()).toEqual([]);
  expect(device.local).toMatchObject({ 'chainfall.pack': first.pack, 'chainfall.settings': first.settings });
  device.room = Infinity;
  await device.open();
  await migrated(device);
  expect([packs.entries().length, device.local]).toEqual([1, {}]);
});

test("the copies in all folders come into one store, with the page's own settings and drafts first", async ({
  device,
}) => {
  const draft = (text: string) => ({ version: 1, text });
  device.plant(fixture('copies-v1'), '');
  device.plant({ 'progress.a': result(3), settings: { version: 1, language: 'en' }, 'draft.x': draft('first') });
  device.plant({ 'progress.a': result(1, 50), settings: first.settings, 'draft.x': draft('b') }, 'chainfall@%2Fb%2F:');
  device.plant({ 'progress.moved': result(2) }, 'chainfall@%2Fgone%2F:');
  device.plant({ 'progress.named': result(2) }, 'chainfall#My%20copy:');
  await migrated(device, { folder: '/b/' });
  expect(['a', 'moved', 'dandelion', 'named'].map((id) => bestResult(id)?.stars)).toEqual([3, 2, 1, undefined]);
  expect([bestResult('a')?.score, settings().language, drafts.get('x')?.text]).toEqual([50, 'ru', 'b']);
  expect(drafts.entries().map(([, { text }]) => text)).toEqual(['b', 'first']);
  expect(Object.keys(device.local)).toEqual(['chainfall#My%20copy:progress.named']);

  await device.open('chainfall#My copy');
  await migrate({ name: 'My copy', folder: '/' });
  expect([bestResult('named')?.stars, bestResult('a'), device.local]).toEqual([2, undefined, {}]);
});

test("a published game takes its stars by its name or its levels, and leaves other games' alone", async ({
  device,
}) => {
  device.plant({ 'progress.custom.old': result(1) }, 'chainfall#game-abc%2Fv1%2F:');
  device.plant({ 'progress.custom.1': result(3), 'progress.custom.2': result(2) }, 'chainfall#game-Some%20title%2F:');
  device.plant({ 'progress.custom.9': result(3) }, 'chainfall#game-abcd%2F:');
  device.plant({ 'progress.echo': result(3) });
  const before = { ...device.local };
  await migrated(device, { name: 'game-abc', folder: '/v2/', levels: ['custom.1', 'custom.3'] });
  expect((await device.stored('result')).map(({ key }) => key)).toEqual(['custom.1', 'custom.2', 'custom.old']);
  expect({ ...device.local }).toEqual(before);
});

test('what is damaged or too new is kept as it was, and the sound days of a month arrive', async ({ device }) => {
  const month = JSON.parse(everything['daily.2027-01']);
  month.days[15].status = 'unheard of';
  const odd = {
    settings: '{',
    tips: '[]',
    'progress.a': '{"version":99,"stars":1,"score":1}',
    'progress.b': '{"version":1,"stars":7,"score":1}',
    'game.a': '{"version":1}',
    'editor.pack.p': '{"version":1,"order":[],"header":"[]"}',
    'daily.2027-01': JSON.stringify(month),
    'later.kind': 'text',
  };
  device.plant(odd);
  await migrated(device);
  expect(Object.fromEntries((await device.stored('unread')).map(({ key, value }) => [key, value]))).toEqual(odd);
  expect(attemptOn('2027-01-14')?.status).toBe('won');
});
