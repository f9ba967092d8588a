import type { JSX } from 'preact';
import type { Difference, Revision, Subject } from '#game';
import { inksOf } from '../../model/elements.ts';
import { inkName, percent, t } from '../../strings/index.ts';
import { Icon, InkArt } from '../controls/index.ts';

const MOST_CELLS_NAMED = 6;

const cellsText = (cells: string[]): string =>
  cells.length > MOST_CELLS_NAMED ? t().cellCount({ count: cells.length }) : cells.join(', ');

export function differenceText({ kind, subject, from, to, cells, fromCells }: Difference): string {
  const [ink] = inksOf(subject);
  const thing = ink ? inkName(ink) : '';
  const goal = t().goals[subject as Subject];
  const token = thing.toLowerCase();
  return t().changes[kind]({ from, to, goal, thing, token, cells: cellsText(cells), fromCells: cellsText(fromCells) });
}

export function DifferenceArt({ difference: { kind, subject } }: { difference: Difference }): JSX.Element {
  const [weakest, stronger] = inksOf(subject);
  const ink = (kind === 'strengthen' && stronger) || weakest;
  return ink ? <InkArt ink={ink} /> : <Icon name={kind === 'moves' ? 'finger' : 'trophy'} />;
}

export const ratesText = ({ rateBefore, rate }: Revision): string => `${percent(rateBefore)} → ${percent(rate)}`;

export const revisionLines = ({ differences, stars }: Revision): string[] => [
  ...differences.map(differenceText),
  ...(stars ? [t().changes.stars({ two: stars[0], three: stars[1] })] : []),
];
