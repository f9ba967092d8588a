/** The game in words, for screen readers. */
import type { DrawnChain, GameState } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { groundKind, kindsOf, type Sign } from '../../engine/tables.ts';
import { cellName, type GridCell } from '../../kit/grid.ts';
import { ownRewards } from './elements.ts';
import { goalText } from './goals.tsx';
import { rewardsText } from './rewards.tsx';
import { strings } from './strings.ts';

export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

export function gridCells({ board, ground, exits }: GameState): GridCell[][] {
  const text = strings();
  return board.map((signs, row) =>
    [...signs].map((sign, column) => {
      const kind = groundKind(ground?.[row]?.[column] ?? '');
      const under = kind?.element ? kind.letter : undefined;
      const labels = [text.signs[sign as Sign]];
      if (under) labels.push(text.grounds[under]);
      if (exits.includes(cellName(column, row))) labels.push(text.exit);
      return { sign, ground: under, label: labels.join(', ') };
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

export function spokenOpening(level: LevelJson, state: GameState): string {
  const rewards = ownRewards(level);
  return sentences(spokenGoals(level, state), spokenReach(state), rewards && rewardsText(rewards));
}

export function spokenChain({ tokens, legal, reward, grows }: DrawnChain): string {
  const text = strings();
  const earned = reward !== '_' && text.earns({ reward: text.signs[reward] });
  return sentences(text.linked({ tokens }), earned, legal && grows && text.wouldGrow, legal && text.chooseAgain);
}

/** What a move did: the totals, and whatever would surprise someone who cannot see the board. */
export function spokenMove(level: LevelJson, before: GameState, after: GameState): string {
  const text = strings();
  const letter = kindsOf('bramble')[0]?.letter;
  const grown = after.board.flatMap((signs, row) =>
    [...signs].flatMap((sign, column) =>
      sign === letter && before.board[row]?.[column] !== letter ? text.grewAt({ cell: cellName(column, row) }) : [],
    ),
  );
  const reach = after.reach.stars < before.reach.stars && spokenReach(after);
  return sentences(text.scoreNow({ score: after.score }), spokenGoals(level, after), ...grown, reach);
}
