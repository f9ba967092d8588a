// biome-ignore-all lint/a11y/useSemanticElements: the ARIA grid pattern, laid out by CSS grid.
// biome-ignore-all lint/a11y/useFocusableInteractive: its cells take the focus, and its rows do not.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Flow, flow, type Problem } from '#game';
import { core } from '../../core.ts';
import { seriesOf } from '../../jobs/series.ts';
import { workers } from '../../jobs/workers.ts';
import { problemKey } from '../../model/draft.ts';
import { BARE, EMPTY, inkIn, isOverToken, leavesAtExit, NO_CELL, RANDOM, reflectionOf } from '../../model/elements.ts';
import { type Cell, cellName, columnName, isBlank, mirrorOf, rowsOf, type Tile, widthOf } from '../../model/grid.ts';
import { library } from '../../model/library.ts';
import { contains, selection } from '../../model/selection.ts';
import { useChanges } from '../../observable.ts';
import { inkName, percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { classes, InkArt, Sprite } from '../controls/index.ts';
import {
  CellEffect,
  EffectsLegend,
  type EffectsState,
  effectNote,
  useCellEffects,
} from '../difficulty/cell-effects.tsx';
import { FlowOverlay } from './flow-overlay.tsx';
import { usePainting } from './use-painting.ts';

function flowNote(pieceFlow: Flow, name: string): string | undefined {
  if (pieceFlow.sealed.includes(name)) return t().sealed;
  if (pieceFlow.sources.includes(name)) return t().source;
  const feeder = pieceFlow.feeders[name];
  return feeder && t().fedFrom({ cell: feeder });
}

interface LegendProps {
  hasLosses: boolean | undefined;
  isUnpainted: boolean;
  hasExits: boolean;
  effects: EffectsState;
}

function Legend({ hasLosses, isUnpainted, hasExits, effects }: LegendProps): JSX.Element {
  // Nothing flows into a riddle, and no bot plays it.
  const overlays: Partial<typeof view.state> = library.inspection.isRiddle ? {} : view.state;
  const { showFlow, showHeat, showEffects } = overlays;
  const { bot, tool } = view.state;
  const ink = inkIn(library.inspection.isRiddle, view.state.ink);
  const isPlain = !showFlow && !showHeat && !showEffects;
  const hint = tool === 'select' ? t().selectHint : tool === 'erase' ? t().tools.erase : inkName(ink);
  return (
    <p class="legend">
      {isPlain && (
        <small>
          {isUnpainted && tool === 'brush' && !library.inspection.isRiddle ? t().firstHint({ ink: hint }) : hint}
        </small>
      )}
      {hasExits && isPlain && (
        <small class="legend-exit">
          <Sprite name="exit" /> {t().exit}
        </small>
      )}
      {showFlow && <span class="legend-source">{t().source}</span>}
      {showFlow && <span class="legend-sealed">{t().sealed}</span>}
      {showHeat && (
        <span class="legend-heat">{hasLosses === false ? t().noHeat({ bot }) : t().heatLegend({ bot })}</span>
      )}
      {showEffects && <EffectsLegend state={effects} />}
    </p>
  );
}

function TileArt({ tile: { sign, ground } }: { tile: Tile }): JSX.Element {
  const groundArt = ground !== BARE && <InkArt ink={{ layer: 'ground', letter: ground }} />;
  return (
    <>
      {groundArt && <span class={isOverToken(ground) ? 'ground over' : 'ground'}>{groundArt}</span>}
      {![RANDOM, EMPTY, NO_CELL].includes(sign) && <InkArt ink={{ layer: 'sign', letter: sign }} />}
    </>
  );
}

export function Board(): JSX.Element {
  const { inspection } = library;
  useChanges(workers);
  const { grid, problems } = inspection;
  const { mirror, showHeat, chosenProblem, markedCells, bot, tool } = view.state;
  const ink = inkIn(library.inspection.isRiddle, view.state.ink);
  const { cursor, hovered, handlers } = usePainting(grid);
  const effects = useCellEffects(inspection);
  const showFlow = view.state.showFlow && !inspection.isRiddle;
  const showExits = grid.flat().some(({ sign }) => leavesAtExit(sign));
  const found = useMemo(
    () => (showFlow || showExits ? flow(core(), rowsOf(grid), rowsOf(grid, 'ground')) : null),
    [grid, showFlow, showExits],
  );
  const pieceFlow = showFlow ? found : null;
  const exits = (showExits && found?.exits) || [];
  const area = tool === 'select' ? selection.area : undefined;
  const isPainting = tool !== 'erase' && tool !== 'select';
  const summary = showHeat ? seriesOf(inspection, bot)?.summary : undefined;
  // The colours are scaled to the worst cell, so that it stands out however rarely it is left.
  const hottest = Math.max(...(summary?.heat.flat() ?? []));
  const aimedAt = hovered
    ? [hovered, ...(mirror && tool !== 'select' ? [mirrorOf(grid, hovered)] : [])].map(cellName)
    : [];

  function renderCell(tile: Tile, cell: Cell): JSX.Element {
    const name = cellName(cell);
    const here: Problem[] = problems.filter(({ cells }) => cells.includes(name));
    const severity = here[0]?.severity;
    const heat = summary?.heat[cell.row]?.[cell.column] ?? 0;
    const label = [
      `${name}: ${inkName({ layer: 'sign', letter: tile.sign })}`,
      tile.ground !== BARE && inkName({ layer: 'ground', letter: tile.ground }),
      exits.includes(name) && t().exit,
      severity && t().severities[severity],
      pieceFlow && flowNote(pieceFlow, name),
      heat > 0 && t().leftInLosses({ share: percent(heat) }),
      effectNote(effects, name),
    ];
    const looks = classes(
      'cell',
      (cell.column + cell.row) % 2 === 1 && 'odd',
      severity,
      (markedCells.includes(name) || here.some((problem) => problemKey(problem) === chosenProblem)) && 'highlighted',
      pieceFlow?.sealed.includes(name) && 'sealed',
      aimedAt.includes(name) && 'aimed',
    );
    return (
      <div
        key={name}
        role="gridcell"
        class={looks}
        tabIndex={name === cellName(cursor) ? 0 : -1}
        aria-label={label.filter(Boolean).join(', ')}
        data-cell={name}
        data-sign={tile.sign}
        data-ground={tile.ground === BARE ? undefined : tile.ground}
        aria-selected={area && contains(area, cell)}
        onFocus={() => view.set({ cursor: cell })}
      >
        <TileArt tile={tile} />
        {exits.includes(name) && <Sprite name="exit" />}
        {aimedAt.includes(name) && isPainting && tile[ink.layer] !== ink.letter && (
          <span class="ghost">
            <InkArt ink={name === aimedAt[0] ? ink : reflectionOf(ink)} />
          </span>
        )}
        <CellEffect state={effects} cell={name} />
        {heat > 0 && (
          <span class="heat" style={{ '--heat': heat / hottest }}>
            <b>
              {percent(heat).replace('%', '')}
              <i>%</i>
            </b>
          </span>
        )}
      </div>
    );
  }

  return (
    <div class="stage">
      <div class="board-room" style={{ '--columns': widthOf(grid), '--rows': grid.length }}>
        <div class={classes('board-frame', mirror && 'mirrored', pieceFlow && 'with-flow')}>
          <div class="ruler across" aria-hidden="true" translate={false}>
            {grid[0]?.map((_, column) => (
              <span key={column}>{columnName(column)}</span>
            ))}
          </div>
          <div class="ruler down" aria-hidden="true" translate={false}>
            {grid.map((_, row) => (
              <span key={row}>{row + 1}</span>
            ))}
          </div>
          <div
            class="board"
            role="grid"
            data-tool={tool}
            aria-multiselectable={tool === 'select'}
            aria-label={t().panels.board}
            aria-describedby="board-keys"
            {...handlers}
          >
            {grid.map((tiles, row) => (
              <div key={row} role="row">
                {tiles.map((tile, column) => renderCell(tile, { column, row }))}
              </div>
            ))}
          </div>
          {area && (
            <div
              class="marquee"
              style={{ '--left': area.column, '--top': area.row, '--across': area.columns, '--down': area.rows }}
            />
          )}
          {pieceFlow && <FlowOverlay flow={pieceFlow} columns={widthOf(grid)} rows={grid.length} />}
        </div>
      </div>
      <Legend
        isUnpainted={grid.flat().every(isBlank)}
        hasExits={exits.length > 0}
        effects={effects}
        hasLosses={summary && summary.losses > 0}
      />
      <p id="board-keys" hidden>
        {tool === 'select' ? t().selectKeys : t().boardKeys}
      </p>
    </div>
  );
}
