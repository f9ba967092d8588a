import type { Tool } from '../view.ts';
import { read } from './draft.ts';
import { redraw } from './edits.ts';
import { type Cell, type Grid, line, mirrorOf, paint, RANDOM, rectangle, region } from './grid.ts';
import { pack } from './pack.ts';

export interface Pen {
  tool: Tool;
  sign: string;
  mirror: boolean;
}

/** One press of a pointer or a key, until it is let go. It is one step to undo. */
export class Stroke {
  private readonly levelId = pack.openId;
  /** A rectangle that shrinks again gives back what it covered. */
  private readonly before: Grid = read(pack.draft).grid;
  private last: Cell;

  constructor(
    private readonly pen: Pen,
    private readonly start: Cell,
  ) {
    this.last = start;
    pack.endGesture();
    this.draw(start);
  }

  extendTo(cell: Cell): void {
    const hasMoved = cell.column !== this.last.column || cell.row !== this.last.row;
    if (hasMoved && this.pen.tool !== 'fill' && pack.openId === this.levelId) this.draw(cell);
  }

  end(): void {
    pack.endGesture();
  }

  private draw(cell: Cell): void {
    const { tool, sign, mirror } = this.pen;
    const draw = (current: Grid): Grid => {
      const grid = tool === 'rectangle' ? this.before : current;
      const cells = this.cellsTo(grid, cell);
      const mirrored = mirror ? cells.map((each) => mirrorOf(grid, each)) : [];
      return paint(grid, [...cells, ...mirrored], tool === 'erase' ? RANDOM : sign);
    };
    pack.edit(redraw(draw), 'stroke');
    this.last = cell;
  }

  private cellsTo(grid: Grid, cell: Cell): Cell[] {
    if (this.pen.tool === 'fill') return region(grid, cell);
    return this.pen.tool === 'rectangle' ? rectangle(this.start, cell) : line(this.last, cell);
  }
}
