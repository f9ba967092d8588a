/** A rectangle of the open level, to move, copy and flip, with its ground. */
import { isRecord } from '#game/store';
import { page } from '../observable.ts';
import { type Draft, inspect } from './draft.ts';
import { redraw } from './edits.ts';
import { type Axis, BLANK, build, type Cell, flip, type Grid, gridOf, rowsOf, stamp, tileAt, widthOf } from './grid.ts';
import { type Library, library } from './library.ts';
import { clamp } from './limits.ts';
import type { Drag } from './stroke.ts';

/** `column` and `row` are its top left corner. */
export interface Area extends Cell {
  columns: number;
  rows: number;
}

/** A part that was moved or pasted lies over the board, and what it covers comes back when it moves on. */
interface Floating {
  part: Grid;
  under: Grid;
}

export const areaBetween = (a: Cell, b: Cell): Area => ({
  column: Math.min(a.column, b.column),
  row: Math.min(a.row, b.row),
  columns: Math.abs(a.column - b.column) + 1,
  rows: Math.abs(a.row - b.row) + 1,
});

export const contains = (area: Area, { column, row }: Cell): boolean =>
  column >= area.column && column < area.column + area.columns && row >= area.row && row < area.row + area.rows;

const blankFor = ({ columns, rows }: Area): Grid => build(columns, rows, () => BLANK);

/** For the system's clipboard, so that a region can go to another tab. */
export const regionText = (part: Grid): string =>
  JSON.stringify({ region: { board: rowsOf(part), ground: rowsOf(part, 'ground') } });

export function regionIn(text: string): Grid | undefined {
  try {
    const { region } = JSON.parse(text);
    return isRecord(region) && Array.isArray(region.board) ? gridOf(region.board, region.ground) : undefined;
  } catch {
    return undefined;
  }
}

export class Selection {
  copied: Grid | undefined;
  /** It holds for one state of one level, so undo, another edit or another level drops it. */
  private held: { area: Area; id: string; draft: Draft; floating?: Floating } | undefined;

  constructor(private readonly library: Library) {}

  get area(): Area | undefined {
    const { held, library } = this;
    return held?.id === library.openId && held.draft === library.draft ? held.area : undefined;
  }

  private get grid(): Grid {
    return inspect(this.library.draft).grid;
  }

  select(area: Area | undefined, floating?: Floating): void {
    if (!floating) this.library.endGesture();
    this.held = area && { area, floating, id: this.library.openId, draft: this.library.draft };
    page.notify();
  }

  selectAll(): void {
    this.select({ column: 0, row: 0, columns: widthOf(this.grid), rows: this.grid.length });
  }

  /** From inside the selection it moves it. From outside it selects anew. */
  drag(start: Cell): Drag {
    const { area } = this;
    const end = (): void => this.library.endGesture();
    end();
    if (!area || !contains(area, start)) return this.stretchFrom(start);
    let hasMoved = false;
    return {
      extendTo: ({ column, row }) => {
        hasMoved ||= column !== start.column || row !== start.row;
        this.moveTo({ column: area.column + column - start.column, row: area.row + row - start.row });
      },
      // With the whole board selected, a tap is the only way out for a finger.
      end: () => (hasMoved ? end() : this.select(undefined)),
    };
  }

  stretchFrom(start: Cell): Drag {
    this.select(areaBetween(start, start));
    return { extendTo: (cell) => this.select(areaBetween(start, cell)), end: () => undefined };
  }

  /** It stops at the board's edges. Moves in a row are one step to undo. */
  moveTo(corner: Cell): void {
    const { area } = this;
    if (!area) return;
    const at = this.fitted(area, corner);
    if (at.column !== area.column || at.row !== area.row) this.lay(this.lifted(area), at, 'move');
  }

  flip(axis: Axis): void {
    const { area } = this;
    if (!area) return;
    const { part, under } = this.lifted(area);
    this.lay({ part: flip(part, axis), under }, area);
  }

  copy(): Grid | undefined {
    const { area } = this;
    if (!area) return undefined;
    this.copied = this.partIn(area);
    page.notify();
    return this.copied;
  }

  clear(): void {
    const { area } = this;
    if (!area) return;
    const { under } = this.lifted(area);
    if (this.library.edit(redraw(() => under))) this.select(area);
  }

  /** At the selection, or else at `cursor`. False if the part is larger than the board, and so was cut to fit. */
  paste(whole: Grid, cursor: Cell): boolean {
    const under = this.grid;
    const part = whole.slice(0, under.length).map((row) => row.slice(0, widthOf(under)));
    const area = { ...(this.area ?? cursor), columns: widthOf(part), rows: part.length };
    this.lay({ part, under }, this.fitted(area, area));
    return part.length === whole.length && widthOf(part) === widthOf(whole);
  }

  private fitted(area: Area, { column, row }: Cell): Area {
    return {
      ...area,
      column: clamp(column, { min: 0, max: widthOf(this.grid) - area.columns }),
      row: clamp(row, { min: 0, max: this.grid.length - area.rows }),
    };
  }

  private partIn(area: Area): Grid {
    const tileOf = ({ column, row }: Cell) => tileAt(this.grid, { column: area.column + column, row: area.row + row });
    return build(area.columns, area.rows, (cell) => tileOf(cell) ?? BLANK);
  }

  private lifted(area: Area): Floating {
    return this.held?.floating ?? { part: this.partIn(area), under: stamp(this.grid, blankFor(area), area) };
  }

  private lay(floating: Floating, area: Area, gesture?: string): void {
    const edit = redraw(() => stamp(floating.under, floating.part, area));
    if (this.library.edit(edit, gesture)) this.select(area, floating);
  }
}

export const selection = new Selection(library);
