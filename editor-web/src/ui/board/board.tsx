// biome-ignore-all lint/a11y/useSemanticElements: the ARIA grid pattern, laid out by CSS grid.
// biome-ignore-all lint/a11y/useFocusableInteractive: its cells take the focus, and its rows do not.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { flow } from '#game';
import { core } from '../../core.ts';
import { problemKey } from '../../model/draft.ts';
import { BARE, EMPTY, inkIn, isOverToken, leavesAtExit, NO_CELL, RANDOM, reflectionOf } from '../../model/elements.ts';
import { type Cell, cellName, columnName, isBlank, mirrorOf, rowsOf, type Tile, widthOf } from '../../model/grid.ts';
import { library } from '../../model/library.ts';
import { contains, selection } from '../../model/selection.ts';
import { inkName, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { classes, InkArt, Sprite } from '../controls/index.ts';
import { useOverlays } from './overlays.tsx';
import { usePainting } from './use-painting.ts';

/** What a press on the board will do. */
function toolHint(): string {
  const { grid, isRiddle } = library.inspection;
  const { tool } = view;
  if (tool === 'select') return t().selectHint;
  if (tool === 'erase') return t().tools.erase;
  const ink = inkName(inkIn(isRiddle, view.ink));
  return tool === 'brush' && !isRiddle && grid.flat().every(isBlank) ? t().firstHint({ ink }) : ink;
}

const Ruler = ({ along, marks }: { along: 'across' | 'down'; marks?: (string | number)[] }): JSX.Element => (
  <div class={`ruler ${along}`} aria-hidden="true" translate={false}>
    {marks?.map((mark) => (
      <span key={mark}>{mark}</span>
    ))}
  </div>
);

export function Board(): JSX.Element {
  const { grid, problems, isRiddle } = library.inspection;
  const { mirror, showFlow, chosenProblem, markedCells, tool } = view;
  const ink = inkIn(isRiddle, view.ink);
  const { cursor, hovered, handlers } = usePainting(grid);
  const hasCargo = grid.flat().some(({ sign }) => leavesAtExit(sign));
  const needsFlow = showFlow || hasCargo;
  const found = useMemo(
    () => (needsFlow ? flow(core(), rowsOf(grid), rowsOf(grid, 'ground')) : null),
    [grid, needsFlow],
  );
  const overlays = useOverlays(found);
  const exits = (hasCargo && found?.exits) || [];
  const area = tool === 'select' ? selection.area : undefined;
  const isPainting = tool !== 'erase' && tool !== 'select';
  const reflected = hovered && mirror && tool !== 'select' ? mirrorOf(grid, hovered) : undefined;
  const aimedAt = [hovered, reflected].map((cell) => cell && cellName(cell));

  function renderCell(tile: Tile, cell: Cell): JSX.Element {
    const name = cellName(cell);
    const sign = { layer: 'sign', letter: tile.sign } as const;
    const ground = tile.ground === BARE ? undefined : ({ layer: 'ground', letter: tile.ground } as const);
    const here = problems.filter(({ cells }) => cells.includes(name));
    const severity = here[0]?.severity;
    const laidOver = overlays.flatMap((overlay) => overlay.at(name) ?? []);
    const label = [
      `${name}: ${inkName(sign)}`,
      ground && inkName(ground),
      exits.includes(name) && t().exit,
      severity && t().severities[severity],
      ...laidOver.map(({ note }) => note),
    ];
    const looks = classes(
      'cell',
      (cell.column + cell.row) % 2 === 1 && 'odd',
      severity,
      (markedCells.includes(name) || here.some((problem) => problemKey(problem) === chosenProblem)) && 'highlighted',
      aimedAt.includes(name) && 'aimed',
      ...laidOver.map((each) => each.class),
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
        data-ground={ground?.letter}
        aria-selected={area && contains(area, cell)}
        onFocus={() => view.set({ cursor: cell })}
      >
        {ground && (
          <span class={classes('ground', isOverToken(tile.ground) && 'over')}>
            <InkArt ink={ground} />
          </span>
        )}
        {![RANDOM, EMPTY, NO_CELL].includes(tile.sign) && <InkArt ink={sign} />}
        {exits.includes(name) && <Sprite name="exit" />}
        {aimedAt.includes(name) && isPainting && tile[ink.layer] !== ink.letter && (
          <span class="ghost">
            <InkArt ink={name === aimedAt[0] ? ink : reflectionOf(ink)} />
          </span>
        )}
        {laidOver.map(({ art }) => art)}
      </div>
    );
  }

  const marquee = area && { '--left': area.column, '--top': area.row, '--across': area.columns, '--down': area.rows };
  return (
    <div class="stage">
      <div class="board-room" style={{ '--columns': widthOf(grid), '--rows': grid.length }}>
        <div class={classes('board-frame', mirror && 'mirrored')}>
          <Ruler along="across" marks={grid[0]?.map((_, column) => columnName(column))} />
          <Ruler along="down" marks={grid.map((_, row) => row + 1)} />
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
          {marquee && <div class="marquee" style={marquee} />}
          {overlays.map(({ drawing }) => drawing)}
        </div>
      </div>
      <p class="legend">
        {overlays.length > 0 ? overlays.map(({ legend }) => legend) : <small>{toolHint()}</small>}
        {overlays.length === 0 && exits.length > 0 && (
          <small class="legend-exit">
            <Sprite name="exit" /> {t().exit}
          </small>
        )}
      </p>
      <p id="board-keys" hidden>
        {tool === 'select' ? t().selectKeys : t().boardKeys}
      </p>
    </div>
  );
}
