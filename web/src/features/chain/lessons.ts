/** What there is to teach, when each lesson is due, and when the player has shown that it is learnt. */

import type { DrawnChain, GameState } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { signKind, subjectOf } from '../../engine/tables.ts';
import {
  meaningful,
  ownRewards,
  rewardsOf,
  SPECIALS,
  type Special,
  type SpecialName,
  specialNamed,
} from './elements.ts';
import { placeOf } from './moves.ts';

/** The rules that a level may switch on. */
export const POWERS = ['foe', 'parry', 'combo', 'ring'] as const;
export type Power = (typeof POWERS)[number];

export type Lesson = 'chain' | 'diagonal' | 'score' | 'sweep' | Power | SpecialName;

export type Layers = Pick<GameState, 'board' | 'ground'>;

/** A move as the player made it. */
export interface PlayedMove extends Partial<DrawnChain> {
  /** Names such as `a1`. */
  cells: string[];
  before: Layers;
  after: Layers;
}

/** The first release had names of its own for some, and the two currents are one lesson. */
const STORED_AS: Partial<Record<Lesson, string>> = {
  'stone-1': 'stone',
  'stone-2': 'armouredStone',
  'ice-1': 'ice',
  'ice-2': 'thickIce',
  'current-left': 'current',
  'current-right': 'current',
};

/** A lesson's name among the stored tips. */
export const idOf = (lesson: Lesson): string => STORED_AS[lesson] ?? lesson;

/** A chain that is clearly longer than it had to be. */
const LONG_CHAIN = 5;

const lettersOf = (layers: Layers, { layer }: Special): string => (layers[layer] ?? []).join('');

const openingOf = (level: LevelJson): Layers => ({ board: level.board, ground: meaningful(level, 'ground') });

/** What lies in `layers`, and the rewards that the level chose for long chains. What its goals are about comes first. */
export function specialsMet(level: LevelJson, layers: Layers = openingOf(level)): SpecialName[] {
  const rewards: string[] = ownRewards(level)?.flatMap(({ name, tokens }) => (tokens === 'ring' ? [] : name)) ?? [];
  const isGoal = ({ element }: Special): number => Number(level.goals.some((goal) => subjectOf(goal).name === element));
  return SPECIALS.filter((found) => lettersOf(layers, found).includes(found.letter) || rewards.includes(found.name))
    .sort((a, b) => isGoal(b) - isGoal(a))
    .map(({ name }) => name);
}

export function powersOf(level: LevelJson): Power[] {
  const foe = meaningful(level, 'foe');
  const ring = rewardsOf(level).some(({ tokens }) => tokens === 'ring');
  return POWERS.filter((power) => ({ foe, parry: foe, combo: meaningful(level, 'combos'), ring })[power]);
}

/** All that this position can teach, the most pressing first. */
export function lessonsOn(level: LevelJson, layers: Layers): Lesson[] {
  const bonuses = [...layers.board.join('')].filter((letter) => signKind(letter)?.role === 'bonus').length;
  const powers = powersOf(level);
  const goals = level.goals.flatMap(({ type }) => (type === 'score' || type === 'sweep' ? type : []));
  return [
    'chain',
    ...powers.filter((power) => power !== 'ring' && (power !== 'combo' || bonuses > 1)),
    ...specialsMet(level, layers),
    ...powers.filter((power) => power === 'ring'),
    ...goals,
    'diagonal',
  ];
}

/** Whether it is about something that is on the board now, and so may come up in mid-game. */
export const isPressing = (lesson: Lesson): boolean => !['ring', 'score', 'sweep', 'diagonal'].includes(lesson);

export function isUsed(lesson: Lesson, move: PlayedMove): boolean {
  const { cells, before, after, tokens = 0, blasted = 0, harm = 0 } = move;
  const places = cells.map(placeOf);
  if (lesson === 'chain' || lesson === 'sweep') return true;
  if (lesson === 'foe') return harm > tokens + blasted;
  if (lesson === 'parry') return Boolean(move.parried?.length);
  if (lesson === 'combo') return Boolean(move.combo);
  if (lesson === 'ring') return Boolean(move.enclosed);
  if (lesson === 'score') return cells.length >= LONG_CHAIN;
  if (lesson === 'diagonal') {
    return places.slice(1).some(({ column, row }, at) => column !== places[at]?.column && row !== places[at]?.row);
  }
  const taught = specialNamed(lesson) as Special;
  const count = (layers: Layers): number => [...lettersOf(layers, taught)].filter((at) => at === taught.letter).length;
  const isLinked = places.some(({ column, row }) => before[taught.layer]?.[row]?.[column] === taught.letter);
  return isLinked || count(after) < count(before);
}
