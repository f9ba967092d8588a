import { language } from '../../i18n/language.ts';
import { element, setAttributes, setText, setVariables } from '../../kit/dom.ts';
import type { Findings } from './analysis.ts';
import { chances, gameVerdict, isCountable, keyMoves, parNote } from './chain-verdict.ts';
import { strings } from './strings.ts';

const signed = (figure: number): string =>
  figure
    .toLocaleString(language(), { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 })
    .replace('-', '−');

interface Offer {
  label: string;
  figure: string;
  kind?: 'mistake' | 'chance';
  run(): void;
}

/** The overview of a game of Chain: its two figures, what they mean, and the moves to look at. */
export class ChainSummary {
  private readonly figures = element('dl', { class: 'figures' });
  private readonly verdict = element('p', { id: 'review-verdict' });
  private readonly progress = element('div', { class: 'bar', role: 'progressbar' }, element('i'));
  private readonly buttons = element('div', { class: 'key-moves' });
  private readonly note = element('p', { class: 'small-print' });
  readonly nodes = [this.figures, this.verdict, this.progress, this.buttons, this.note];
  private buttonLabels = '';

  constructor(private readonly actions: { select(step: number): void; retry(): void }) {}

  show(findings: Findings, count: number): void {
    const { status, lines, total } = findings;
    const text = strings();
    const isDone = status === 'done' && total !== undefined;
    const figure = (kind: 'skill' | 'luck'): HTMLElement =>
      element('div', { class: kind }, element('dt', {}, text[kind]), element('dd', {}, signed(total?.[kind] ?? 0)));
    this.figures.replaceChildren(figure('skill'), figure('luck'));
    this.figures.hidden = !isCountable(total) || status === 'failed';
    const waiting =
      status === 'failed' ? text.failed : text.working({ step: Math.min(lines.length + 1, count), count });
    setText(this.verdict, isDone ? gameVerdict(text, total, lines) : waiting);
    setText(this.note, isDone && isCountable(total) ? parNote(text, total) : '');
    const done = lines.length / Math.max(1, count);
    this.progress.hidden = status !== 'running';
    setAttributes(this.progress, { 'aria-label': text.review, 'aria-valuenow': Math.round(100 * done) });
    setVariables(this.progress, { done });
    this.showButtons(findings);
  }

  private showButtons({ status, lines, total }: Findings): void {
    const text = strings();
    const offer = (step: number, figure: string, kind: 'mistake' | 'chance'): Offer => ({
      label: text.moveNumber({ step }),
      figure: isCountable(total) ? figure : '',
      kind,
      run: (): void => this.actions.select(step),
    });
    const judged = status === 'done' ? lines : [];
    const offers = [
      ...keyMoves(judged).map(({ step, skill }) => offer(step, signed(skill), 'mistake')),
      ...chances(judged).map(({ step, gain }) => offer(step, text.chance({ gain: signed(gain).slice(1) }), 'chance')),
    ];
    if (status === 'failed') offers.push({ label: text.retry, figure: '', run: this.actions.retry });
    // The same buttons are kept, for one of them may have the focus.
    if (JSON.stringify(offers) === this.buttonLabels) return;
    this.buttonLabels = JSON.stringify(offers);
    this.buttons.replaceChildren(
      ...offers.map(({ label, figure, kind, run }) => {
        const button = element(
          'button',
          { type: 'button', class: 'button small' },
          label,
          ' ',
          element('b', { class: kind }, figure),
        );
        button.addEventListener('click', run);
        return button;
      }),
    );
  }
}
