/** The changes that the form and the board make to a level. */
import {
  COLORS,
  type Color,
  defaultStars,
  goalAbout,
  MISSILES,
  type Reward,
  SUBJECTS,
  type SubjectKind,
  subjectOf,
  USUAL_EARNS,
  USUAL_FOE,
} from '#game/engine';
import { isRecord } from '#game/store';
import { core } from '../core.ts';
import { gridIn, inspect, type LevelEdit, withGrid } from './draft.ts';
import { BARE, EMPTY, letterOfColor, RANDOM } from './elements.ts';
import { cellNamed, flip, type Grid, mapTiles, paint, resize } from './grid.ts';
import { type JsonObject, listOf, sameJson, valueAt, withValueAt } from './json.ts';
import { clamp, RANGES, type Range } from './limits.ts';
import { fieldsOf } from './versions.ts';

/** `undefined` removes the key. */
export function setKey(key: string, value: unknown): LevelEdit {
  return (level) => ({ ...level, [key]: value });
}

/** What a drawing leaves blank is empty in a riddle that has no random cell, and never in a level that is none. */
export function redraw(draw: (grid: Grid) => Grid): LevelEdit {
  return (level) => {
    const grid = gridIn(level);
    const [foreign, own] = fieldsOf(level).refill === false ? [RANDOM, EMPTY] : [EMPTY, RANDOM];
    const isClean = !grid.flat().some(({ sign }) => sign === foreign);
    return withGrid(
      level,
      mapTiles(draw(grid), (tile) => (isClean && tile.sign === foreign ? { ...tile, sign: own } : tile)),
    );
  };
}

/** A riddle's pieces lie at the bottom, so it grows and is cropped at the top. A current cut too short to run goes. */
export function setSize(columns: number, rows: number, centred: boolean): LevelEdit {
  return (level) => {
    const turned = (grid: Grid): Grid => (fieldsOf(level).refill === false ? flip(grid, 'down') : grid);
    const resized = redraw((grid) => turned(resize(turned(grid), columns, rows, centred)))(level);
    const { problems } = inspect({ text: JSON.stringify(resized) });
    const stumps = problems.flatMap(({ code, cells }) => (code === 'current-too-short' ? cells.map(cellNamed) : []));
    return redraw((grid) => paint(grid, stumps, { layer: 'ground', letter: BARE }))(resized);
  };
}

function usualStars(moves: unknown): [number, number] | undefined {
  return typeof moves === 'number' ? defaultStars(core(), clamp(Math.round(moves), RANGES.moves)) : undefined;
}

/** Stars that were left at their default follow the moves. */
export function setMoves(moves: number): LevelEdit {
  return (level) => {
    const follows = sameJson(level.stars, usualStars(level.moves));
    return { ...level, moves, stars: follows ? usualStars(moves) : level.stars };
  };
}

export const starRange = (moves: unknown): Range => ({
  min: 0,
  max: (typeof moves === 'number' ? moves : RANGES.moves.max) - 1,
});

/** Lowers the stars that the moves leave no room for. */
export const fitStars: LevelEdit = (level) => ({
  ...level,
  stars: listOf(level.stars).map((left) => clamp(Number(left), starRange(level.moves))),
});

const weightsOf = (level: JsonObject): JsonObject | undefined => {
  const { weights } = fieldsOf(level);
  return isRecord(weights) ? weights : undefined;
};

/** A colour that goes takes its weight along. */
export function toggleColor(color: Color): LevelEdit {
  return (level) => ({
    ...(weightsOf(level) ? withValueAt(level, ['weights', color], undefined) : level),
    colors: COLORS.filter((other) => listOf(level.colors).includes(other) !== (other === color)),
  });
}

/** On the board, in the goals, the weights and the colours. These keep their order, so a seed deals the same game. */
export function swapColors(a: Color, b: Color): LevelEdit {
  const swap = <Value>(value: Value, first: Value, second: Value): Value =>
    value === first ? second : value === second ? first : value;
  const repaint = redraw((grid) =>
    mapTiles(grid, (tile) => ({ ...tile, sign: swap(tile.sign, letterOfColor(a), letterOfColor(b)) })),
  );
  const retarget = editGoals((goals) =>
    goals.map((goal) => (isRecord(goal) ? { ...goal, color: swap(goal.color, a, b) } : goal)),
  );
  return (level) => {
    const weights = weightsOf(level);
    return {
      ...retarget(repaint(level)),
      ...(weights && { weights: { ...weights, [a]: weights[b], [b]: weights[a] } }),
      colors: listOf(level.colors).map((color) => swap(color, a, b)),
    };
  };
}

export function earnsOf(level: JsonObject): JsonObject {
  const { earns = USUAL_EARNS } = fieldsOf(level);
  return isRecord(earns) ? earns : {};
}

/** `undefined` means that no chain earns it. */
export function setReward(reward: Reward, tokens: number | undefined): LevelEdit {
  return (level) => ({ ...level, earns: { ...earnsOf(level), [reward]: tokens } });
}

/** The reward that rings gave until now is earned by its usual number of tokens again, if it has one that is free. */
export function setRing(reward: Reward | ''): LevelEdit {
  return (level) => {
    const earns = earnsOf(level);
    const usual = (name: Reward): unknown =>
      Object.values(earns).includes(USUAL_EARNS[name]) ? undefined : USUAL_EARNS[name];
    const others = Object.entries(earns).map(([name, need]) => [name, need === 'ring' ? usual(name as Reward) : need]);
    return { ...level, earns: { ...Object.fromEntries(others), ...(reward && { [reward]: 'ring' }) } };
  };
}

export const missileOf = (level: JsonObject): (typeof MISSILES)[number] | undefined =>
  MISSILES.find((missile) => missile === valueAt(level, ['foe', 'throws']));

/** A foe comes and goes with the goal of defeating it. */
export function editGoals(change: (goals: unknown[]) => unknown[]): LevelEdit {
  const hasDefeat = (goals: unknown[]): boolean => goals.some((goal) => subjectOf(goal)?.type === 'defeat');
  return (level) => {
    const goals = change(listOf(level.goals));
    if (hasDefeat(goals) === hasDefeat(listOf(level.goals))) return { ...level, goals };
    return { ...level, goals, foe: hasDefeat(goals) ? (fieldsOf(level).foe ?? USUAL_FOE) : undefined };
  };
}

function editGoal(index: number, change: (goal: JsonObject) => unknown): LevelEdit {
  return editGoals((goals) => goals.map((goal, at) => (at === index ? change(isRecord(goal) ? goal : {}) : goal)));
}

/** A colour to collect that is nowhere on the board can only be meant to fall in. */
function supplying(subject: SubjectKind, edit: LevelEdit): LevelEdit {
  return (level) => {
    const color = COLORS.find((each) => each === subject.name);
    const isPlaced = color && gridIn(level).some((row) => row.some(({ sign }) => sign === letterOfColor(color)));
    return edit(color && !isPlaced && !listOf(level.colors).includes(color) ? toggleColor(color)(level) : level);
  };
}

/** It takes its amount from the last of `others` that has one of the same kind. */
function goalLike(subject: SubjectKind, others: unknown[]): JsonObject {
  const amounts = others
    .filter(isRecord)
    .map((goal) => subject.amountKey && !subjectOf(goal)?.takesCount && goal[subject.amountKey]);
  return goalAbout(
    subject,
    amounts.findLast((amount) => typeof amount === 'number'),
  );
}

export function addGoal(subject: SubjectKind): LevelEdit {
  return supplying(
    subject,
    editGoals((goals) => [...goals, goalLike(subject, goals)]),
  );
}

export function removeGoal(index: number): LevelEdit {
  return editGoals((goals) => goals.filter((_, at) => at !== index));
}

const GOAL_KEYS = new Set(SUBJECTS.flatMap(({ subjectKey, amountKey }): unknown[] => ['type', subjectKey, amountKey]));

export function setGoalSubject(index: number, subject: SubjectKind): LevelEdit {
  const unknownKeys = (goal: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(goal).filter(([key]) => !GOAL_KEYS.has(key)));
  return supplying(
    subject,
    editGoal(index, (goal) => ({ ...goalLike(subject, [goal]), ...unknownKeys(goal) })),
  );
}
