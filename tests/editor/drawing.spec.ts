import { expect } from '@playwright/test';
import { digitsOf } from '../../editor-web/src/model/digits.ts';
import { inspect } from '../../editor-web/src/model/draft.ts';
import {
  addGoal,
  colorRandomCells,
  emptyRandomCells,
  fitStars,
  redraw,
  removeGoal,
  setGoalSubject,
  setKey,
  setMoves,
  setReward,
  setRiddle,
  setRing,
  setSize,
  suits,
  swapColors,
  toggleColor,
} from '../../editor-web/src/model/edits.ts';
import type { Ink } from '../../editor-web/src/model/elements.ts';
import { cellNamed, flip, resize, shift } from '../../editor-web/src/model/grid.ts';
import { dressed } from '../../editor-web/src/model/header.ts';
import { withValueAt } from '../../editor-web/src/model/json.ts';
import { areaBetween, regionIn, regionText, Selection } from '../../editor-web/src/model/selection.ts';
import { type Drag, type Pen, Stroke } from '../../editor-web/src/model/stroke.ts';
import { SWATCHES, swatchFor } from '../../editor-web/src/model/swatches.ts';
import { gradeOf } from '../../web/src/engine/grades.ts';
import { GROUNDS, SIGNS, SUBJECTS, subjectOf } from '../../web/src/engine/tables.ts';
import { draft, Tab, test } from './tab.ts';

const sign = (letter: string): Ink => ({ layer: 'sign', letter });
const ground = (letter: string): Ink => ({ layer: 'ground', letter });

function drag(path: string, begin: (cell: ReturnType<typeof cellNamed>) => Drag) {
  const [first, ...rest] = path.split('-').map(cellNamed);
  const going = begin(first);
  for (const cell of rest) going.extendTo(cell);
  going.end();
}

const stroke = (tab: Tab, tool: Pen['tool'], ink: Ink, path: string, mirror = false) =>
  drag(path, (cell) => new Stroke(tab, { tool, ink, mirror }, cell));

/** The board and, after a bar, the ground. */
const picture = ({ level }: Tab) => [level.board, level.ground].flatMap((rows) => rows?.join(' ') ?? []).join(' | ');

test('every tool paints the ground, with the mirror too, and each stroke is one step to undo', () => {
  const tab = new Tab().with({ board: ['#...', '.s..', '....'] });
  const steps: [() => void, string][] = [
    [() => stroke(tab, 'fill', ground('m'), 'd3'), '#... .s.. .... | .mmm mmmm mmmm'],
    [() => stroke(tab, 'rectangle', ground('c'), 'a1-d3-b2'), '#... .s.. .... | .cmm cmmm mmmm'],
    [() => stroke(tab, 'brush', ground('M'), 'a3-b3', true), '#... .s.. .... | .cmm cmmm MMMM'],
    [() => stroke(tab, 'erase', ground('M'), 'b2-d2'), '#... .s.. .... | .cmm c... MMMM'],
    [() => stroke(tab, 'brush', sign('i'), 'a2-a3'), '#... is.. i... | .cmm .... MMMM'],
    [() => stroke(tab, 'brush', sign('#'), 'd3'), '#... is.. i..# | .cmm .... MMM.'],
    [() => stroke(tab, 'erase', sign('i'), 'a3-b3'), '#... is.. ...# | .cmm .... MMM.'],
    [() => stroke(tab, 'erase', sign('i'), 'b1-d1'), '#... is.. ...# | .... .... MMM.'],
    [() => tab.edit(redraw((grid) => shift(grid, { column: 1, row: -1 }))), '.is. #... .#.. | .... .MMM ....'],
    [() => tab.edit(redraw((grid) => flip(grid, 'across'))), '.si. ...# ..#. | .... MMM. ....'],
    [() => tab.edit(redraw((grid) => resize(grid, 3, 4, false))), '.si ... ..# ... | ... MMM ... ...'],
    [() => tab.edit(redraw((grid) => flip(grid, 'down'))), '... ..# ... .si | ... ... MMM ...'],
  ];
  const pictures = [picture(tab)];
  for (const [act, expected] of steps) {
    act();
    expect([picture(tab), inspect(tab.draft).playable]).toEqual([expected, true]);
    pictures.push(expected);
  }
  for (const expected of pictures.slice(0, -1).reverse()) {
    tab.undo();
    expect(picture(tab)).toBe(expected);
  }
});

test('the palette has each sign and ground of the engine, no key twice, and paints levels that the core accepts', () => {
  const letters = [...SIGNS, ...GROUNDS].flatMap(({ name, letter }) => (name === 'empty' ? [] : letter));
  expect(SWATCHES.map(({ letter }) => letter).sort()).toEqual(letters.sort());
  for (const swatch of SWATCHES.filter(({ shortcut }) => shortcut)) {
    expect(swatchFor(swatch.shortcut.at(-1), swatch.shortcut.startsWith('Shift'))).toBe(swatch);
    expect([...'BRFESMWHJNP']).not.toContain(swatch.shortcut.at(-1));
  }
  for (const swatch of SWATCHES) {
    const tab = new Tab().with({});
    stroke(tab, 'brush', swatch, 'a1-b1');
    const { grid, playable } = inspect(tab.draft);
    expect([grid[0][0][swatch.layer], playable]).toEqual([swatch.letter, true]);
  }
});

test('every goal that the engine has can be added and chosen, and keeps its unknown keys', () => {
  const level = { version: 2, board: ['a...', '....', '.six'], ground: ['....', 'mc..', '....'] };
  for (const subject of SUBJECTS.filter((each) => suits(each, false))) {
    const tab = new Tab().with({ ...level, goals: [] });
    tab.edit(addGoal(subject));
    expect([tab.level.goals.map(subjectOf), inspect(tab.draft).playable]).toEqual([[subject], true]);
    tab
      .with({ ...level, goals: [{ type: 'collect', color: 'red', count: 7, note: 1 }] })
      .edit(setGoalSubject(0, subject));
    expect([subjectOf(tab.level.goals[0]), tab.level.goals[0].note, inspect(tab.draft).playable]).toEqual([
      subject,
      1,
      true,
    ]);
  }
});

test('a new element raises the version and renames a key that would gain a meaning; an old one does neither', () => {
  const own = { version: 1, ground: 'clay', tip: 7 };
  const tab = new Tab().with(own);
  stroke(tab, 'brush', sign('s'), 'a1');
  expect([tab.level, tab.told]).toEqual([expect.objectContaining(own), []]);
  stroke(tab, 'brush', ground('m'), 'a2');
  expect(tab.level).toMatchObject({ version: 2, _ground: 'clay', _tip: 7, ground: ['....', 'm...', '....'] });
  expect(tab.told).toEqual([expect.stringMatching(/renamed.*ground.*tip/)]);
  tab.undo();
  expect(tab.level).toMatchObject(own);

  for (const edit of [
    setReward('prism', 6),
    setKey('theme', 'frost-peaks'),
    addGoal(SUBJECTS.find(({ name }) => name === 'moss')),
  ]) {
    tab.with({}).edit(edit);
    expect(tab.level.version).toBe(2);
  }
  stroke(tab.with({}), 'brush', sign('+'), 'a1');
  stroke(tab, 'erase', sign('+'), 'a1');
  expect(tab.level.version).toBe(1);
});

test('rewards start from the default, and can all be taken away', () => {
  const tab = new Tab().with({});
  tab.edit(setReward('column', 6));
  expect(tab.level.earns).toEqual({ rocket: 5, column: 6, bomb: 8 });
  for (const reward of ['rocket', 'column', 'bomb'] as const) tab.edit(setReward(reward, undefined));
  expect(tab.level.earns).toEqual({});
});

test('a level is played with its pack’s theme and tip where it has none, and raises its pack’s version', () => {
  const header = '{"version":2,"theme":"frost-peaks","tip":"Pack"}';
  expect(JSON.parse(dressed(draft({ version: 2, tip: 'Own' }), header))).toMatchObject({
    theme: 'frost-peaks',
    tip: 'Own',
  });
  expect(JSON.parse(dressed(draft({}), header))).toMatchObject({ version: 2, tip: 'Pack' });
});

test('swapping two colours changes the board, the goals and the colours in place', () => {
  const goals = [
    { type: 'collect', color: 'red', count: 9 },
    { type: 'score', target: 5 },
  ];
  const tab = new Tab().with({ colors: ['blue', 'red', 'green'], goals, board: ['rp..', 'b...', '....'] });
  tab.edit(swapColors('red', 'pink'));
  expect(tab.level).toMatchObject({ colors: ['blue', 'pink', 'green'], board: ['pr..', 'b...', '....'] });
  expect(tab.level.goals).toEqual([{ ...goals[0], color: 'pink' }, goals[1]]);
});

test('a region moves with its ground, gives back what it passed over, and is one step to undo', () => {
  const tab = new Tab().with({ version: 2, board: ['s.r.', 'i.g.', '....'], ground: ['m...', '....', '....'] });
  const start = picture(tab);
  const selection = new Selection(tab);
  drag('a1-a2', (cell) => selection.drag(cell));
  drag('a1-b1-c1', (cell) => selection.drag(cell));
  expect(picture(tab)).toBe('..s. ..i. .... | ..m. .... ....');
  drag('c2-d3-g9', (cell) => selection.drag(cell));
  expect(picture(tab)).toBe('..r. ..gs ...i | .... ...m ....');
  selection.flip('down');
  expect(picture(tab)).toBe('..r. ..gi ...s | .... .... ...m');
  for (const _ of [1, 2, 3]) tab.undo();
  expect([picture(tab), selection.area]).toEqual([start, undefined]);
});

test('a region is cut, and pasted into another level, cropped only if it must be', () => {
  const tab = new Tab().with({ version: 2, board: ['sxs.', '....', '....'], ground: ['....', 'c..m', '....'] });
  const selection = new Selection(tab);
  selection.selectAll();
  const whole = selection.copy();
  selection.select(areaBetween(cellNamed('b2'), cellNamed('a1')));
  const part = regionIn(regionText(selection.copy()));
  selection.clear();
  expect(picture(tab)).toBe('..s. .... .... | .... ...m ....');

  tab.with({ board: ['...', '...', '..r'] });
  expect(selection.paste(part, cellNamed('c3'))).toBe(true);
  expect([picture(tab), tab.level.version]).toEqual(['... .sx ... | ... ... .c.', 2]);
  selection.moveTo(cellNamed('a1'));
  expect(picture(tab)).toBe('sx. ... ..r | ... c.. ...');
  expect(selection.paste(whole, cellNamed('a1'))).toBe(false);
  expect(['{"region": 1}', 'null', '{'].map(regionIn)).toEqual([undefined, undefined, undefined]);
});

test('typing 30 moves keeps tuned stars on its way through 3, and stars are lowered only to fit', () => {
  const tab = new Tab().with({ moves: 20, stars: [1, 2] });
  for (const moves of [3, 30]) tab.edit(setMoves(moves), 'moves');
  expect(tab.level.stars).toEqual([1, 2]);
  tab.with({ moves: 20, stars: [3, 9] }).edit((level) => fitStars(setMoves(6)(level)));
  expect([tab.level.stars, inspect(tab.draft).problems]).toEqual([[3, 5], []]);
});

test('digits of any width or script are read', () => {
  expect(['１５', '١٥', '१५', '𝟙𝟝', '1 5x', '²'].map(digitsOf)).toEqual(['15', '15', '15', '15', '15', '']);
});

test('a grade begins at its own rate', () => {
  const rates = [1, 0.95, 0.949, 0.85, 0.849, 0.65, 0.649, 0.3, 0.299];
  expect(rates.map(gradeOf).join(' ')).toBe('very-easy very-easy easy easy medium medium hard hard very-hard');
});

const subject = (wanted: string) => SUBJECTS.find(({ name }) => name === wanted);
const codes = (tab: Tab) => tab.inspection.problems.map(({ code }) => code);

test('each part of format 3 raises the version by itself, and sets aside the keys that gain a meaning', () => {
  const own = {
    version: 2,
    foe: 'mine',
    board: ['ss..', '....', '....'],
    goals: [{ type: 'clear', obstacle: 'stone' }],
  };
  const acts: ((tab: Tab) => unknown)[] = [
    (tab) => stroke(tab, 'brush', sign('o'), 'a2'),
    (tab) => stroke(tab, 'brush', ground('>'), 'a2-b2'),
    (tab) => tab.edit(setKey('combos', true)),
    (tab) => tab.edit(setRing('bomb')),
    (tab) => tab.edit(setReward('nova', 12)),
    (tab) => tab.edit((level) => withValueAt(level, ['weights', 'red'], 40)),
    (tab) => tab.edit((level) => withValueAt(level, ['goals', 0, 'count'], 1)),
    (tab) => tab.edit(addGoal(subject('foe'))),
  ];
  for (const act of acts) {
    const tab = new Tab().with(own);
    act(tab);
    expect([tab.level.version, tab.level._foe, tab.inspection.playable], `${act}`).toEqual([3, 'mine', true]);
  }
  const tab = new Tab().with({ foe: 'mine' });
  tab.edit(setReward('prism', 6));
  expect(tab.level).toMatchObject({ version: 2, foe: 'mine' });
});

test('a new level has combos, and no problem', () => {
  const tab = new Tab();
  expect([tab.level.combos, codes(tab)]).toEqual([true, []]);
});

test('a current turns round in the mirror and in a flip, and one that a crop cuts too short goes', () => {
  const tab = new Tab().with({ board: ['.....', '.....', '.....'] });
  stroke(tab, 'brush', ground('>'), 'a1-b1', true);
  stroke(tab, 'brush', ground('<'), 'a2-c2', true);
  expect(tab.level.ground).toEqual(['>>.<<', '<<<>>', '.....']);
  tab.edit(redraw((grid) => flip(flip(grid, 'across'), 'down')));
  expect(tab.level.ground).toEqual(['.....', '<<>>>', '>>.<<']);
  tab.edit(setSize(4, 3, false));
  expect([tab.level.ground, codes(tab)]).toEqual([['....', '<<>>', '>>..'], []]);
});

test('a weight follows its colour through a swap, and goes with it', () => {
  const tab = new Tab().with({ version: 3, colors: ['red', 'green', 'blue'], weights: { red: 40, blue: 150 } });
  tab.edit(swapColors('red', 'pink'));
  expect(tab.level.weights).toEqual({ pink: 40, blue: 150 });
  tab.edit(toggleColor('blue'));
  expect([tab.level.weights, codes(tab)]).toEqual([{ pink: 40 }, []]);
});

test('one reward at a time is the ring’s, and a foe comes and goes with its goal', () => {
  const tab = new Tab().with({});
  for (const reward of ['bomb', 'nova'] as const) tab.edit(setRing(reward));
  expect(tab.level.earns).toEqual({ rocket: 5, bomb: 8, nova: 'ring' });
  tab.edit(setRing(''));
  tab.edit(addGoal(subject('foe')));
  expect([tab.level.earns, tab.level.foe.throws, codes(tab)]).toEqual([undefined, 'stone', []]);
  tab.edit(removeGoal(1));
  expect([tab.level.foe, tab.level.version]).toEqual([undefined, 1]);
});

test('a riddle’s random cells are coloured or emptied, it is erased to empty and grows at the top, and turns back', () => {
  const tab = new Tab();
  tab.edit(setSize(4, 3, false));
  tab.edit(addGoal(subject('foe')));
  stroke(tab, 'brush', sign('r'), 'a3-d3');
  tab.edit(setRiddle(true));
  expect([tab.level.goals, codes(tab)]).toEqual([[{ type: 'sweep' }], ['riddle-random-cell']]);
  tab.edit(colorRandomCells);
  expect([tab.level.board.join(''), codes(tab)]).toEqual([expect.stringMatching(/^[rgby]{8}rrrr$/), []]);
  tab.undo();
  tab.edit(emptyRandomCells);
  stroke(tab, 'erase', sign('r'), 'd3');
  tab.edit(setSize(4, 4, false));
  expect([picture(tab), codes(tab)]).toEqual(['____ ____ ____ rrr_', []]);
  tab.edit(setRiddle(false));
  expect([picture(tab), tab.level.refill, codes(tab)]).toEqual(['.... .... .... rrr.', undefined, []]);
});
