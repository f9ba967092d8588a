import type { JSX } from 'preact';
import { type Difference, type Revision, SUBJECTS } from '#game';
import { inksOf } from '../../model/elements.ts';
import { inkName, percent, t } from '../../strings/index.ts';
import { Icon, InkArt } from '../controls/icon.tsx';

const MOST_CELLS_NAMED = 6;

const cellsText = (cells: string[]): string =>
  cells.length > MOST_CELLS_NAMED ? t().cellCount({ count: cells.length }) : cells.join(', ');

export function differenceText({ kind, subject, from, to, cells, fromCells }: Difference): string {
  const goal = SUBJECTS.find(({ name }) => name === subject)?.name;
  const [ink] = inksOf(subject);
  const thing = ink ? inkName(ink) : '';
  const { changes } = t();
  switch (kind) {
    case 'moves':
      return changes.moves({ from, to });
    case 'amount':
    case 'addGoal':
      return changes[kind]({ goal: goal ? t().goals[goal] : subject, to, from, amount: to });
    case 'addColor':
    case 'dropColor':
      return changes[kind]({ token: thing.toLowerCase() });
    case 'shift':
      return changes.shift({ thing, from: cellsText(fromCells), to: cellsText(cells) });
    default:
      return changes[kind]({ thing, cells: cellsText(cells) });
  }
}

export function DifferenceArt({ difference: { kind, subject } }: { difference: Difference }): JSX.Element {
  const [weakest, ...stronger] = kind === 'moves' ? [] : inksOf(subject);
  const ink = (kind === 'strengthen' && stronger[0]) || weakest;
  return ink ? <InkArt ink={ink} /> : <Icon name={kind === 'moves' ? 'finger' : 'trophy'} />;
}

export const ratesText = ({ rateBefore, rate }: Revision): string => `${percent(rateBefore)} → ${percent(rate)}`;

export const revisionLines = ({ differences, stars }: Revision): string[] => [
  ...differences.map(differenceText),
  ...(stars ? [t().changes.stars({ two: stars[0], three: stars[1] })] : []),
];
