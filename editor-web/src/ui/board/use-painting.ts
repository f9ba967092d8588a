/** Turns pointers and keys on the board into strokes and selections. */
import type { HTMLAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { hasRegion } from '../../commands/region.ts';
import { EMPTY } from '../../model/elements.ts';
import { BLANK, type Cell, cellName, type Grid, tileAt, widthOf } from '../../model/grid.ts';
import { library } from '../../model/library.ts';
import { clamp } from '../../model/limits.ts';
import { selection } from '../../model/selection.ts';
import { type Drag, Stroke } from '../../model/stroke.ts';
import { swatchOf } from '../../model/swatches.ts';
import { announce, tell } from '../../notices.ts';
import { inkName, t } from '../../strings/index.ts';
import { type Tool, view } from '../../view.ts';

type Handlers = HTMLAttributes<HTMLDivElement>;
type BoardEvent<Kind> = Kind & { currentTarget: HTMLElement };

const RIGHT_BUTTON = 2;
const ERASER_BUTTON = 5;
const FAR = 99;

const MOVES: Record<string, Cell> = {
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: { column: 0, row: 1 },
  Home: { column: -FAR, row: 0 },
  End: { column: FAR, row: 0 },
  PageUp: { column: 0, row: -FAR },
  PageDown: { column: 0, row: FAR },
};

const plus = (cell: Cell, by: Cell): Cell => ({ column: cell.column + by.column, row: cell.row + by.row });

const begin = (tool: Tool, cell: Cell): Drag =>
  tool === 'select' ? selection.drag(cell) : new Stroke(library, { ...view, tool }, cell);
const beginByKeys = (tool: Tool, cell: Cell): Drag =>
  tool === 'select' ? selection.stretchFrom(cell) : begin(tool, cell);

function announceRegion(): void {
  const { area } = selection;
  const last = area && plus(area, { column: area.columns - 1, row: area.rows - 1 });
  announce(area && last ? t().selected({ from: cellName(area), to: cellName(last) }) : t().nothingSelected);
}

function finish(drag: Drag): void {
  drag.end();
  if (!(drag instanceof Stroke)) announceRegion();
  else if (!drag.hasTaken && library.draft.typed === undefined && drag.ink.layer === 'ground') {
    tell('warning', t().groundRefused({ ground: inkName(drag.ink) }));
  }
}

/** The top thing on the cell. */
function pickUp(grid: Grid, cell: Cell): void {
  const tile = tileAt(grid, cell) ?? BLANK;
  const sign = tile.sign === EMPTY ? BLANK.sign : tile.sign;
  const layer = sign === BLANK.sign && tile.ground !== BLANK.ground ? 'ground' : 'sign';
  const swatch = swatchOf({ layer, letter: { ...tile, sign }[layer] });
  if (swatch) view.chooseInk(swatch);
}

export function usePainting(grid: Grid): { cursor: Cell; hovered?: Cell; handlers: Handlers } {
  const [hovered, setHovered] = useState<Cell>();
  /** One pointer, or the Shift key, owns the drag. */
  const current = useRef<{ drag: Drag; owner: number | 'keys'; isTouch?: boolean } | undefined>(undefined);

  const onBoard = ({ column, row }: Cell): Cell => ({
    column: clamp(column, { min: 0, max: widthOf(grid) - 1 }),
    row: clamp(row, { min: 0, max: grid.length - 1 }),
  });
  const cursor = onBoard(view.cursor);

  function cellUnder({ currentTarget, clientX, clientY }: BoardEvent<PointerEvent>): Cell {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return {
      column: Math.floor(((clientX - left) / width) * widthOf(grid)),
      row: Math.floor(((clientY - top) / height) * grid.length),
    };
  }

  function focusCell(board: HTMLElement, cell: Cell): void {
    view.set({ cursor: cell });
    board.querySelector<HTMLElement>(`[data-cell="${cellName(cell)}"]`)?.focus({ preventScroll: true });
  }

  function endDrag(): void {
    if (current.current) finish(current.current.drag);
    current.current = undefined;
  }

  function cancelDrag(): void {
    library.travel('cancelGesture');
    current.current = undefined;
  }

  function dab(tool: Tool): void {
    endDrag();
    const drag = begin(tool, cursor);
    finish(drag);
    if (drag instanceof Stroke && drag.hasTaken) announce(`${cellName(cursor)}: ${inkName(drag.ink)}`);
  }

  /** Moves the selection if there is one, and the cursor with it. With Shift, paints or selects on the way. */
  function moveBy(move: Cell, { shiftKey, currentTarget }: BoardEvent<KeyboardEvent>): void {
    let next = onBoard(plus(cursor, move));
    if (!shiftKey) endDrag();
    else current.current ??= { drag: beginByKeys(view.tool, cursor), owner: 'keys' };
    current.current?.drag.extendTo(next);
    const from = !shiftKey && hasRegion() ? selection.area : undefined;
    if (from) {
      selection.moveTo(plus(from, move));
      const to = selection.area ?? from;
      next = onBoard(plus(cursor, { column: to.column - from.column, row: to.row - from.row }));
      announceRegion();
    }
    focusCell(currentTarget, next);
  }

  function dropRegion(): void {
    selection.select(undefined);
    announceRegion();
  }

  const handlers: Handlers = {
    onPointerDown(event) {
      // A hand rests on the screen before its pen comes down.
      if (event.pointerType === 'pen' && current.current?.isTouch) cancelDrag();
      if (typeof current.current?.owner === 'number') return;
      const cell = onBoard(cellUnder(event));
      // First, so that a field that was being typed in finishes before the stroke begins.
      focusCell(event.currentTarget, cell);
      if (event.altKey || event.button === 1) return pickUp(grid, cell);
      const isErasing = event.button === RIGHT_BUTTON || event.button === ERASER_BUTTON;
      event.currentTarget.setPointerCapture(event.pointerId);
      const drag = begin(isErasing ? 'erase' : view.tool, cell);
      current.current = { drag, owner: event.pointerId, isTouch: event.pointerType === 'touch' };
    },
    onPointerMove(event) {
      const cell = cellUnder(event);
      if (current.current?.owner === event.pointerId) {
        const { tool } = view;
        current.current.drag.extendTo(tool === 'rectangle' || tool === 'select' ? onBoard(cell) : cell);
      }
      if (event.pointerType !== 'touch' && (!hovered || cellName(hovered) !== cellName(cell))) setHovered(cell);
    },
    onPointerLeave: () => setHovered(undefined),
    onPointerCancel: ({ pointerId }) => current.current?.owner === pointerId && cancelDrag(),
    onLostPointerCapture: ({ pointerId }) => current.current?.owner === pointerId && endDrag(),
    // A screen reader activates a cell with a click that no pointer made.
    onClick: ({ detail }) => detail === 0 && dab(view.tool),
    onContextMenu: (event) => event.preventDefault(),
    // Otherwise Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
    onTouchMove: (event) => event.preventDefault(),
    onKeyDown(event) {
      const { key } = event;
      if (event.ctrlKey || event.metaKey || event.altKey || typeof current.current?.owner === 'number') return;
      const move = MOVES[key];
      const [isAct, isDelete] = [key === ' ' || key === 'Enter', key === 'Delete' || key === 'Backspace'];
      if (move) moveBy(move, event);
      else if (hasRegion() && (isAct || key === 'Escape')) dropRegion();
      else if (hasRegion() && isDelete) selection.clear();
      else if (isAct || isDelete) dab(isAct ? view.tool : 'erase');
      else return;
      event.preventDefault();
    },
    onKeyUp({ key }) {
      if (key === 'Shift' && current.current?.owner === 'keys') endDrag();
    },
  };
  return { cursor, hovered, handlers };
}
