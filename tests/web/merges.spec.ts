/** Seeded properties of the one merge, over whole stores. Every merge needs a row in `CASES`. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { startModule } from '../../scripts/lib/modules.ts';
import { loadAllKinds, mergeIn } from '../../web/src/features/backup/merge-in.ts';
import { compareGamesWith, IN_PLAY } from '../../web/src/features/games/records.ts';
import { sizeToWatch } from '../../web/src/features/journal/records.ts';
import { joinAttempts } from '../../web/src/features/packs/attempt-list.ts';
import type { StoredRecord } from '../../web/src/store/disk.ts';
import { kinds } from '../../web/src/store/kind.ts';
import { table, together } from '../../web/src/store/store.ts';
import { canonical, HIGHEST, MARKS } from '../../web/src/store/values.ts';
import { closeStore, declareAllKinds } from '../support/fresh-store.ts';

const ROUNDS = 150;

let state = 1;
function below(bound: number): number {
  state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
  return Math.floor((state / 2 ** 32) * bound);
}
/** The choices are few, so that keys meet and ranks tie. */
const any = <Value>(...choices: Value[]): Value => choices[below(choices.length)] as Value;
const some = <Value>(most: number, make: () => Value): Value[] => Array.from({ length: below(most + 1) }, make);

const fixture = (name: string): string => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const oneMove: string = JSON.parse(fixture('backup-v1')).records['game.first-light'];
const long = JSON.parse(fixture('twenty48-save-v1'));
const dealt = JSON.stringify({ ...long, moveCount: 0, moves: '', position: long.start });
const SAVES = [
  { save: oneMove, moves: 1, over: false },
  { save: oneMove.replace('b3-c3-d3', 'd3-c3-b3'), moves: 1, over: false },
  { save: fixture('formats/save-v1'), moves: 1, over: false },
  { save: JSON.stringify(long), moves: 1000, over: false },
  { save: dealt, moves: 0, over: false },
  { save: 'over', moves: 9, over: true },
];

const attempt = () => ({
  id: any('', 'a', 'b'),
  rules: 1,
  seed: below(2),
  moves: some(3, () => any('x', 'y')),
  time: any(undefined, 1, 2),
  hints: any(undefined, 1, 2),
  comment: any(undefined, 'Hard', 'Fair'),
  commented: any(undefined, 1, 2),
});
const someAttempts = () => joinAttempts(some(4, attempt), []);
const holdsAttempts = (kept, given): boolean =>
  given.every(({ id, seed, moves, hints = 0, comment, commented = 0 }) =>
    kept.some(
      (other) =>
        other.seed === seed &&
        (!id || other.id === id) &&
        other.moves.join('').startsWith(moves.join('')) &&
        (other.hints ?? 0) >= hints &&
        (!comment || other.comment || other.commented > commented),
    ),
  );
const RIDDLE_RANKS = ['hinted', 'solved', 'unaided'];
const DAILY_RANKS = { playing: 0, lost: 1, 'given-up': 1, won: 2 };

/** How to make a record, and whether what is `kept` under its key, or anywhere among `all`, holds what was `given`. */
const CASES: Record<string, { make(): [key: unknown, value: unknown]; holds(kept, given, all): boolean }> = {
  result: {
    make: () => [any('a', 'b'), { stars: below(4), score: below(3), total: any(undefined, 5, 9), edition: any(1, 2) }],
    holds: (kept, given) =>
      ['stars', 'score', 'total'].every((part) => (kept[part] ?? 0) >= (given[part] ?? 0)) &&
      kept.edition <= given.edition,
  },
  riddle: {
    make: () => [any('a', 'b'), any(...RIDDLE_RANKS)],
    holds: (kept, given) => RIDDLE_RANKS.indexOf(kept) >= RIDDLE_RANKS.indexOf(given),
  },
  tip: { make: () => [any('ice', 'bomb'), true], holds: (kept) => kept },
  '2048 best': { make: () => [null, below(5)], holds: (kept, given) => kept >= given },
  feat: { make: () => [any('ring', 'parry'), true], holds: (kept) => kept },
  'beaten foe': { make: () => [any('ice', 'moss'), true], holds: (kept) => kept },
  '2048 tile': { make: () => [null, any(64, 512, 2048)], holds: (kept, given) => kept >= given },
  'endless rating': { make: () => [[below(2), below(2)], below(3)], holds: (kept, given) => kept >= given },
  'best move': {
    make() {
      const [size, moment] = [2 + below(3), { save: any('x', 'y'), board: ['rrr'], move: 'a1-b1-c1' }];
      return [any('longest', 'biggest'), { size, ...any({}, { moment }, { moment, momentSize: 1 + below(size - 1) }) }];
    },
    holds: (kept, given) => kept.size >= given.size && sizeToWatch(kept) >= sizeToWatch(given),
  },
  'reviewed game': {
    make: () => [any('a', 'b'), { time: below(3), skill: below(3) - 1, luck: below(2) }],
    holds: (kept, given) => kept.time <= given.time,
  },
  daily: {
    make: () => [
      any('2027-01-01', '2027-01-02'),
      {
        begun: below(2),
        late: any(true, false),
        status: any(...Object.keys(DAILY_RANKS)),
        moves: any('', 'aA5', 'aA5cC7', 'bA5'),
        made: below(3),
        score: below(2),
        stars: below(4),
        par: 4,
        hints: any(undefined, 0, 1, 2),
        ...any({}, { edition: 2 }),
      },
    ],
    holds: (kept, given) =>
      DAILY_RANKS[kept.status] >= DAILY_RANKS[given.status] &&
      (given.status !== 'won' || kept.stars >= given.stars) &&
      (given.late || !kept.late) &&
      [given, ...(given.others ?? [])].every(
        ({ begun, moves }) =>
          !moves ||
          [kept, ...(kept.others ?? [])].some((other) => other.begun === begun && other.moves.startsWith(moves)),
      ),
  },
  drill: {
    make: () => [
      any('a', 'b'),
      {
        save: any('x', 'y'),
        before: 0,
        made: 'a1',
        better: any('b1', 'c1'),
        reasons: any([], [{ kind: 'wins' }]),
        theme: any(undefined, 'meadow'),
        time: below(2),
        tried: below(3),
        isSolved: any(true, false),
      },
    ],
    holds: (kept, given) => kept.time <= given.time && kept.tried >= given.tried && (kept.isSolved || !given.isSolved),
  },
  endless: {
    make() {
      const [seed, played] = [below(2), below(3)];
      const current = {
        seed,
        number: played + below(2),
        difficulty: 1,
        among: [],
        level: any('x', 'y'),
        ifWon: below(2),
        ifLost: 0,
      };
      return [seed, { seed, played, won: below(played + 1), difficulty: below(2), current }];
    },
    holds: (kept, given) => kept.played >= given.played && kept.won >= given.won && kept.won <= kept.played,
  },
  game: {
    make: () => [
      [{ game: 'chain', level: any('a', 'b') }, any(IN_PLAY, IN_PLAY, 'shelf')],
      { ...any(...SAVES), score: 0, time: below(3), route: any(undefined, 'level=a') },
    ],
    holds: (_, given, all) => given.moves === 0 || all.some(({ save }) => save === given.save),
  },
  pack: {
    make: () => [
      any('a', 'b'),
      { name: any('One', 'Two'), levels: [{ key: 'k', text: any('x', 'y') }], time: below(3) },
    ],
    holds: (kept, given, all) =>
      kept.time >= given.time && all.some(({ levels }) => canonical(levels) === canonical(given.levels)),
  },
  attempts: {
    make: () => [
      ['level', any('a', 'b')],
      { level: {}, attempts: someAttempts(), time: below(2), pack: any(undefined, 'p', 'q') },
    ],
    holds: (kept, given) => holdsAttempts(kept.attempts, given.attempts),
  },
  draft: {
    make() {
      const attempts = any(undefined, [{ key: any('k', 'l'), level: {}, attempts: someAttempts() }]);
      const extras = { ...any({}, { target: 50 }, { target: 60 }), attempts };
      const contents = { text: any('x', 'y'), typed: any(undefined, undefined, '{') };
      return [
        any('a', 'b'),
        {
          ...contents,
          pack: any('loose', 'p'),
          place: below(2),
          levelId: any(undefined, 'i', 'j'),
          extras,
          time: below(2),
        },
      ];
    },
    holds: (_, given, all) =>
      all.some(
        ({ text, typed, extras }) =>
          text === given.text &&
          typed === given.typed &&
          (given.extras.target === undefined || extras.target !== undefined) &&
          (given.extras.attempts ?? []).every(({ key, attempts }) =>
            holdsAttempts(extras.attempts?.find((kept) => kept.key === key)?.attempts ?? [], attempts),
          ),
      ),
  },
  'editor pack': {
    make: () => [
      any('a', 'b'),
      {
        header: any('{}', '{"name":"A"}', '{"tip":"B"}'),
        packId: any(undefined, 'i', 'j'),
        game: any(undefined, { opening: 'Hello' }, { closing: 'Bye' }),
        time: below(2),
      },
    ],
    holds: (_, given, all) =>
      (given.header === '{}' || all.some(({ header }) => header === given.header)) &&
      (!given.game || all.some(({ game }) => canonical(game) === canonical(given.game))),
  },
};

function merged(...stores: StoredRecord[][]): StoredRecord[] {
  table.rows.clear();
  for (const records of stores) void together(() => assert.deepEqual(mergeIn(records).unread, []));
  return [...table.rows.values()]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map(({ record }) => JSON.parse(canonical(record)));
}

test.beforeAll(async () => {
  await declareAllKinds();
  await closeStore();
  await loadAllKinds();
  compareGamesWith(await startModule('core'));
});
test.afterAll(closeStore);

test('every merge is tested here', () => {
  const tested = Object.keys(CASES).map((name) => kinds.get(name)?.declared.merge);
  const untested = [...kinds.values()].filter(({ declared: { merge } }) => merge && !tested.includes(merge));
  expect(
    untested.map(({ declared }) => declared.name),
    'each needs a row in CASES',
  ).toEqual([]);
  expect(tested).toEqual(expect.arrayContaining([MARKS.merge, HIGHEST.merge]));
  expect(tested).not.toContain(undefined);
});

for (const [kind, { make, holds }] of Object.entries(CASES)) {
  test(`${kind}: either order gives the same, again changes nothing, and nothing is lost or lowered`, () => {
    state = 1;
    const version = kinds.get(kind)?.version ?? 1;
    const store = () => merged(some(4, make).map(([key, value]) => ({ kind, key, version, value })));
    for (let round = 0; round < ROUNDS; round++) {
      const [a, b] = [store(), store()];
      const both = merged(a, b);
      // Playwright's own assertions are too slow for so many.
      assert.deepEqual(merged(b, a), both);
      assert.deepEqual(merged(both, a, b, both), both);
      const all = both.map(({ value }) => value);
      const keptAt = (key: unknown) => both.find((record) => canonical(record.key) === canonical(key))?.value;
      assert.deepEqual(
        [...a, ...b].filter(({ key, value }) => !holds(keptAt(key), value, all)),
        [],
      );
    }
  });
}
