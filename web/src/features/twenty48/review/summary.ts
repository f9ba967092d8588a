import { element, setAttributes, setText, setVariables } from '../../../kit/dom.ts';
import { riskText } from '../comparison.ts';
import { type Findings, MOST_SLIPS, type Slip } from './findings.ts';
import { reviewWords } from './words.ts';

export function verdictOf({ status }: Findings, slips: Slip[]): string {
  const text = reviewWords();
  if (status === 'failed') return text.failed;
  if (slips.length > 0) return text.slips({ count: slips.length });
  return status === 'done' ? text.noSlip : text.working;
}

function button(run: () => void, ...children: (Node | string)[]): HTMLElement {
  const made = element('button', { type: 'button', class: 'button small' }, ...children);
  made.addEventListener('click', run);
  return made;
}

/** The overview of a game: the moves to look at. Its buttons are changed in place, for one may have the focus. */
export class Summary {
  private readonly verdict = element('p', { id: 'review-verdict' });
  private readonly progress = element('div', { class: 'bar', role: 'progressbar' }, element('i'));
  private readonly note = element('p', { class: 'small-print' });
  private readonly offers: { root: HTMLElement; name: HTMLElement; rise: HTMLElement }[];
  private readonly retry: HTMLElement;
  private readonly buttons: HTMLElement;
  private slips: Slip[] = [];
  readonly nodes: Node[];

  constructor(actions: { select(step: number): void; retry(): void }) {
    this.offers = Array.from({ length: MOST_SLIPS }, (_, index) => {
      const [name, rise] = [element('span'), element('b')];
      return { name, rise, root: button(() => actions.select(this.slips[index]?.step ?? 0), name, ' ', rise) };
    });
    this.retry = button(actions.retry);
    this.buttons = element('div', { class: 'key-moves' }, ...this.offers.map(({ root }) => root), this.retry);
    this.nodes = [this.verdict, this.buttons, this.progress, this.note];
  }

  show(findings: Findings, slips: Slip[]): void {
    const text = reviewWords();
    const { status, shareDone } = findings;
    this.slips = status === 'failed' ? [] : slips;
    setText(this.verdict, verdictOf(findings, slips));
    this.offers.forEach(({ root, name, rise }, index) => {
      const slip = this.slips[index];
      root.hidden = !slip;
      if (!slip) return;
      setText(name, text.moveNumber({ step: slip.step }));
      setText(rise, `+${riskText(slip.rise)}`);
    });
    setText(this.retry, text.retry);
    this.retry.hidden = status !== 'failed';
    this.buttons.hidden = this.retry.hidden && slips.length === 0;
    this.progress.hidden = status !== 'running';
    setAttributes(this.progress, { 'aria-label': text.review, 'aria-valuenow': Math.round(100 * shareDone) });
    setVariables(this.progress, { done: shareDone });
    setText(this.note, status === 'failed' ? '' : text.whoseRisk);
  }
}
