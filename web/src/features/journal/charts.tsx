/** The journal's pictures of figures. A card says in words what its picture shows. */
import type { JSX } from 'preact';
import { texts } from '#texts/journal.ts';
import { locale } from '../../i18n/language.ts';
import { type MonthWon, PAR_REACH } from './standings.ts';

export const signed = (figure: number, digits = 0): string =>
  figure
    .toLocaleString(locale(), {
      signDisplay: 'exceptZero',
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    })
    .replace('-', '−');

function gapText(gap: number): string {
  if (gap === 0) return texts().par.par;
  return Math.abs(gap) < PAR_REACH ? signed(gap) : `${gap < 0 ? '≤' : '≥'}${signed(gap)}`;
}

export function ParBars({ counts }: { counts: number[] }): JSX.Element {
  const most = Math.max(...counts);
  return (
    <div class="par-bars" aria-hidden="true">
      {counts.map((count, at) => (
        <div key={at} data-side={Math.sign(at - PAR_REACH)} style={{ '--share': count / most }}>
          <b>{count || ''}</b>
          <i />
          <small>{gapText(at - PAR_REACH)}</small>
        </div>
      ))}
      <p>
        <span>{texts().par.fewer}</span>
        <span>{texts().par.more}</span>
      </p>
    </div>
  );
}

const [WIDTH, HEIGHT, LEFT, MARGIN] = [300, 110, 34, 9];

interface LinesProps {
  /** By their classes. */
  series: Record<string, number[]>;
  /** The values that are ruled across, the highest first. They span all the others. */
  rules: number[];
  label(value: number): string;
}

export function Lines({ series, rules, label }: LinesProps): JSX.Element {
  const [top = 1, bottom = 0] = [rules[0], rules.at(-1)];
  const yOf = (value: number): number => MARGIN + ((top - value) / (top - bottom)) * (HEIGHT - 2 * MARGIN);
  const xOf = (at: number, { length }: number[]): number =>
    LEFT + MARGIN + (length > 1 ? at / (length - 1) : 0.5) * (WIDTH - LEFT - 2 * MARGIN);
  return (
    <svg class="lines" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {rules.map((value) => (
        <g key={value}>
          <path class="rule" d={`M${LEFT} ${yOf(value)}H${WIDTH}`} />
          <text x={LEFT - 4} y={yOf(value)}>
            {label(value)}
          </text>
        </g>
      ))}
      {Object.entries(series).map(([name, values]) => {
        const points = values.map((value, at) => `${xOf(at, values)} ${yOf(value)}`).join('L');
        const last = xOf(values.length - 1, values);
        return (
          <g key={name} class={name}>
            <path class="area" d={`M${points}L${last} ${yOf(bottom)}H${xOf(0, values)}z`} />
            <path class="line" d={`M${points}`} />
            <circle cx={last} cy={yOf(values.at(-1) ?? 0)} r={4.5} />
          </g>
        );
      })}
    </svg>
  );
}

/** A bead for each day lies around its rim, and is lit if the day was won. */
export function MonthMedal({ month, days, wins, metal }: MonthWon): JSX.Element {
  const text = texts().months;
  const name = (parts: Intl.DateTimeFormatOptions): string =>
    new Date(`${month}-01`).toLocaleDateString(locale(), { ...parts, timeZone: 'UTC' });
  const spoken = [name({ month: 'long', year: 'numeric' }), text.wins({ count: wins }), metal ? text[metal] : []];
  return (
    <li>
      <div class="month-medal" data-metal={metal} role="img" aria-label={spoken.flat().join(', ')}>
        <svg viewBox="-50 -50 100 100" aria-hidden="true">
          {days.map((isWon, at) => (
            <circle
              key={at}
              class={isWon ? 'won' : undefined}
              cy={-45}
              r={3.4}
              transform={`rotate(${(360 * at) / days.length})`}
            />
          ))}
        </svg>
        <b>{wins}</b>
        <small>{name({ month: 'short', year: 'numeric' })}</small>
      </div>
    </li>
  );
}
