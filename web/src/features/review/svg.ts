import { setAttributes } from '../../kit/dom.ts';

export type Spot = [x: number, y: number];

export function svgElement(tag: string, attributes: Record<string, string | number>, ...children: Node[]): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(made, attributes);
  made.append(...children);
  return made;
}

/** A line through the spots. With round caps, one spot alone is a dot. */
export function pathThrough(style: string, spots: Spot[]): SVGElement {
  const points = spots.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`);
  return svgElement('path', { class: style, d: points.length > 0 ? `M${points.join('L')}h0` : '' });
}
