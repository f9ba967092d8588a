/** The game in words, for screen readers. */
import type { DrawnChain, GameState } from '../../engine/chain.ts';
import type { FoeState, LevelJson } from '../../engine/formats.ts';
import { groundKind, kindsOf, type Missile, type Sign } from '../../engine/tables.ts';
import { cellName, type GridCell } from '../../kit/grid.ts';
import { goalText } from './goals.tsx';
import { rewardsText, showsRewards } from './rewards.tsx';
import { strings } from './strings.ts';

export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export function gridCells({ board, ground, exits, foe }: GameState): GridCell[][] {
  const text = strings();
  return board.map((signs, row) =>
    [...signs].map((sign, column) => {
      const kind = groundKind(ground?.[row]?.[column] ?? '');
      const under = kind?.element ? kind.letter : undefined;
      const labels = [text.signs[sign as Sign]];
      if (under) labels.push(text.grounds[under]);
      if (exits.includes(cellName(column, row))) labels.push(text.exit);
      const marked = foe?.marks.includes(cellName(column, row));
      if (marked) labels.push(text.marked);
      return { sign, ground: under, marked, label: labels.join(', ') };
    }),
  );
}

export function spokenGoals(level: LevelJson, { goals, movesLeft }: GameState): string {
  const goalTexts = level.goals.flatMap((goal, index) => (goals[index] ? goalText(goal, goals[index]) : []));
  return `${[strings().movesLeft({ moves: movesLeft }), ...goalTexts].join('. ')}.`;
}

/** What a win must leave for the most stars within reach. Every target is told so, since the HUD counts moves left. */
export const movesToKeep = ({ movesLeft, reach }: GameState): number => movesLeft - reach.within;

export function spokenReach(state: GameState): string {
  if (state.status !== 'playing') return '';
  if (state.practice) return strings().practiceNote;
  return strings().reachSpoken({ stars: state.reach.stars, moves: movesToKeep(state) });
}

/** What its chips and marks show. Its health is told with the goals. */
export function spokenFoe(throws: Missile, { health, weak, marks, throwsIn }: FoeState): string {
  const text = strings();
  if (health === 0) return `${text.goalMet.foe}.`;
  const aim = { weak: text.signs[kindsOf(weak)[0]?.letter as Sign], missile: text.missiles[throws], moves: throwsIn };
  return sentences(text.foeAims(aim), marks.length > 0 && text.marksAt({ cells: marks.join(', ') }));
}

const spokenFight = ({ foe }: LevelJson, state: GameState): string | false | undefined =>
  state.status === 'playing' && foe && state.foe && state.foe.health > 0 && spokenFoe(foe.throws, state.foe);

export function spokenOpening(level: LevelJson, state: GameState): string {
  const rewards = showsRewards(level) && rewardsText(level);
  return sentences(spokenGoals(level, state), spokenFight(level, state), spokenReach(state), rewards);
}

export function spokenChain(chain: DrawnChain): string {
  const { tokens, reward, enclosed, blasted, harm, parried } = chain;
  const text = strings();
  const earned = reward !== '_' && text.earns({ reward: text.signs[reward] });
  if (!chain.legal) return sentences(text.linked({ tokens }), earned);
  return sentences(
    text.linked({ tokens }),
    enclosed > 0 && text.wouldRing({ places: enclosed }),
    chain.combo && text.wouldCombo,
    blasted > 0 && text.wouldBlast({ tokens: blasted }),
    earned,
    harm > 0 && text.wouldHarm({ harm }),
    parried.length > 0 && text.wouldParry({ cells: parried.join(', ') }),
    chain.grows && text.wouldGrow,
    text.chooseAgain,
  );
}

/** The cells that hold an element at its weakest, on the board or as its ground. */
function cellsWith(element: string, { board, ground }: GameState): string[] {
  const letter = kindsOf(element)[0]?.letter;
  return board.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) =>
      sign === letter || ground?.[row]?.[column] === letter ? cellName(column, row) : [],
    ),
  );
}

/** What a move did: the totals, and whatever would surprise someone who cannot see the board. */
export function spokenMove(level: LevelJson, before: GameState, after: GameState, parried: string[] = []): string {
  const text = strings();
  const threw = before.foe?.throwsIn === 1 && after.foe?.health !== 0 && after.status === 'playing';
  const missiles = threw && level.foe ? cellsWith(level.foe.throws, after) : [];
  const thrown = missiles.filter((cell) => before.foe?.marks.includes(cell) && !parried.includes(cell));
  const known = [...cellsWith('bramble', before), ...thrown];
  const grown = cellsWith('bramble', after).filter((cell) => !known.includes(cell));
  const arrows: string[] = kindsOf('current').map(({ letter }) => letter);
  return sentences(
    text.scoreNow({ score: after.score }),
    spokenGoals(level, after),
    after.total !== undefined && text.totalNow({ total: after.total }),
    ...(after.ground ?? []).map(
      (row, at) => arrows.some((arrow) => row.includes(arrow)) && text.carried({ row: at + 1 }),
    ),
    ...grown.map((cell) => text.grewAt({ cell })),
    thrown.length > 0 && text.threwAt({ cells: thrown.join(', ') }),
    spokenFight(level, after),
    after.reach.stars < before.reach.stars && spokenReach(after),
  );
}
