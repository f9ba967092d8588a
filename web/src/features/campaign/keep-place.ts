/**
 * Keeps a point of `road` in the middle of `view` when either changes size, as when a phone is turned. Browsers keep
 * the distance in pixels, which on a wider road is another episode. The answer stops it.
 */
export function keepPlace(view: HTMLElement, road: HTMLElement, stop: HTMLElement | null): () => void {
  const sizes = (): string => `${view.clientHeight} ${road.offsetHeight}`;
  const middleOf = (box: Element): number => box.getBoundingClientRect().top + box.clientHeight / 2;
  let known = sizes();
  let share = 0;
  /** The point is the player's `stop` while that is in view, and else the view's middle. */
  const note = (): void => {
    // A resize scrolls too, and before its observer hears of it.
    if (sizes() !== known) return;
    const kept = stop && Math.abs(middleOf(stop) - middleOf(view)) < view.clientHeight / 2 ? stop : view;
    share = (middleOf(kept) - road.getBoundingClientRect().top) / road.offsetHeight;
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
