/** A rectangle of the open level, to move, copy and flip, with its ground. */
import { isRecord } from '#game/store';
import { page } from '../observable.ts';
import type { Draft } from './draft.ts';
import { redraw } from './edits.ts';
import { type Area, type Axis, type Cell, crop, flip, type Grid, gridOf, rowsOf, stamp, widthOf } from './grid.ts';
import { sameJson } from './json.ts';
import { type Library, library } from './library.ts';
import { clamp } from './limits.ts';
import type { Drag } from './stroke.ts';

/** The selected `part` lies over the board, and what is `under` it comes back when it moves on. */
interface Region {
  area: Area;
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

const fitted = (grid: Grid, area: Area): Area => ({
  ...area,
  column: clamp(area.column, { min: 0, max: widthOf(grid) - area.columns }),
  row: clamp(area.row, { min: 0, max: grid.length - area.rows }),
});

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
  private held: { region?: Region; id: string; draft: Draft } | undefined;

  constructor(private readonly library: Library) {}

  get area(): Area | undefined {
    return this.region?.area;
  }

  private get region(): Region | undefined {
    const { held, library } = this;
    return held?.id === library.openId && held.draft === library.draft ? held.region : undefined;
  }

  select(area: Area | undefined): void {
    const { grid } = this.library.inspection;
    this.library.endGesture();
    this.hold(area && { area, part: crop(grid, area), under: stamp(grid, crop([], area), area) });
  }

  selectAll(): void {
    const { grid } = this.library.inspection;
    this.select({ column: 0, row: 0, columns: widthOf(grid), rows: grid.length });
  }

  /** From inside the selection it moves it. From outside it selects anew. */
  drag(start: Cell): Drag {
    const { area } = this;
    this.library.endGesture();
    if (!area || !contains(area, start)) return this.stretchFrom(start);
    let hasMoved = false;
    return {
      extendTo: ({ column, row }) => {
        hasMoved ||= column !== start.column || row !== start.row;
        this.moveTo({ column: area.column + column - start.column, row: area.row + row - start.row });
      },
      // With the whole board selected, a tap is the only way out for a finger.
      end: () => (hasMoved ? this.library.endGesture() : this.select(undefined)),
    };
  }

  stretchFrom(start: Cell): Drag {
    const stretch = (area: Area): unknown => sameJson(area, this.area) || this.select(area);
    this.select(areaBetween(start, start));
    return { extendTo: (cell) => stretch(areaBetween(start, cell)), end: () => undefined };
  }

  /** It stops at the board's edges. Moves in a row are one step to undo. */
  moveTo({ column, row }: Cell): void {
    const { region } = this;
    const area = region && fitted(region.under, { ...region.area, column, row });
    if (area && !sameJson(area, region.area)) this.lay({ ...region, area }, 'move');
  }

  flip(axis: Axis): void {
    const { region } = this;
    if (region) this.lay({ ...region, part: flip(region.part, axis) });
  }

  copy(): Grid | undefined {
    if (!this.area) return undefined;
    this.copied = crop(this.library.inspection.grid, this.area);
    page.notify();
    return this.copied;
  }

  clear(): void {
    const { region } = this;
    if (region && this.library.edit(redraw(() => region.under))) this.select(region.area);
  }

  /** At the selection, or else at `cursor`. False if the part is larger than the board, and so was cut to fit. */
  paste(whole: Grid, cursor: Cell): boolean {
    const under = this.library.inspection.grid;
    const part = whole.slice(0, under.length).map((row) => row.slice(0, widthOf(under)));
    const area = fitted(under, { ...(this.area ?? cursor), columns: widthOf(part), rows: part.length });
    this.lay({ area, part, under });
    return sameJson(part, whole);
  }

  private lay(region: Region, gesture?: string): void {
    const edit = redraw(() => stamp(region.under, region.part, region.area));
    if (this.library.edit(edit, gesture)) this.hold(region);
  }

  private hold(region: Region | undefined): void {
    this.held = { region, id: this.library.openId, draft: this.library.draft };
    page.notify();
  }
}

export const selection = new Selection(library);
