import type { ComponentChildren } from 'preact';
import { texts as words } from '#texts/twenty48.ts';
import { TWENTY48 } from '../../engine/tables.ts';
import type { ShownState } from '../../engine/twenty48.ts';
import type { Action } from '../../kit/button.tsx';
import { type Loss, scoreCards, type Win } from '../../kit/outcome.tsx';
import { strings } from '../../kit/strings.ts';
import { bestScore } from './records.ts';

export interface Twenty48Ending {
  state: ShownState;
  isRecord: boolean;
  undo(): void;
  keepGoing(): void;
  review(): void;
}

export function tileGoalText({ status, maxTile }: ShownState): string {
  const { winningTile, largestTile } = TWENTY48;
  if (status === 'playing' || maxTile < winningTile) return words().goal({ tile: winningTile });
  return maxTile < largestTile ? words().nextGoal({ tile: maxTile * 2 }) : words().noHigherGoal;
}

const details = (line: string, { state, isRecord }: Twenty48Ending): ComponentChildren[] => [
  <p key="line">{line}</p>,
  scoreCards(state.score, bestScore(), isRecord),
];

const undoAction = ({ undo }: Twenty48Ending): Action => ({ label: strings().undo, icon: 'undo', run: undo });

const reviewAction = ({ review }: Twenty48Ending): Action => ({ label: words().review, icon: 'review', run: review });

export function winOf(ending: Twenty48Ending): Win {
  const { state, keepGoing } = ending;
  const text = words();
  return {
    title: (state.botHelped ? text.botWon : text.won)({ tile: state.maxTile }),
    details: details(state.canMove ? tileGoalText(state) : text.wonWithNoMove, ending),
    next: state.canMove ? { label: text.keepGoing, icon: 'play', run: keepGoing } : undoAction(ending),
    actions: state.moves > 0 ? [reviewAction(ending)] : [],
  };
}

export function lossOf(ending: Twenty48Ending): Loss {
  const { board, moves } = ending.state;
  return {
    title: words().lost,
    details: details(words().reached({ tile: Math.max(...board.flat()), moves }), ending),
    actions: moves > 0 ? [undoAction(ending), reviewAction(ending)] : [],
  };
}
