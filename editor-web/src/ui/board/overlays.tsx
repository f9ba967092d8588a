/** What can be laid over the board: the way of the pieces, what the bots' losses leave, and what each cell is worth. */
import type { ComponentChildren, JSX } from 'preact';
import type { CellEffects, Flow } from '#game';
import { RANK } from '../../jobs/scheduler.ts';
import { SERIES_SEED, seriesOf } from '../../jobs/series.ts';
import { type StudyState, useStudy } from '../../jobs/use-study.ts';
import { cellNamed, type Grid, widthOf } from '../../model/grid.ts';
import { library } from '../../model/library.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { classes, IconButton } from '../controls/index.ts';

interface Overlay {
  legend: JSX.Element;
  /** Over the whole board. */
  drawing?: JSX.Element;
  /** What a cell shows, and says to a screen reader. */
  at(cell: string): { note?: string; class?: string; art?: JSX.Element } | undefined;
}

/** From the feeder's centre to the cell's, in cells, with a head at the middle. */
function arrow([cell, feeder]: [string, string]): { path: string; isDetour: boolean } {
  const [from, to] = [cellNamed(feeder), cellNamed(cell)];
  const [across, down] = [to.column - from.column, to.row - from.row];
  const size = 0.11 / Math.hypot(across, down);
  const [x, y] = [across * size, down * size];
  const tip = `M${from.column + across * 0.55} ${from.row + down * 0.55}`;
  const path = `M${from.column} ${from.row}L${to.column} ${to.row}${tip}l${-x - y} ${-y + x}${tip}l${-x + y} ${-y - x}`;
  return { path, isDetour: across !== 0 };
}

/** Each cell's line of feeders, as the core found it. */
function flowOverlay({ feeders, sources, sealed }: Flow, grid: Grid): Overlay {
  const arrows = Object.entries(feeders).map(arrow);
  const joined = (isDetour: boolean): string =>
    arrows.map((each) => (each.isDetour === isDetour ? each.path : '')).join('');
  const spouts = sources.map(cellNamed).map(({ column, row }) => `M${column - 0.13} ${row - 0.14}h.26l-.13 .2z`);
  return {
    legend: (
      <>
        <span class="legend-source">{t().source}</span>
        <span class="legend-sealed">{t().sealed}</span>
      </>
    ),
    drawing: (
      <svg class="flow" viewBox={`-.5 -.5 ${widthOf(grid)} ${grid.length}`} aria-hidden="true">
        <path class="flow-shadow" d={joined(false) + joined(true)} />
        <path class="flow-straight" d={joined(false)} />
        <path class="flow-detour" d={joined(true)} />
        <path class="flow-source" d={spouts.join('')} />
      </svg>
    ),
    at(cell) {
      if (sealed.includes(cell)) return { note: t().sealed, class: 'sealed' };
      return { note: sources.includes(cell) ? t().source : feeders[cell] && t().fedFrom({ cell: feeders[cell] }) };
    },
  };
}

/** `strength` is a share of the strongest cell's, so that that one stands out however weak it is. */
const figure = (text: ComponentChildren, strength: number, look?: string): JSX.Element => (
  <span class={classes('heat', look)} style={{ '--heat': strength }}>
    <b>{text}</b>
  </span>
);

function heatOverlay(): Overlay {
  const { bot } = view;
  const { heat = [], losses } = seriesOf(library.inspection, bot)?.summary ?? {};
  const hottest = Math.max(...heat.flat());
  return {
    legend: <span class="legend-heat">{losses === 0 ? t().noHeat({ bot }) : t().heatLegend({ bot })}</span>,
    at(cell) {
      const { column, row } = cellNamed(cell);
      const share = heat[row]?.[column];
      if (!share) return undefined;
      const text = [percent(share).replace('%', ''), <i key="sign">%</i>];
      return { note: t().leftInLosses({ share: percent(share) }), art: figure(text, share / hottest) };
    },
  };
}

function effectsText(state: StudyState<CellEffects> | undefined): string {
  if (!state) return t().botsWait;
  if (state.failure !== undefined) return t().botsFailed({ reason: state.failure });
  if (state.progress < 1) return t().effectsSoFar({ done: percent(state.progress) });
  return Object.values(state.found ?? {}).some(Boolean) ? t().effectsLegend : t().noEffects;
}

/** What clearing each cell does to the chosen bot's win rate. */
function effectsOverlay(state: StudyState<CellEffects> | undefined): Overlay {
  const strongest = Math.max(...Object.values(state?.found ?? {}).map((effect) => Math.abs(effect ?? 0)));
  return {
    legend: (
      <span class="legend-effects" data-running={state !== undefined && state.progress < 1}>
        {effectsText(state)}
        <IconButton label={t().hideEffects} icon="close" onClick={() => view.toggle('showEffects')} />
      </span>
    ),
    at(cell) {
      const effect = state?.found?.[cell];
      if (!effect) return effect === undefined ? undefined : { note: t().noEffect };
      const points = `${effect > 0 ? '+' : '−'}${Math.round(Math.abs(effect) * 100) || '<1'}`;
      const art = figure(points, Math.abs(effect) / strongest, effect > 0 ? 'effect' : 'effect harder');
      return { note: t().effectOfClearing({ points }), art };
    },
  };
}

/** Those that are switched on. Nothing flows into a riddle, and no bot plays it. */
export function useOverlays(flow: Flow | null): Overlay[] {
  const { showFlow, showHeat, showEffects, bot } = view;
  const { rules, grid, playable, isRiddle } = library.inspection;
  const input = showEffects && playable && !isRiddle ? { level: rules, bot, seed: SERIES_SEED } : undefined;
  // It also renders the board again as the bots' games come in.
  const effects = useStudy('measureCells', input, RANK.longStudy);
  if (isRiddle) return [];
  const overlays = [
    showFlow && flow && flowOverlay(flow, grid),
    showHeat && heatOverlay(),
    showEffects && effectsOverlay(effects),
  ];
  return overlays.flatMap((overlay) => overlay || []);
}
