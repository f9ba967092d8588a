/** What tuning is asked for, and the words for what it changes. */
import type { JSX } from 'preact';
import type { Aim, Bot, Difference, Revision, Subject, Tuning } from '#game';
import { SERIES_SEED } from '../../jobs/series.ts';
import type { Inspection } from '../../model/draft.ts';
import { inksOf } from '../../model/elements.ts';
import { inkName, percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Toggles } from '../controls/index.ts';

const PARTS = ['moves', 'goals', 'colors', 'board', 'rewards'] as const;
const MOST_CELLS_NAMED = 6;

export function aimAt({ text }: Inspection, bot: Bot, target: number): Aim {
  return { level: text, bot, seed: SERIES_SEED, target, kept: view.kept };
}

export const KeptParts = (): JSX.Element => (
  // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot stand in the row.
  <div class="kept" role="group" aria-label={t().keep}>
    <span aria-hidden="true">{t().keep}</span>
    <Toggles
      values={PARTS}
      chosen={view.kept}
      each={(part, isKept) => ({ label: t().keptParts[part], icon: isKept ? 'lock' : undefined })}
      onChoose={(kept) => view.set({ kept })}
    />
  </div>
);

const cellsText = (cells: string[]): string =>
  cells.length > MOST_CELLS_NAMED ? t().cellCount({ count: cells.length }) : cells.join(', ');

export function differenceText({ kind, subject, from, to, cells, fromCells }: Difference): string {
  const [ink] = inksOf(subject);
  const thing = ink ? inkName(ink) : '';
  const goal = t().goals[subject as Subject];
  // Only the first letter: in "Rotes Juwel", the noun keeps its capital.
  const token = thing.charAt(0).toLowerCase() + thing.slice(1);
  return t().changes[kind]({ from, to, goal, thing, token, cells: cellsText(cells), fromCells: cellsText(fromCells) });
}

export const ratesText = ({ rateBefore, rate }: Revision): string => `${percent(rateBefore)} → ${percent(rate)}`;

export const revisionLines = ({ differences, stars }: Revision): string[] => [
  ...differences.map(differenceText),
  ...(stars ? [t().changes.stars({ two: stars[0], three: stars[1] })] : []),
];

/** Why small changes did not reach the target. */
export function shortfallText({ movesNeeded, choices }: Tuning, target: number, level: Inspection): string {
  if (level.isRiddle) return t().riddleNotTuned;
  const verdict = t().targetMissed({ target: percent(target), choices: choices.length });
  return `${verdict} ${t().movesOfWork({ needed: movesNeeded, moves: Number(level.fields.moves) })}`;
}
