import { expect, test } from '@playwright/test';
import { idOf, isUsed, lessonsOn } from '../../web/src/features/chain/lessons.ts';

const BOARD = ['rrr', 'gby', 'byg'];
const level = (more: object) => ({ version: 2, goals: [], board: BOARD, ...more });
const lessons = (more: object) => lessonsOn(level(more), level(more));

test('a level teaches what its goals are about first, and its own rewards before they are earned', () => {
  expect(lessons({})).toEqual(['chain', 'diagonal']);
  const goals = [
    { type: 'clear', obstacle: 'moss' },
    { type: 'score', target: 9 },
  ];
  expect(lessons({ goals, board: ['rrr', 'sb*', 'byg'], ground: ['...', '...', 'Mm.'], earns: { prism: 6 } })).toEqual([
    'chain',
    'moss-1',
    'moss-2',
    'bomb',
    'stone-1',
    'prism',
    'score',
    'diagonal',
  ]);
  expect(lessons({ version: 1, earns: { prism: 6 } }), 'an unknown key in version 1').toEqual(['chain', 'diagonal']);
});

test('a lesson is used only by a move that does what it says', () => {
  const used = (lesson: string, move: string, before: object, after = before) =>
    isUsed(lesson, { cells: move.split('-'), before: { board: BOARD, ...before }, after: { board: BOARD, ...after } });
  const ROW = 'a1-b1-c1';
  expect([used('diagonal', 'a1-b1-b2', {}), used('diagonal', 'a1-b1-c2', {})]).toEqual([false, true]);
  const rocket = { board: ['rrr', '-by', 'byg'] };
  expect([used('rocket', ROW, rocket), used('rocket', 'a2', rocket)]).toEqual([false, true]);
  const armoured = { board: ['rrr', 'Sby', 'byg'] };
  const cracked = { board: ['rrr', 'sby', 'byg'] };
  expect([used('stone-2', ROW, armoured), used('stone-2', ROW, armoured, cracked)]).toEqual([false, true]);
  const moss = (row: number) => ({ ground: ['...', '...', '...'].with(row, 'm..') });
  expect([used('moss-1', ROW, moss(1)), used('moss-1', ROW, moss(0))]).toEqual([false, true]);
  const bramble = { board: ['rrr', 'gby', 'xyg'] };
  expect(used('bramble', ROW, bramble, { board: ['rrr', 'gby', 'xxg'] })).toBe(false);
  expect(used('acorn', ROW, { board: ['rrr', 'aby', 'byg'] }, {})).toBe(true);
});

test('the tips that the first release stored keep their names', () => {
  const lessonNames = ['chain', 'diagonal', 'rocket', 'bomb', 'score', 'stone-1', 'stone-2', 'ice-1', 'ice-2'];
  expect(lessonNames.map(idOf).join(' ')).toBe('chain diagonal rocket bomb score stone armouredStone ice thickIce');
});

test('a foe is taught first, a combo once two bonuses lie ready, and a ring before its reward', () => {
  const powers = { version: 3, combos: true, earns: { nova: 'ring' } };
  expect(lessons(powers)).toEqual(['chain', 'ring', 'diagonal']);
  expect(lessons({ ...powers, foe: { throws: 'ice' }, board: ['rrr', 'ob-', 'byg'] }).join(' ')).toBe(
    'chain foe parry combo rocket nova ring diagonal',
  );
  expect(lessons({ combos: true, foe: {}, board: ['--r'] }), 'unknown keys in version 2').not.toContain('combo');
  expect(idOf('current-left')).toBe(idOf('current-right'));
});

test('a power is learnt by using it', () => {
  const plain = { cells: [], before: { board: BOARD }, after: { board: BOARD }, tokens: 3, harm: 3, parried: [] };
  const uses = { foe: { harm: 9 }, parry: { parried: ['a1'] }, combo: { combo: true }, ring: { enclosed: 1 } };
  for (const [power, use] of Object.entries(uses)) {
    expect([isUsed(power, plain), isUsed(power, { ...plain, ...use })], power).toEqual([false, true]);
  }
});
