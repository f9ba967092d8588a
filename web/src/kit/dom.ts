/** An element that shell.html is known to have. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`shell.html has no #${id}`);
  return found as Found;
}

type Attributes = Record<string, string | number | boolean | undefined>;

export function setAttributes(target: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) target.removeAttribute(name);
    else if (target.getAttribute(name) !== `${value}`) target.setAttribute(name, `${value}`);
  }
}

/** False if it had this text already. The text node is kept, since a new one makes the browser restyle its neighbours. */
export function setText(target: Element, text: string): boolean {
  if (target.textContent === text) return false;
  const { firstChild, lastChild } = target;
  if (firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else target.textContent = text;
  return true;
}

/** The Content-Security-Policy forbids `style` attributes, so measurements reach CSS as variables. */
export function setVariables(target: HTMLElement | SVGElement, variables: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(variables)) target.style.setProperty(`--${name}`, `${value}`);
}

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** A quick swell, to draw the eye to a number that changed. */
export function bump(target: Element): void {
  if (!reducedMotion.matches) target.animate({ scale: [1.25, 1] }, { duration: 220, easing: 'ease-out' });
}
