import './comparison.css';
import type { JSX } from 'preact';
import { texts as words } from '#texts/twenty48.ts';
import { CERTAIN_LOSS, DIRECTIONS, type Direction, type Weighing } from '../../engine/twenty48.ts';
import { locale } from '../../i18n/language.ts';

/** Bars are drawn against the worst move, but against at least this, so that a calm board looks calm. */
const LEAST_FULL_BAR = CERTAIN_LOSS / 20;

export function riskText(danger: number): string {
  const share = danger / CERTAIN_LOSS;
  const digits = share < 0.0995 ? 1 : 0;
  // Only a sure loss is called 100%, and no move is called quite safe.
  const shown = share === 1 ? 1 : Math.min(0.99, Math.max(0.001, share));
  return shown.toLocaleString(locale(), {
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

interface Props {
  weighing: Weighing;
  /** These go over their moves. */
  tags?: Partial<Record<Direction, string>>;
}

/** The four moves side by side, each with its risk. */
export function Comparison({ weighing, tags }: Props): JSX.Element {
  const { best, dangers } = weighing;
  const fullBar = Math.max(LEAST_FULL_BAR, ...Object.values(dangers));
  return (
    <div class="twenty48-comparison" role="img" aria-label={spokenRisks(weighing)}>
      <small>{words().risk}</small>
      {DIRECTIONS.map((move) => {
        const danger = dangers[move];
        const kind = move === best ? 'best' : danger === undefined ? 'none' : 'other';
        const style = { '--share': (danger ?? 0) / fullBar };
        return (
          <span key={move} data-move={move} data-kind={kind} data-tag={tags?.[move]} style={style}>
            <b data-icon="next">{danger === undefined ? '–' : riskText(danger)}</b>
          </span>
        );
      })}
    </div>
  );
}
