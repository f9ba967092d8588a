/** Turns pointers and keys on the board into strokes. */
import { useRef, useState } from 'preact/hooks';
import { type Cell, cellName, type Grid, signAt, widthOf } from '../../model/grid.ts';
import { clamp } from '../../model/limits.ts';
import { type Pen, Stroke } from '../../model/stroke.ts';
import { announce } from '../../notices.ts';
import { t } from '../../strings/index.ts';
import { view } from '../../view.ts';

type BoardEvent<Kind> = Kind & { currentTarget: HTMLElement };

interface Painting {
  /** The cell that the keys act on. */
  cursor: Cell;
  hovered: Cell | undefined;
  setCursor(cell: Cell): void;
  handlers: {
    onPointerDown(event: BoardEvent<PointerEvent>): void;
    onPointerMove(event: BoardEvent<PointerEvent>): void;
    onPointerLeave(): void;
    onLostPointerCapture(event: PointerEvent): void;
    onClick(event: MouseEvent): void;
    onContextMenu(event: MouseEvent): void;
    onTouchMove(event: TouchEvent): void;
    onKeyDown(event: BoardEvent<KeyboardEvent>): void;
    onKeyUp(event: KeyboardEvent): void;
  };
}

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

const eraser = (): Pen => ({ ...view.state, tool: 'erase' });

export function usePainting(grid: Grid): Painting {
  const [wantedCursor, setCursor] = useState<Cell>({ column: 0, row: 0 });
  const [hovered, setHovered] = useState<Cell>();
  /** One pointer, or the Shift key, owns the stroke. */
  const current = useRef<{ stroke: Stroke; owner: number | 'keys' } | undefined>(undefined);

  const onBoard = ({ column, row }: Cell): Cell => ({
    column: clamp(column, { min: 0, max: widthOf(grid) - 1 }),
    row: clamp(row, { min: 0, max: grid.length - 1 }),
  });
  const cursor = onBoard(wantedCursor);

  function cellUnder({ currentTarget, clientX, clientY }: BoardEvent<PointerEvent>): Cell {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return {
      column: Math.floor(((clientX - left) / width) * widthOf(grid)),
      row: Math.floor(((clientY - top) / height) * grid.length),
    };
  }

  function focusCell(board: HTMLElement, cell: Cell): void {
    setCursor(cell);
    board.querySelector<HTMLElement>(`[data-cell="${cellName(cell)}"]`)?.focus({ preventScroll: true });
  }

  function endStroke(): void {
    current.current?.stroke.end();
    current.current = undefined;
  }

  function dab(pen: Pen): void {
    endStroke();
    new Stroke(pen, cursor).end();
    announce(`${cellName(cursor)}: ${t().signs[pen.tool === 'erase' ? '.' : pen.sign]}`);
  }

  function pickUp(cell: Cell): void {
    const sign = signAt(grid, cell) ?? '';
    if (sign in t().signs) view.chooseSign(sign);
  }

  const handlers: Painting['handlers'] = {
    onPointerDown(event) {
      if (typeof current.current?.owner === 'number') return;
      const cell = onBoard(cellUnder(event));
      // First, so that a field that was being typed in finishes before the stroke begins.
      focusCell(event.currentTarget, cell);
      if (event.altKey || event.button === 1) return pickUp(cell);
      const pen = event.button === RIGHT_BUTTON || event.button === ERASER_BUTTON ? eraser() : view.state;
      event.currentTarget.setPointerCapture(event.pointerId);
      current.current = { stroke: new Stroke(pen, cell), owner: event.pointerId };
    },
    onPointerMove(event) {
      const cell = cellUnder(event);
      if (current.current?.owner === event.pointerId) {
        current.current.stroke.extendTo(view.state.tool === 'rectangle' ? onBoard(cell) : cell);
      }
      if (event.pointerType !== 'touch' && (!hovered || cellName(hovered) !== cellName(cell))) setHovered(cell);
    },
    onPointerLeave: () => setHovered(undefined),
    onLostPointerCapture({ pointerId }) {
      if (current.current?.owner === pointerId) endStroke();
    },
    // A screen reader activates a cell with a click that no pointer made.
    onClick: ({ detail }) => detail === 0 && dab(view.state),
    onContextMenu: (event) => event.preventDefault(),
    // Otherwise Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
    onTouchMove: (event) => event.preventDefault(),
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey || typeof current.current?.owner === 'number') return;
      const move = MOVES[event.key];
      if (move) {
        const next = onBoard({ column: cursor.column + move.column, row: cursor.row + move.row });
        if (event.shiftKey) current.current ??= { stroke: new Stroke(view.state, cursor), owner: 'keys' };
        else endStroke();
        current.current?.stroke.extendTo(next);
        focusCell(event.currentTarget, next);
      } else if (event.key === ' ' || event.key === 'Enter') dab(view.state);
      else if (event.key === 'Delete' || event.key === 'Backspace') dab(eraser());
      else return;
      event.preventDefault();
    },
    onKeyUp({ key }) {
      if (key === 'Shift' && current.current?.owner === 'keys') endStroke();
    },
  };
  return { cursor, hovered, setCursor, handlers };
}
