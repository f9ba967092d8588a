/** What there is to teach, when each lesson is due, and when the player has shown that it is learnt. */
import type { GameState } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { subjectOf } from '../../engine/tables.ts';
import { meaningful, ownRewards, SPECIALS, type Special, type SpecialName, specialNamed } from './elements.ts';

export type Lesson = 'chain' | 'diagonal' | 'score' | SpecialName;

export type Layers = Pick<GameState, 'board' | 'ground'>;

/** A move as the player made it. */
export interface PlayedMove {
  /** Names such as `a1`. */
  cells: string[];
  before: Layers;
  after: Layers;
}

/** The first release stored these lessons under names of its own. */
const RELEASED_IDS: Partial<Record<Lesson, string>> = {
  'stone-1': 'stone',
  'stone-2': 'armouredStone',
  'ice-1': 'ice',
  'ice-2': 'thickIce',
};

/** A lesson's name among the stored tips. */
export const idOf = (lesson: Lesson): string => RELEASED_IDS[lesson] ?? lesson;

/** A chain that is clearly longer than it had to be. */
const LONG_CHAIN = 5;

const lettersOf = (layers: Layers, { layer }: Special): string[] => [...(layers[layer] ?? []).join('')];

function placeOf(cell: string): { column: number; row: number } {
  return { column: cell.charCodeAt(0) - 'a'.charCodeAt(0), row: Number(cell.slice(1)) - 1 };
}

const openingOf = (level: LevelJson): Layers => ({ board: level.board, ground: meaningful(level, 'ground') });

/** What lies in `layers`, and the rewards that the level chose for itself. What its goals are about comes first. */
export function specialsMet(level: LevelJson, layers: Layers = openingOf(level)): SpecialName[] {
  const rewards: string[] = ownRewards(level)?.map(({ name }) => name) ?? [];
  const isGoal = ({ element }: Special): number => Number(level.goals.some((goal) => subjectOf(goal).name === element));
  return SPECIALS.filter((found) => lettersOf(layers, found).includes(found.letter) || rewards.includes(found.name))
    .sort((a, b) => isGoal(b) - isGoal(a))
    .map(({ name }) => name);
}

/** All that this position can teach, the most pressing first. */
export function lessonsOn(level: LevelJson, layers: Layers): Lesson[] {
  const score = level.goals.some(({ type }) => type === 'score') ? (['score'] as const) : [];
  return ['chain', ...specialsMet(level, layers), ...score, 'diagonal'];
}

export function isUsed(lesson: Lesson, { cells, before, after }: PlayedMove): boolean {
  const places = cells.map(placeOf);
  if (lesson === 'chain') return true;
  if (lesson === 'score') return cells.length >= LONG_CHAIN;
  if (lesson === 'diagonal') {
    return places.slice(1).some(({ column, row }, at) => column !== places[at]?.column && row !== places[at]?.row);
  }
  const taught = specialNamed(lesson) as Special;
  const count = (layers: Layers): number => lettersOf(layers, taught).filter((at) => at === taught.letter).length;
  const isLinked = places.some(({ column, row }) => before[taught.layer]?.[row]?.[column] === taught.letter);
  return isLinked || count(after) < count(before);
}
