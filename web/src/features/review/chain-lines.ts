import { byId, setAttributes, setVariables } from '../../kit/dom.ts';
import { pathThrough, type Spot, svgElement } from './svg.ts';

const centerOf = (cell: string): Spot => [cell.charCodeAt(0) - 'a'.charCodeAt(0) + 0.5, Number(cell.slice(1)) - 0.5];

/** A ring shows where a chain ends, since its reward is left there. */
function chainShapes(style: string, spots: Spot[]): SVGElement {
  const ends = spots.slice(-1).flatMap(([cx, cy]) => ['rim', 'line'].map((part) => ({ class: part, cx, cy, r: 0.44 })));
  const rings = ends.map((attributes) => svgElement('circle', attributes));
  const links = spots.length > 1 ? spots : [];
  return svgElement('g', { class: style }, ...rings, pathThrough('rim', links), pathThrough('line', links));
}

/** The chain that was played and a better one, over the drawn board. They stay put, so the canvas can rest. */
export class ChainLines {
  private readonly root = svgElement('svg', { id: 'review-chains', 'aria-hidden': 'true' });

  private readonly cells: Spot[];

  constructor(board: string[]) {
    this.cells = board.flatMap((signs, row) =>
      [...signs].flatMap((sign, column): Spot[] => (sign === '#' ? [] : [[column, row]])),
    );
    setAttributes(this.root, { viewBox: `0 0 ${board[0]?.length} ${board.length}`, preserveAspectRatio: 'none' });
    setVariables(this.root, { columns: board[0]?.length ?? 0, rows: board.length });
    byId('board-area').append(this.root);
  }

  show(played: string[], better: string[]): void {
    const spots = [...played, ...better].map(centerOf);
    const holes = spots.map(([cx, cy]) => svgElement('circle', { cx, cy, r: 0.52, fill: '#000' }));
    const whole = { d: this.cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('') };
    this.root.replaceChildren(
      svgElement('mask', { id: 'review-holes' }, svgElement('path', { ...whole, fill: '#fff' }), ...holes),
      svgElement('path', { ...whole, class: 'shade', mask: 'url(#review-holes)' }),
      chainShapes('better', better.map(centerOf)),
      chainShapes('played', played.map(centerOf)),
    );
  }

  remove(): void {
    this.root.remove();
  }
}
