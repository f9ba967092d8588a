import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { campaignFiles } from '../../scripts/vite/campaign.ts';
import { mergeIn } from '../../web/src/features/backup/merge-in.ts';
import { bestResult, bestTotal, rememberTip, results } from '../../web/src/features/chain/records.ts';
import { addDays } from '../../web/src/features/daily/days.ts';
import { allAttempts, attemptOn, dailies } from '../../web/src/features/daily/records.ts';
import { drafts } from '../../web/src/features/editor/records.ts';
import { beatenFoes, bestMoves, bestTiles, FEATS, feats, MEASURES } from '../../web/src/features/journal/records.ts';
import { riddleKey, riddles } from '../../web/src/features/riddles/records.ts';
import { fromColumns, toColumns } from '../../web/src/features/transfer/columns.ts';
import { readTransfer, writeTransfer } from '../../web/src/features/transfer/link.ts';
import { packLuggage, unpackLuggage } from '../../web/src/features/transfer/luggage.ts';
import { bestScore, bestScores } from '../../web/src/features/twenty48/records.ts';
import type { StoredRecord } from '../../web/src/store/disk.ts';
import { changeSettings, settings } from '../../web/src/store/settings.ts';
import { together } from '../../web/src/store/store.ts';
import { newDevice, test } from '../support/fresh-store.ts';

const ADDRESS = 'https://example.github.io/chainfall/';
const SAMPLE = 'tests/fixtures/formats/transfer-link-v1.txt';
const LEVELS = campaignFiles('levels').map(({ id }) => id);
const BOOK: string[] = readdirSync('levels/riddles')
  .filter((file) => file.endsWith('.json'))
  .flatMap((file) => JSON.parse(readFileSync(`levels/riddles/${file}`, 'utf8')).levels.map(({ id }) => id));

let state = 1;
function below(bound: number): number {
  state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
  return Math.floor((state / 2 ** 32) * bound);
}
test.beforeEach(() => {
  state = 1;
});

function winCampaign(): void {
  for (const [index, id] of LEVELS.entries()) {
    const score = 10 * (100 + below(900));
    void results.put(id, { stars: 1 + below(3), score, total: score + 10 * below(200), edition: index < 60 ? 1 : 2 });
  }
}

/** Less alike than a person's would be, and so harder to compress. */
function playDays(count: number): void {
  for (let day = 0; day < count; day++) {
    const par = 8 + below(12);
    const isWon = below(4) > 0;
    void dailies.put(addDays('2027-01-01', day), {
      begun: 1_800_000_000_000 + day,
      late: below(10) === 0,
      status: isWon ? 'won' : below(5) ? 'lost' : 'given-up',
      moves: 'aA55'.repeat(par),
      made: par - 2 + below(9),
      score: 10 * below(900),
      stars: isWon ? 1 + below(3) : 0,
      par,
      hints: isWon && below(2) ? 0 : undefined,
    });
  }
}

async function arrive(link = ''): Promise<Record<string, number>> {
  const { records, unread } = await unpackLuggage(readTransfer(link) as StoredRecord[]);
  await together(() => mergeIn(records));
  return {
    ...Object.fromEntries(records.map(({ kind }) => [kind, records.filter((each) => each.kind === kind).length])),
    ...(unread && { unread }),
  };
}

const names = (all: { declared: { name: string } }[]): string[] => all.map(({ declared }) => declared.name).sort();
const standing = () => [
  LEVELS.map((id) => [bestResult(id)?.stars, bestResult(id)?.edition]),
  [...allAttempts()].sort().map(([day, { begun, moves, score, ...rest }]) => [day, rest]),
];

test('a finished campaign and book, the feats and a year of daily levels and riddles fit in 1,900 characters, and arrive', async ({
  device: _,
}) => {
  await together(() => {
    winCampaign();
    playDays(365);
    for (const tip of ['chain', 'diagonal', 'rocket', 'bomb', 'ice-1', 'nova', 'ring']) rememberTip(tip);
    const days = Array.from({ length: 365 }, (_, day) => addDays('2027-01-01', day));
    for (const id of [...BOOK, ...days]) void riddles.put(riddleKey(id), below(3) ? 'unaided' : 'solved');
    for (const feat of FEATS) void feats.put(feat, true);
    for (const foe of ['stone', 'ice', 'bramble', 'cage', 'moss']) void beatenFoes.put(foe, true);
    for (const measure of MEASURES) void bestMoves.put(measure, { size: 31 });
    void bestTiles.put(null, 4096);
    void bestScores.put(null, 71_204);
    void changeSettings({ music: false, language: 'ru' });
    void drafts.put('a', { text: '{}', pack: 'loose', place: 0, extras: {}, time: 1 });
  });
  const before = standing();
  const { link = '', left, trimmed } = await packLuggage(ADDRESS);
  expect(link.length).toBeLessThanOrEqual(1900);
  expect([link.includes('_'), names(left), names(trimmed).includes('daily')]).toEqual([false, ['draft'], true]);
  expect(await arrive(link), 'it is no news where it was made').toEqual({});

  await newDevice();
  expect(await arrive(link)).toMatchObject({
    result: 150,
    daily: 365,
    riddle: BOOK.length + 365,
    tip: 7,
    feat: FEATS.length,
    'best move': 2,
  });
  expect([standing(), bestScore(), settings().language]).toEqual([before, 71_204, 'ru']);
  expect(await arrive(link)).toEqual({});
});

test("best totals and packs' stars go where there is room, and stars however long the link gets", async ({
  device: _,
}) => {
  expect((await packLuggage(ADDRESS)).link).toBeUndefined();
  await together(() => [winCampaign(), playDays(30), results.put('pack.a.b', { stars: 2, score: 70, edition: 2 })]);
  const totals = () => [...LEVELS, 'pack.a.b'].map(bestTotal);
  const before = totals();
  const { link, trimmed } = await packLuggage(ADDRESS);
  expect([trimmed, await arrive(link)]).toEqual([[], {}]);
  await newDevice();
  await arrive(link);
  expect(totals()).toEqual(before);

  await together(() => playDays(1500));
  const long = await packLuggage(ADDRESS);
  await newDevice();
  expect([await arrive(long.link), names(long.trimmed)]).toEqual([{ result: 150, daily: 1500 }, ['daily', 'result']]);
});

test('what arrives lowers nothing, and overrides no choice', async ({ device: _ }) => {
  const loss = { begun: 5, late: false, status: 'lost', moves: 'aA55', made: 1, score: 60, stars: 0, par: 4 } as const;
  const win = { ...loss, status: 'won', stars: 3 } as const;
  await together(() => [
    results.put('echo', { stars: 1, score: 900, edition: 2 }),
    [loss, win, { ...loss, status: 'playing' as const }].map((day, index) => dailies.put(`2027-01-0${index + 1}`, day)),
    changeSettings({ music: false, hints: false }),
  ]);
  const { link } = await packLuggage(ADDRESS);
  await newDevice();
  await together(() => [
    results.put('echo', { stars: 3, score: 10, edition: 2 }),
    [win, loss].map((day, index) => dailies.put(`2027-01-0${index + 1}`, day)),
    changeSettings({ music: true }),
  ]);
  expect(await arrive(link)).toEqual({ result: 1, daily: 1, setting: 1 });
  expect([bestResult('echo'), settings()]).toMatchObject([
    { stars: 3, score: 900 },
    { music: true, hints: false },
  ]);
  expect([1, 2, 3].map((date) => attemptOn(`2027-01-0${date}`))).toEqual([
    win,
    { ...win, begun: 0, moves: '' },
    undefined,
  ]);
});

test('a link of version 1 opens, however it is pasted, and one that is not whole is named so', async ({
  device: _,
}) => {
  const link = readFileSync(SAMPLE, 'utf8').trim();
  const records = readTransfer(link);
  expect(await arrive(link)).toEqual({ result: 150, daily: 30, setting: 1 });
  expect(['first-light', 'starfall'].map(bestResult)).toMatchObject([{ edition: 1 }, { stars: expect.any(Number) }]);
  const pasted = [
    `My transfer: (${link}). See you!`,
    `<${link}>`,
    `> ${link.replace(/.{70}/g, '$&\r\n> ')}`,
    encodeURIComponent(link),
    `${link}?utm_source=chat`,
    link.slice(link.indexOf('#') + 1),
  ];
  for (const text of pasted) assert.deepEqual(readTransfer(text), records, text);

  const start = link.indexOf('transfer=') + 'transfer='.length;
  for (let end = start; end < link.length; end++) assert.equal(readTransfer(link.slice(0, end)), 'cutOff');
  const odd = [
    'hello',
    link.replace('=1.', '=2.'),
    `${link.slice(0, -9)} and so on, and on`,
    'transfer=1.99999.a.b',
    'x'.repeat(300_000),
  ];
  expect(odd.map(readTransfer)).toEqual(['none', 'newer', 'damaged', 'tooLarge', 'tooLarge']);
});

test('a link brings no kind that does not travel, no unsound record, and no more than the limits', async ({
  device,
}) => {
  const record = (kind: string, key: unknown, value: unknown, version = 1) => ({ kind, key, version, value });
  const link = writeTransfer([
    record('draft', 'a', { text: '{}', pack: 'loose', place: 0, extras: {}, time: 1 }),
    record('result', 'a', { stars: 9, score: 0, edition: 2 }),
    record('daily', '2027-01-01', {}, 3),
    record('later', ['a b', 1], 'x'),
  ]);
  expect([await arrive(link), await device.stored()]).toEqual([{ unread: 4 }, []]);

  const many = (count: number, value: unknown) =>
    Array.from({ length: count }, (_, key) => record('tip', `${key}`, value));
  const bombs = [many(20_001, true), many(50, 'x'.repeat(100_000)), many(1, 'x'.repeat(300_000))].map(writeTransfer);
  expect(bombs.map(readTransfer)).toEqual(['damaged', 'damaged', 'damaged']);
});

test('any bytes are refused, or give records that survive being written again', async ({ device: _ }) => {
  const sound = toColumns(readTransfer(readFileSync(SAMPLE, 'utf8')) as StoredRecord[]);
  const outcomes = { refused: 0, read: 0 };
  for (let round = 0; round < 1500; round++) {
    const bytes = sound.slice(0, below(8) ? undefined : below(sound.length));
    for (let count = 1 + below(3); count > 0; count--) bytes[below(bytes.length)] ^= 1 << below(8);
    let records: StoredRecord[];
    try {
      records = fromColumns(bytes);
    } catch (error) {
      assert(error instanceof Error);
      outcomes.refused++;
      continue;
    }
    if (++outcomes.read % 5 > 0) continue;
    const { records: taken } = await unpackLuggage(records);
    const texts = (all: StoredRecord[]) => all.map((each) => JSON.stringify(each)).sort();
    assert.deepEqual(texts(fromColumns(toColumns(taken))), texts(taken));
  }
  expect(Math.min(outcomes.refused, outcomes.read)).toBeGreaterThan(100);
});
