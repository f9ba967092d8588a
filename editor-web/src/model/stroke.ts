import { redraw } from './edits.ts';
import { EMPTY, type Ink, inkIn, reflectionOf } from './elements.ts';
import { BLANK, type Cell, type Grid, line, mirrorOf, paint, patch, rectangle, tileAt } from './grid.ts';
import type { Library } from './library.ts';

export interface Pen {
  tool: 'brush' | 'rectangle' | 'fill' | 'erase';
  ink: Ink;
  mirror: boolean;
}

/** What a pointer, or the Shift key, does until it is let go. */
export interface Drag {
  extendTo(cell: Cell): void;
  end(): void;
}

/** The eraser keeps to the ground if that is what is being painted, or all that its first cell has. */
function eraserAt(grid: Grid, cell: Cell, chosen: Ink): Ink {
  const { sign, ground } = tileAt(grid, cell) ?? BLANK;
  const [hasSign, hasGround] = [sign !== BLANK.sign && sign !== EMPTY, ground !== BLANK.ground];
  const layer = hasSign === hasGround ? chosen.layer : hasSign ? 'sign' : 'ground';
  return { layer, letter: BLANK[layer] };
}

/** One press of a pointer or a key, until it is let go. It is one step to undo. */
export class Stroke implements Drag {
  readonly ink: Ink;
  private readonly levelId: string;
  private cells: Cell[] = [];
  private last: Cell;

  constructor(
    private readonly library: Library,
    private readonly pen: Pen,
    private readonly start: Cell,
  ) {
    const { grid, isRiddle } = library.inspection;
    this.ink = inkIn(isRiddle, pen.tool === 'erase' ? eraserAt(grid, start, pen.ink) : pen.ink);
    this.levelId = library.openId;
    this.last = start;
    library.endGesture();
    this.draw(start, pen.tool === 'fill' ? patch(grid, start, this.ink.layer) : [start]);
  }

  /** False if it has only passed over cells where its ground cannot lie. */
  get hasTaken(): boolean {
    const { grid } = this.library.inspection;
    return this.cells.some((cell) => tileAt(grid, cell)?.[this.ink.layer] === this.ink.letter);
  }

  extendTo(cell: Cell): void {
    const { tool } = this.pen;
    const hasMoved = cell.column !== this.last.column || cell.row !== this.last.row;
    if (!hasMoved || tool === 'fill' || this.library.openId !== this.levelId) return;
    this.draw(cell, tool === 'rectangle' ? rectangle(this.start, cell) : [...this.cells, ...line(this.last, cell)]);
  }

  end(): void {
    this.library.endGesture();
  }

  private draw(last: Cell, cells: Cell[]): void {
    const mirrored = (grid: Grid): Cell[] => (this.pen.mirror ? cells.map((each) => mirrorOf(grid, each)) : []);
    const { ink } = this;
    this.last = last;
    this.cells = cells;
    this.library.edit(
      redraw((grid) => paint(paint(grid, mirrored(grid), reflectionOf(ink)), cells, ink)),
      'stroke',
    );
  }
}
