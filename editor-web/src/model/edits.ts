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
import { gridIn, inspect, type LevelEdit, STARTER_GOAL, withGrid } from './draft.ts';
import { BARE, EMPTY, letterOfColor, RANDOM } from './elements.ts';
import { cellNamed, flip, type Grid, hasSign, mapSigns, paint, resize } from './grid.ts';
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
    const drawn = draw(grid);
    return withGrid(level, hasSign(grid, foreign) ? drawn : mapSigns(drawn, (sign) => (sign === foreign ? own : sign)));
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
  const repaint = redraw((grid) => mapSigns(grid, (sign) => swap(sign, letterOfColor(a), letterOfColor(b))));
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
function editGoals(change: (goals: unknown[]) => unknown[]): LevelEdit {
  const hasDefeat = (goals: unknown[]): boolean => goals.some((goal) => subjectOf(goal)?.type === 'defeat');
  return (level) => {
    const goals = change(listOf(level.goals));
    if (hasDefeat(goals) === hasDefeat(listOf(level.goals))) return { ...level, goals };
    return { ...level, goals, foe: hasDefeat(goals) ? (fieldsOf(level).foe ?? USUAL_FOE) : undefined };
  };
}

/** A colour to collect that is nowhere on the board can only be meant to fall in. */
function supplied(level: JsonObject, subject: SubjectKind): JsonObject {
  const color = COLORS.find((each) => each === subject.name);
  const isLacking = color && !hasSign(gridIn(level), letterOfColor(color)) && !listOf(level.colors).includes(color);
  return isLacking ? toggleColor(color)(level) : level;
}

/** It takes its amount from the last of `others` that has one of the same kind. */
function goalLike(subject: SubjectKind, others: unknown[]): JsonObject {
  const amount = others
    .filter(isRecord)
    .map((goal) => subject.amountKey && !subjectOf(goal)?.takesCount && goal[subject.amountKey])
    .findLast((each) => typeof each === 'number');
  return goalAbout(subject, amount);
}

export function addGoal(subject: SubjectKind): LevelEdit {
  return (level) => editGoals((goals) => [...goals, goalLike(subject, goals)])(supplied(level, subject));
}

export function removeGoal(index: number): LevelEdit {
  return editGoals((goals) => goals.toSpliced(index, 1));
}

const GOAL_KEYS = new Set(SUBJECTS.flatMap(({ subjectKey, amountKey }): unknown[] => ['type', subjectKey, amountKey]));

export function setGoalSubject(index: number, subject: SubjectKind): LevelEdit {
  const replace = editGoals((goals) => {
    const goal = goals[index];
    const unknownKeys = Object.entries(isRecord(goal) ? goal : {}).filter(([key]) => !GOAL_KEYS.has(key));
    return goals.toSpliced(index, 1, { ...goalLike(subject, [goal]), ...Object.fromEntries(unknownKeys) });
  });
  return (level) => replace(supplied(level, subject));
}

/** A foe throws at random, and only a board that nothing refills can be swept. */
export const suits = ({ type }: Pick<SubjectKind, 'type'>, isRiddle: boolean): boolean =>
  type !== (isRiddle ? 'defeat' : 'sweep');

function replacing(old: string, by: (colors: unknown[]) => string): LevelEdit {
  return (level) => {
    const grid = mapSigns(gridIn(level), (sign) => (sign === old ? by(listOf(level.colors)) : sign));
    return withGrid(level, grid);
  };
}

export const emptyRandomCells = replacing(RANDOM, () => EMPTY);

export const colorRandomCells = replacing(RANDOM, (listed) => {
  const colors = COLORS.filter((color) => listed.includes(color));
  return letterOfColor(colors[Math.floor(Math.random() * colors.length)] ?? '');
});

/** What means nothing in the other kind of level goes. A riddle's random cells are left for the designer to decide. */
export function setRiddle(isRiddle: boolean): LevelEdit {
  const usual = isRiddle
    ? SUBJECTS.filter(({ type }) => type === 'sweep').map((each) => goalAbout(each))
    : [STARTER_GOAL];
  const refit = editGoals((goals) => {
    const kept = goals.filter((goal) => suits(Object(goal), isRiddle) && !(isRiddle && sameJson(goal, STARTER_GOAL)));
    return kept.length > 0 ? kept : usual;
  });
  return (level) =>
    isRiddle
      ? { ...refit(level), refill: false, weights: undefined, seed: undefined }
      : { ...replacing(EMPTY, () => RANDOM)(refit(level)), refill: undefined };
}
