/** The board's overlay of what clearing each cell does to the chosen bot's win rate. */
import type { JSX } from 'preact';
import type { CellEffects } from '#game';
import { RANK } from '../../jobs/scheduler.ts';
import { SERIES_SEED } from '../../jobs/series.ts';
import { type StudyState, useStudy } from '../../jobs/use-study.ts';
import type { Inspection } from '../../model/draft.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button } from '../controls/button.tsx';

export type EffectsState = StudyState<CellEffects> | undefined;

export function useCellEffects(inspection: Inspection): EffectsState {
  const { showEffects, bot } = view.state;
  const input = { level: inspection.rules, bot, seed: SERIES_SEED };
  return useStudy(
    'measureCells',
    showEffects && inspection.playable && !inspection.isRiddle ? input : undefined,
    RANK.longStudy,
  );
}

const points = (effect: number): string => `${effect > 0 ? '+' : '−'}${Math.round(Math.abs(effect) * 100) || '<1'}`;

export function effectNote(state: EffectsState, cell: string): string | undefined {
  const effect = state?.found?.[cell];
  if (effect === undefined) return undefined;
  return effect === null ? t().noEffect : t().effectOfClearing({ points: points(effect) });
}

export function CellEffect({ state, cell }: { state: EffectsState; cell: string }): JSX.Element | null {
  const effect = state?.found?.[cell];
  if (!effect) return null;
  const strongest = Math.max(...Object.values(state?.found ?? {}).map((each) => Math.abs(each ?? 0)));
  return (
    <span class={effect > 0 ? 'heat effect' : 'heat effect harder'} style={{ '--heat': Math.abs(effect) / strongest }}>
      <b>{points(effect)}</b>
    </span>
  );
}

function legendText(state: EffectsState): string {
  if (!state) return t().botsWait;
  if (state.failure !== undefined) return t().botsFailed({ reason: state.failure });
  if (state.progress < 1) return t().effectsSoFar({ done: percent(state.progress) });
  return Object.values(state.found ?? {}).some(Boolean) ? t().effectsLegend : t().noEffects;
}

export function EffectsLegend({ state }: { state: EffectsState }): JSX.Element {
  return (
    <span class="legend-effects" data-running={state !== undefined && state.progress < 1}>
      {legendText(state)}
      <Button
        label={t().hideEffects}
        icon="close"
        shows="icon"
        look="quiet"
        onClick={() => view.toggle('showEffects')}
      />
    </span>
  );
}
