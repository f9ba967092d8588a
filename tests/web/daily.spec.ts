import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { packMoves, readLink, unpackMoves } from '../../web/src/engine/formats.ts';
import {
  attemptUnderWay,
  type GameSoFar,
  giveUp,
  noteHint,
  noteMove,
  recall,
} from '../../web/src/features/daily/attempt.ts';
import {
  addDays,
  daysOf,
  firstWeekday,
  isDay,
  localDay,
  publishedDay,
  weekdayOf,
} from '../../web/src/features/daily/days.ts';
import { isOutdated, verifyResult, writeResult } from '../../web/src/features/daily/friend.ts';
import { allAttempts, attemptOn, type DailyAttempt, dailies, isUnaided } from '../../web/src/features/daily/records.ts';
import { dayRoute } from '../../web/src/features/daily/routes.ts';
import { shareText } from '../../web/src/features/daily/share-text.ts';
import { streaks } from '../../web/src/features/daily/streak.ts';
import { Slot } from '../../web/src/features/games/slot.ts';
import { publishedOn, winOn } from '../support/daily.ts';
import { test } from '../support/fresh-store.ts';

const core = await startModule('core');
const DAY = '2027-01-15';
const MOVES = ['a1-b1-c1', 'b2-b3-b4', 'c3'];
const noonOf = (day: string): Date => new Date(`${day}T12:00`);

function playTo(day: string, moves: string[], status: GameSoFar['status'], now = noonOf(day), practice = false): void {
  noteMove(
    core,
    { day, par: 4, edition: 1 },
    { moves, status, practice, score: moves.length * 100, stars: status === 'won' ? 2 : 0 },
    now,
  );
}

/** Runs `check` with the process in another time zone. */
function inZone(zone: string, check: () => void): void {
  const before = process.env.TZ;
  process.env.TZ = zone;
  try {
    check();
  } finally {
    if (before === undefined) delete process.env.TZ;
    else process.env.TZ = before;
  }
}

test('the day is that of the player’s own calendar, also where summer time begins or ends', () => {
  const cases = [
    ['Pacific/Kiritimati', '2027-01-15T10:00Z', '2027-01-16'],
    ['Pacific/Pago_Pago', '2027-01-15T10:00Z', '2027-01-14'],
    ['Europe/London', '2027-03-28T23:00Z', '2027-03-29'],
    ['Europe/London', '2027-10-31T23:59Z', '2027-10-31'],
  ] as const;
  for (const [zone, time, day] of cases) {
    inZone(zone, () => {
      expect(localDay(new Date(time)), zone).toBe(day);
      expect([daysOf('2027-03').length, daysOf('2027-10').length, daysOf('2028-02').length]).toEqual([31, 31, 29]);
      expect(weekdayOf(DAY)).toBe(4);
    });
  }
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027-1-5', ''].filter(isDay)).toEqual(['2028-02-29']);
});

test('outside the calendar, days repeat from its start with their weekdays', () => {
  const [first, last] = ['2026-12-01', '2028-12-31'];
  for (let day = '2024-01-01'; day < '2035'; day = addDays(day, 1)) {
    const played = publishedDay(day, first, last);
    const isRight = day >= first && day <= last ? played === day : played >= first && played <= last;
    if (!isRight || weekdayOf(played) !== weekdayOf(day)) throw new Error(`${day} plays ${played}`);
  }
  expect(publishedDay('2029-01-01', first, last)).toBe('2026-12-07');
});

test('only the first attempt is the result, whatever is played after it or beside it', ({ device: _ }) => {
  playTo(DAY, MOVES.slice(0, 1), 'won', noonOf(DAY), true);
  expect(attemptOn(DAY)).toBeUndefined();
  playTo(DAY, MOVES.slice(0, 2), 'playing');
  // A stale tab's game, which parts from it.
  playTo(DAY, ['a1-b1-c1', 'b2-b3-b4-b5', 'c3'], 'won');
  expect(attemptOn(DAY)).toMatchObject({ status: 'playing', moves: 'aA55bB77' });
  playTo(DAY, MOVES, 'lost', noonOf('2027-01-20'));
  playTo(DAY, [...MOVES, 'd4'], 'won', noonOf('2027-01-01'));
  giveUp(DAY);
  expect(attemptOn(DAY)).toMatchObject({ status: 'lost', late: false, score: 300 });

  playTo('2027-01-16', MOVES.slice(0, 1), 'playing');
  giveUp('2027-01-16');
  playTo('2027-01-16', MOVES, 'won');
  expect(attemptOn('2027-01-16')).toMatchObject({ status: 'given-up', stars: 0 });
});

const ELSEWHERE = { begun: 1, late: false, moves: 'bB77', made: 1, score: 990, stars: 0, par: 4 };

for (const [what, theirs] of Object.entries<DailyAttempt>({
  loss: { ...ELSEWHERE, status: 'lost' },
  'loss in a link': { ...ELSEWHERE, status: 'lost', begun: 0, moves: '' },
  'lesser win': { ...ELSEWHERE, status: 'won', stars: 1 },
  'further attempt': { ...ELSEWHERE, status: 'playing' },
})) {
  test(`an attempt that is under way outlasts another device’s ${what}, and its win counts`, async ({ device }) => {
    playTo(DAY, MOVES.slice(0, 1), 'playing');
    await dailies.add(DAY, theirs);
    await device.open();
    expect(attemptOn(DAY)).toEqual(theirs);
    playTo(DAY, MOVES.slice(0, 2), 'playing');
    expect(attemptUnderWay(DAY, ({ begun }) => begun > 1)?.moves).toBe('aA55bB77');
    playTo(DAY, MOVES, 'won');
    expect(attemptOn(DAY)).toMatchObject({ status: 'won', stars: 2, hints: 0 });
  });
}

test('an attempt that has ended under a better one gets no second go, even from an old backup', ({ device: _ }) => {
  playTo(DAY, MOVES.slice(0, 1), 'playing');
  const backedUp = attemptOn(DAY);
  void dailies.add(DAY, { ...ELSEWHERE, status: 'lost' });
  playTo(DAY, MOVES.slice(0, 2), 'playing');
  giveUp(DAY);
  void dailies.add(DAY, backedUp);
  playTo(DAY, MOVES, 'won');
  expect([attemptOn(DAY)?.status, attemptUnderWay(DAY)]).toEqual(['lost', undefined]);
});

test('the first attempt’s hints are counted, also before its first move, and no other game’s', ({ device: _ }) => {
  const hintAt = (day: string, made: number, practice = false): boolean =>
    noteHint(
      core,
      { day, par: 4, edition: 1 },
      { moves: MOVES.slice(0, made), status: 'playing', practice, score: made * 100, stars: 0 },
    );
  expect(hintAt(DAY, 0)).toBe(true);
  giveUp(DAY);
  playTo(DAY, MOVES.slice(0, 2), 'playing');
  expect([hintAt(DAY, 2), hintAt(DAY, 1), hintAt(DAY, 2, true)]).toEqual([true, false, false]);
  playTo(DAY, MOVES, 'won');
  expect(attemptOn(DAY)).toMatchObject({ status: 'won', hints: 2 });

  playTo('2027-01-16', MOVES, 'won');
  playTo('2027-01-17', MOVES, 'lost');
  expect(hintAt('2027-01-16', 0)).toBe(false);
  expect([...allAttempts()].flatMap(([day, attempt]) => (isUnaided(attempt) ? day : []))).toEqual(['2027-01-16']);
});

test('a day of version 1 is never marked as won without a hint, even if it is finished now', ({ device: _ }) => {
  for (const record of JSON.parse(readFileSync('tests/fixtures/daily-attempts.json', 'utf8')).records) {
    const { key, value } = dailies.read(record) as { key: string; value: DailyAttempt };
    void dailies.add(key, value);
  }
  playTo(DAY, MOVES, 'won');
  const days = ['2027-01-14', DAY, '2027-01-16', '2027-01-17'].map(attemptOn);
  expect(days.map((day) => `${day.status} ${day.hints}`)).toEqual(['won undefined', 'won undefined', 'won 0', 'won 2']);
});

test('the mark for no hints stays with its own game in a merge, and travels in the shortest link', () => {
  const { merge, travel } = dailies.declared;
  const unaided: DailyAttempt = {
    begun: 1,
    late: false,
    status: 'won',
    moves: 'aA55',
    made: 1,
    score: 60,
    stars: 2,
    par: 4,
    hints: 0,
  };
  const hinted = { ...unaided, moves: 'bB77', score: 90, hints: 3 };
  const both = (a: DailyAttempt, b: DailyAttempt) => merge(a, b, { key: DAY, keep() {} });
  expect(both(hinted, unaided)).toEqual({ ...unaided, others: [hinted] });
  expect(both({ ...hinted, stars: 3 }, unaided)).toMatchObject({ stars: 3, hints: 3 });
  expect([unaided, hinted].map((day) => travel(day, 0, DAY).hints)).toEqual([0, undefined]);
  for (const day of [unaided, hinted]) expect(both(travel(day, 0, DAY), day)).toEqual(day);
});

test('a week begins on the day that is usual in the locale', () => {
  expect(['en-GB', 'ru', 'en-US', 'ja', 'en-EG'].map(firstWeekday)).toEqual([0, 0, 6, 6, 5]);
});

test('a streak counts days played in their time, and outlives a wrong clock and the date line', ({ device: _ }) => {
  const on = (day: string) => streaks(noonOf(day));
  inZone('Europe/London', () => {
    playTo('2026-12-30', MOVES, 'won');
    playTo('2026-12-31', MOVES, 'lost');
    playTo('2027-01-01', MOVES, 'won');
    playTo('2026-12-29', MOVES, 'won', noonOf('2027-01-01'));
    expect(['2027-01-01', '2027-01-02', '2027-01-03', '2026-12-30'].map((day) => on(day).current)).toEqual([
      3, 3, 0, 3,
    ]);
    playTo('2035-06-01', MOVES, 'won');
    expect(on('2035-06-01')).toEqual({ current: 1, best: 3 });
    expect(on('2027-01-02')).toEqual({ current: 3, best: 3 });
  });
  // A flight from Los Angeles on the 1st lands on the 3rd.
  inZone('Australia/Sydney', () => {
    expect(on('2027-01-03').current).toBe(3);
    playTo('2027-01-03', MOVES, 'won');
    playTo('2027-01-02', MOVES, 'won', noonOf('2027-01-03'));
    expect(on('2027-01-03')).toEqual({ current: 5, best: 5 });
  });
});

test('every stored win survives being packed', () => {
  const wins = readdirSync('tests/fixtures/daily')
    .filter((file) => file.endsWith('.json'))
    .flatMap((file): string[] => Object.values(JSON.parse(readFileSync(`tests/fixtures/daily/${file}`, 'utf8')).wins));
  expect(wins.length).toBeGreaterThan(30);
  expect(wins.filter((win) => unpackMoves(core, packMoves(core, win.split(' ')))?.join(' ') !== win)).toEqual([]);
});

test('a link’s result is what its moves give, and one that is cut off or of another day has none', () => {
  const daily = publishedOn(DAY);
  const win = winOn(DAY);
  const link = (moves: string[]): string => writeResult(1, packMoves(core, moves));
  expect(verifyResult(core, daily, link(win))).toMatchObject({ status: 'won', moves: win });
  expect(verifyResult(core, daily, link(win.slice(0, 2)))?.status).toBe('given-up');
  const short = { ...daily, level: JSON.stringify({ ...JSON.parse(daily.level), moves: 2, stars: undefined }) };
  expect(verifyResult(core, short, link(win.slice(0, 2)))?.status).toBe('lost');
  const cuts = [...link(win)].map((_, length) => link(win).slice(0, length));
  const bad = [...cuts, link([...win, ...win]), link(winOn('2027-01-16')), `2${link(win).slice(1)}`, '1aA00z', '1z'];
  expect(bad.filter((written) => verifyResult(core, daily, written))).toEqual([]);
});

test('on a day that was made again, an earlier result stays, and a link to it is not verified', () => {
  const daily = publishedOn('2027-03-01');
  const moves = winOn(daily.day);
  expect([publishedOn('2027-02-28').edition, daily.edition]).toEqual([1, 2]);
  const [earlier, present] = [writeResult(1, packMoves(core, moves)), writeResult(2, packMoves(core, moves))];
  expect([isOutdated(daily, earlier), verifyResult(core, daily, earlier)]).toEqual([true, undefined]);
  expect([isOutdated(daily, present), verifyResult(core, daily, present)?.status]).toEqual([false, 'won']);

  const won = { moves, status: 'won', practice: false, score: 9000, stars: 3 } as const;
  playTo(daily.day, MOVES, 'lost');
  const stored = attemptOn(daily.day);
  noteMove(core, daily, won);
  expect(attemptOn(daily.day)).toEqual(stored);
  noteMove(core, publishedOn('2027-03-02'), won);
  expect(attemptOn('2027-03-02')?.edition).toBe(2);
});

test('on a day that was made again, an attempt goes on from a save that was put aside, and is not given up for a lost one', async ({
  device: _,
}) => {
  const daily = publishedOn('2027-03-01');
  const save = readFileSync('tests/fixtures/formats/save-v3.json', 'utf8');
  const { moves } = JSON.parse(save);
  const game = { save, moves: moves.length, score: 0, over: false };
  const slot = await Slot.open(core, { game: 'chain', level: 'daily', deal: daily.day });
  playTo(daily.day, moves, 'playing');
  const attempt = attemptOn(daily.day);
  expect([recall(core, { ...daily, edition: 1 }, slot), recall(core, daily, slot)]).toEqual([attempt, attempt]);

  slot.save(game);
  expect(recall(core, daily, slot)).toBeUndefined();
  slot.replace({ ...game, save: 'another game' });
  slot.replace({ ...game, save: 'a third' });
  expect(recall(core, daily, slot)).toBeUndefined();
  expect([slot.game.save, ...slot.aside.map(([, aside]) => aside.save)]).toEqual([save, 'a third', 'another game']);
  expect(attemptOn(daily.day)).toEqual(attempt);

  playTo(daily.day, [...moves, 'c3'], 'won');
  expect(attemptOn(daily.day)).toMatchObject({ status: 'won', stars: 2 });
});

test('a link of version 1 gives the result that it was shared with', () => {
  const link = readLink(core, readFileSync('tests/fixtures/formats/daily-link-v1.txt', 'utf8'));
  const { day, result } = dayRoute.read(link.fragment, link);
  expect(verifyResult(core, publishedOn(day), result)).toMatchObject({ status: 'won', score: 17540 });
});

test('the shared lines name no cell and no colour', () => {
  const moves = packMoves(core, [...MOVES, 'a1-a2-a3-a4-a5-a6', 'a1-a2-a3-a4-a5-a6-a7-a8-a9-a10']);
  const attempt: DailyAttempt = {
    begun: 0,
    late: false,
    status: 'won',
    moves,
    made: 5,
    score: 1,
    stars: 2,
    par: 6,
    hints: 0,
  };
  for (const hints of [1, undefined]) expect(shareText(core, DAY, { ...attempt, hints }, 3, 9)).not.toContain('hint');
  expect(shareText(core, DAY, attempt, 3, 9).split('\n')).toEqual([
    'Chainfall daily · Jan 15, 2027',
    '⭐⭐ Won with 4 moves left · par: 3 left',
    '🧠 No hints',
    '⬜⬜💥🟧🟪',
    '🔥 3 days in a row',
  ]);
});
