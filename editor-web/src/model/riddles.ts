/** Turns a level into a riddle, and back. */
import { COLORS, goalAbout, SUBJECTS, type SubjectKind } from '#game/engine';
import { gridIn, type LevelEdit, STARTER_GOAL, withGrid } from './draft.ts';
import { editGoals } from './edits.ts';
import { EMPTY, letterOfColor, RANDOM } from './elements.ts';
import { mapTiles } from './grid.ts';
import { listOf, sameJson } from './json.ts';

/** A foe throws at random, and only a board that nothing refills can be swept. */
export const suits = ({ type }: Pick<SubjectKind, 'type'>, isRiddle: boolean): boolean =>
  type !== (isRiddle ? 'defeat' : 'sweep');

function replacing(sign: string, by: (colors: unknown[]) => string): LevelEdit {
  return (level) => {
    const colors = listOf(level.colors);
    return withGrid(
      level,
      mapTiles(gridIn(level), (tile) => (tile.sign === sign ? { ...tile, sign: by(colors) } : tile)),
    );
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
