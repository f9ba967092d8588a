import './lines.css';
import type { JSX } from 'preact';
import { pathThrough, type Spot } from '../../review/chart.tsx';
import { placeOf } from '../moves.ts';

function centerOf(cell: string): Spot {
  const { column, row } = placeOf(cell);
  return [column + 0.5, row + 0.5];
}

/** A ring shows where a chain ends, since its reward is left there. */
function Line({ look, cells }: { look: string; cells: string[] }): JSX.Element {
  const spots = cells.map(centerOf);
  const [cx, cy] = spots.at(-1) ?? [];
  const d = pathThrough(spots.length > 1 ? spots : []);
  return (
    <g class={look}>
      {spots.length > 0 && ['rim', 'line'].map((part) => <circle key={part} class={part} cx={cx} cy={cy} r={0.44} />)}
      <path class="rim" d={d} />
      <path class="line" d={d} />
    </g>
  );
}

interface LinesProps extends Record<'board' | 'played' | 'better', string[]> {
  /** For a board that is in play: nothing on it is dimmed. */
  isFaint?: boolean;
}

/** The chain that was played and a better one, over the drawn board. They stay put, so the canvas can rest. */
export function ChainLines({ board, played, better, isFaint }: LinesProps): JSX.Element {
  const [columns, rows] = [board[0]?.length ?? 0, board.length];
  const cells = board.flatMap((signs, y) => [...signs].map((sign, x) => (sign === '#' ? '' : `M${x} ${y}h1v1h-1z`)));
  return (
    <svg
      id="review-chains"
      class={isFaint ? 'faint' : undefined}
      aria-hidden="true"
      viewBox={`0 0 ${columns} ${rows}`}
      preserveAspectRatio="none"
      style={{ '--columns': columns, '--rows': rows }}
    >
      <mask id="review-holes">
        <path d={cells.join('')} fill="#fff" />
        {[...played, ...better].map(centerOf).map(([cx, cy], index) => (
          <circle key={index} cx={cx} cy={cy} r={0.52} fill="#000" />
        ))}
      </mask>
      {!isFaint && <path class="shade" d={cells.join('')} mask="url(#review-holes)" />}
      <Line look="better" cells={better} />
      <Line look="played" cells={played} />
    </svg>
  );
}
