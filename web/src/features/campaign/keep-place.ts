/**
 * Keeps the same point of `road` in the middle of `view` when either changes size, as when a phone is turned. Browsers
 * keep the distance in pixels, which on a wider road is another episode. The answer stops it.
 */
export function keepPlace(view: HTMLElement, road: HTMLElement): () => void {
  const sizes = (): string => `${view.clientHeight} ${road.offsetHeight}`;
  let known = sizes();
  let share = 0;
  const note = (): void => {
    // A resize scrolls too, and before its observer hears of it.
    if (sizes() === known) share = (view.scrollTop + view.clientHeight / 2 - road.offsetTop) / road.offsetHeight;
  };
  const observer = new ResizeObserver(() => {
    if (sizes() === known) return;
    known = sizes();
    view.scrollTop = road.offsetTop + share * road.offsetHeight - view.clientHeight / 2;
  });
  note();
  view.addEventListener('scroll', note);
  observer.observe(view);
  return () => observer.disconnect();
}
