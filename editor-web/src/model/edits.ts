/** The changes that the form and the board make to a level. */
import {
  COLORS,
  type Color,
  defaultStars,
  goalAbout,
  type Reward,
  SUBJECTS,
  type SubjectKind,
  USUAL_EARNS,
} from '#game/engine';
import { isRecord } from '#game/store';
import { core } from '../core.ts';
import { gridIn, type LevelEdit, withGrid } from './draft.ts';
import { letterOfColor } from './elements.ts';
import { type Grid, mapTiles } from './grid.ts';
import { type JsonObject, listOf, sameJson } from './json.ts';
import { clamp, RANGES, type Range } from './limits.ts';
import { fieldsOf } from './versions.ts';

/** `undefined` removes the key. */
export function setKey(key: string, value: unknown): LevelEdit {
  return (level) => ({ ...level, [key]: value });
}

export function redraw(draw: (grid: Grid) => Grid): LevelEdit {
  return (level) => withGrid(level, draw(gridIn(level)));
}

export function usualStars(moves: unknown): [number, number] | undefined {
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

export function toggleColor(color: Color): LevelEdit {
  return (level) => ({
    ...level,
    colors: COLORS.filter((other) => listOf(level.colors).includes(other) !== (other === color)),
  });
}

/** On the board, in the goals and among the colours. These keep their order, so a seed deals the same game. */
export function swapColors(a: Color, b: Color): LevelEdit {
  const swap = <Value>(value: Value, first: Value, second: Value): Value =>
    value === first ? second : value === second ? first : value;
  const repaint = redraw((grid) =>
    mapTiles(grid, (tile) => ({ ...tile, sign: swap(tile.sign, letterOfColor(a), letterOfColor(b)) })),
  );
  const retarget = editGoals((goals) =>
    goals.map((goal) => (isRecord(goal) ? { ...goal, color: swap(goal.color, a, b) } : goal)),
  );
  return (level) => ({ ...retarget(repaint(level)), colors: listOf(level.colors).map((color) => swap(color, a, b)) });
}

export function earnsOf(level: JsonObject): JsonObject {
  const { earns = USUAL_EARNS } = fieldsOf(level);
  return isRecord(earns) ? earns : {};
}

/** `undefined` means that no chain earns it. */
export function setReward(reward: Reward, tokens: number | undefined): LevelEdit {
  return (level) => ({ ...level, earns: { ...earnsOf(level), [reward]: tokens } });
}

function editGoals(change: (goals: unknown[]) => unknown[]): LevelEdit {
  return (level) => ({ ...level, goals: change(listOf(level.goals)) });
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
  const amounts = others.filter(isRecord).map((goal) => subject.amountKey && goal[subject.amountKey]);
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
