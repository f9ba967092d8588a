import { byId, setAttributes, setText, setVariables } from './dom.ts';

export interface GridCell {
  sign: string;
  /** What lies under or over the piece, if anything. */
  ground?: string;
  marked?: boolean;
  /** What it holds, as it should be spoken. */
  label: string;
}

export const cellName = (column: number, row: number): string => `${'abcdefg'[column]}${row + 1}`;

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-99, 0],
  End: [99, 0],
  PageUp: [0, -99],
  PageDown: [0, 99],
};

/** The board's mirror for keyboards and screen readers. Its cells lie exactly over the drawn ones. */
export class Grid {
  private readonly element = byId('grid');
  private cells: HTMLElement[] = [];
  private names: string[] = [];
  /** What each cell holds and which are selected, since asking the page for 77 cells is slow on a phone. */
  private shown: string[] = [];
  private selected?: string[];
  private columns = 0;
  private current = 0;

  constructor(private readonly onChoose: (column: number, row: number) => void) {
    this.element.addEventListener('focusin', ({ target }) =>
      this.makeCurrent(this.cells.indexOf(target as HTMLElement)),
    );
    this.element.addEventListener('click', ({ target }) => this.choose(this.cells.indexOf(target as HTMLElement)));
  }

  /** Cells are kept and changed in place, so that focus stays where it is. */
  show(rows: GridCell[][], label: string, keyboardHelp: string): void {
    const columns = rows[0]?.length ?? 0;
    if (columns !== this.columns || rows.length * columns !== this.cells.length) this.build(columns, rows.length);
    setAttributes(this.element, { 'aria-label': label });
    setText(byId('keyboard-help'), keyboardHelp);
    rows.flat().forEach(({ sign, ground, marked, label: spoken }, index) => {
      const cell = this.cells[index];
      const held = sign + ground + spoken;
      if (!cell || this.shown[index] === held) return;
      this.shown[index] = held;
      setAttributes(cell, { 'data-ground': ground, 'data-marked': marked ? '' : undefined });
      cell.setAttribute('data-sign', sign);
      cell.setAttribute('aria-label', `${spoken}, ${this.names[index]}`);
    });
  }

  /** Undefined for a game whose cells cannot be selected. */
  select(names: string[] | undefined): void {
    setAttributes(this.element, { 'aria-multiselectable': names && true });
    this.cells.forEach((cell, index) => {
      const name = this.names[index] ?? '';
      const isSelected = names?.includes(name);
      if (isSelected !== this.selected?.includes(name)) setAttributes(cell, { 'aria-selected': isSelected });
    });
    this.selected = names;
  }

  get selectedCount(): number {
    return this.selected?.length ?? 0;
  }

  focus(): void {
    this.cells[this.current]?.focus({ preventScroll: true });
  }

  /** Arrows move between cells; Space and Enter choose one. True if the key was used. */
  navigate({ key, target }: KeyboardEvent): boolean {
    const step = STEPS[key];
    const index = this.cells.indexOf(target as HTMLElement);
    if (step) {
      const clamp = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));
      const column = clamp((index % this.columns) + step[0], this.columns);
      const row = clamp(Math.floor(index / this.columns) + step[1], this.cells.length / this.columns);
      if (index >= 0) this.makeCurrent(row * this.columns + column);
      this.focus();
      return true;
    }
    if (index < 0 || (key !== ' ' && key !== 'Enter')) return false;
    this.choose(index);
    return true;
  }

  private choose(index: number): void {
    if (index >= 0) this.onChoose(index % this.columns, Math.floor(index / this.columns));
  }

  private makeCurrent(index: number): void {
    if (index < 0) return;
    this.cells[this.current]?.setAttribute('tabindex', '-1');
    this.cells[index]?.setAttribute('tabindex', '0');
    this.current = index;
  }

  private build(columns: number, rowCount: number): void {
    const hadFocus = this.element.contains(document.activeElement);
    const made = (role: string, ...children: HTMLElement[]): HTMLElement => {
      const node = document.createElement('div');
      node.setAttribute('role', role);
      node.append(...children);
      return node;
    };
    this.names = Array.from({ length: rowCount * columns }, (_, at) =>
      cellName(at % columns, Math.floor(at / columns)),
    );
    this.cells = this.names.map((name) => {
      const cell = made('gridcell');
      setAttributes(cell, { tabindex: -1, 'data-cell': name });
      return cell;
    });
    const rowAt = (_: unknown, row: number) => made('row', ...this.cells.slice(row * columns, (row + 1) * columns));
    this.element.replaceChildren(...Array.from({ length: rowCount }, rowAt));
    setVariables(this.element, { columns, rows: rowCount });
    this.shown = [];
    this.selected = undefined;
    this.columns = columns;
    this.makeCurrent(Math.floor(rowCount / 2) * columns + Math.floor(columns / 2));
    if (hadFocus) this.focus();
  }
}
