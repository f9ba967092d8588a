import { setPanel } from '../../kit/dialogs.tsx';
import { byId, element, setAttributes, setText } from '../../kit/dom.ts';
import { announce } from '../../kit/messages.ts';
import { Chart, type ChartContents } from './chart.ts';
import { strings } from './strings.ts';
import './review.css';

export interface PanelActions {
  select(step: number): void;
  close(): void;
  playOn(): void;
}

export interface PanelContents extends ChartContents {
  title: string;
  caption: (Node | string)[] | string;
  /** The overview's card, over the board. Nodes that stay the same keep their focus. */
  summary?: Node[];
  canPlayOn: boolean;
}

function button(attributes: Record<string, string>, run: (event: MouseEvent) => void): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes });
  made.addEventListener('click', (event) => made.getAttribute('aria-disabled') !== 'true' && run(event));
  return made;
}

/** The review's controls for either game, in the footer's place. Back and Escape close it. */
export class ReviewPanel {
  private readonly title = element('b');
  private readonly caption = element('span');
  private readonly card = element('section', { id: 'review-summary', tabindex: 0, hidden: '' });
  private readonly chart = new Chart((step) => this.select(step));
  private readonly previous = button({ class: 'round', 'data-icon': 'back' }, () => this.select(this.step - 1));
  private readonly next = button({ class: 'round', 'data-icon': 'next' }, () => this.select(this.step + 1));
  private readonly close = button({ class: 'round', 'data-icon': 'close' }, () => this.actions.close());
  private readonly overview = button({ class: 'round', 'data-icon': 'review' }, () => this.select(0));
  private readonly main = button({ class: 'button primary small', 'data-icon': 'play' }, ({ detail }) => {
    if (this.step === 0) this.select(1);
    // The second half of a double tap on Step through would land on Play on.
    else if (detail < 2) this.actions.playOn();
  });
  private readonly root = element(
    'section',
    { id: 'review', class: 'panel' },
    element('p', { id: 'review-caption' }, this.title, ' ', this.caption),
    element('div', { id: 'review-steps' }, this.previous, this.chart.root, this.next),
    element('div', { id: 'review-actions' }, this.close, this.main, this.overview),
  );
  private step = 0;
  private count = 0;

  constructor(private readonly actions: PanelActions) {
    // The page claims every drag for the board, and the card may have to scroll.
    this.card.addEventListener('touchmove', (event) => event.stopPropagation(), { passive: true });
    byId('board-area').append(this.card);
    byId('footer').append(this.root);
    document.body.toggleAttribute('data-reviewing', true);
    this.chart.root.focus({ preventScroll: true });
    setPanel(() => actions.close());
  }

  remove(): void {
    setPanel();
    document.body.toggleAttribute('data-reviewing', false);
    this.card.remove();
    this.root.remove();
  }

  show(contents: PanelContents): void {
    const { step, count, title, caption, summary, canPlayOn } = contents;
    const text = strings();
    const hasStepped = step !== this.step;
    this.step = step;
    this.count = count;
    setText(this.title, title);
    this.caption.replaceChildren(...[caption].flat());
    this.chart.show(contents, text.chart, title);
    this.showCard(step === 0 ? summary : undefined);
    setAttributes(this.root, { 'aria-label': text.review });
    setAttributes(this.close, { 'aria-label': text.close });
    // Not `disabled`, which would drop the focus.
    setAttributes(this.previous, { 'aria-label': text.previous, 'aria-disabled': step === 0 });
    setAttributes(this.next, { 'aria-label': text.next, 'aria-disabled': step === count });
    setAttributes(this.overview, { 'aria-label': text.overview, 'aria-disabled': step === 0 });
    setAttributes(this.main, { 'aria-disabled': step === 0 ? count === 0 : !canPlayOn });
    setText(this.main, step === 0 ? text.stepThrough : text.playOn);
    if (hasStepped) this.speak();
  }

  speak(): void {
    announce(`${this.title.textContent} ${this.caption.textContent}`);
  }

  /** True if the key was used. The arrows stay the board's while it has the focus. */
  onKey({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (altKey || ctrlKey || metaKey) return false;
    if (key === 'Escape') {
      this.actions.close();
      return true;
    }
    if (target instanceof Node && byId('grid').contains(target)) return false;
    const { step, count } = this;
    const steps: Record<string, number> = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: count };
    if (target === this.chart.root) {
      Object.assign(steps, { ArrowDown: step - 1, ArrowUp: step + 1, PageDown: step - 10, PageUp: step + 10 });
    }
    const wanted = steps[key];
    if (wanted !== undefined) this.select(wanted);
    return wanted !== undefined;
  }

  private select(wanted: number): void {
    const step = Math.max(0, Math.min(this.count, wanted));
    if (step !== this.step) this.actions.select(step);
  }

  private showCard(nodes: Node[] | undefined): void {
    const { card } = this;
    // The body has it if the card's own contents have just dropped a button.
    const hadFocus = card.contains(document.activeElement) || document.activeElement === document.body;
    setAttributes(card, { hidden: nodes ? undefined : '', 'aria-label': strings().overview });
    const isSame = nodes?.length === card.childNodes.length && nodes.every((node, at) => node === card.childNodes[at]);
    if (!isSame) card.replaceChildren(...(nodes ?? []));
    if (hadFocus && !(nodes && card.contains(document.activeElement))) this.chart.root.focus({ preventScroll: true });
  }
}
