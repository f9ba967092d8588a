import { CERTAIN_LOSS, DIRECTIONS, type Direction, type Weighing } from '../../engine/twenty48.ts';
import { language } from '../../i18n/language.ts';
import { element, setVariables } from '../../kit/dom.ts';
import { words } from './words.ts';
import './comparison.css';

/** Bars are drawn against the worst move, but against at least this, so that a calm board looks calm. */
const LEAST_FULL_BAR = CERTAIN_LOSS / 20;

export function riskText(danger: number): string {
  const share = danger / CERTAIN_LOSS;
  const digits = share < 0.0995 ? 1 : 0;
  // Only a sure loss is called 100%, and no move is called quite safe.
  return (share === 1 ? 1 : Math.min(0.99, Math.max(0.001, share))).toLocaleString(language(), {
    style: 'percent',
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function spokenRisks({ dangers }: Weighing): string {
  const text = words();
  const moves = DIRECTIONS.map((direction) => {
    const danger = dangers[direction];
    return `${text.directions[direction].toLowerCase()} ${danger === undefined ? text.noMove : riskText(danger)}`;
  });
  return text.risks({ moves: moves.join('; ') });
}

/** The four moves side by side, each with its risk. */
export class Comparison {
  readonly root = element('div', { class: 'twenty48-comparison', role: 'img', hidden: '' });

  /** With no weighing it is hidden. `tags` go over their moves. */
  show(weighing?: Weighing, tags: Partial<Record<Direction, string>> = {}): void {
    this.root.hidden = !weighing;
    if (!weighing) return;
    const { best, dangers } = weighing;
    const fullBar = Math.max(LEAST_FULL_BAR, ...Object.values(dangers));
    const moves = DIRECTIONS.map((direction) => {
      const danger = dangers[direction];
      const kind = direction === best ? 'best' : danger === undefined ? 'none' : 'other';
      const attributes = { 'data-move': direction, 'data-kind': kind, 'data-tag': tags[direction] };
      const risk = element('b', { 'data-icon': 'next' }, danger === undefined ? '–' : riskText(danger));
      const move = element('span', attributes, risk);
      setVariables(move, { share: (danger ?? 0) / fullBar });
      return move;
    });
    this.root.setAttribute('aria-label', spokenRisks(weighing));
    this.root.replaceChildren(element('small', {}, words().risk), ...moves);
  }
}
