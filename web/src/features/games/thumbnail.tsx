import type { JSX } from 'preact';
import { groundKind, signKind, TWENTY48 } from '../../engine/tables.ts';
import { spriteUrl } from '../../kit/art.ts';

/** A saved game's `position`: Chain's rows of signs, or 2048's tiles. */
export interface Position {
  board: string[] | number[];
  ground?: string[];
}

function chainCells(board: string[], ground: string[] = []): JSX.Element[] {
  return board.flatMap((signs, y) =>
    [...signs].flatMap((letter, x) => {
      const [sign, under] = [signKind(letter), groundKind(ground[y]?.[x] ?? '')];
      const layers = under?.overToken ? [sign, under] : [under, sign];
      const cell = { x, y, width: 1, height: 1 };
      return sign?.name === 'no-cell' ? (
        []
      ) : (
        <g key={`${x} ${y}`}>
          <rect {...cell} class={(x + y) % 2 ? 'odd' : undefined} />
          {layers.map((kind) => kind?.element && <image key={kind.name} {...cell} href={spriteUrl(kind.name)} />)}
        </g>
      );
    }),
  );
}

function tiles(board: number[]): JSX.Element[] {
  return board.map((tile, index) => {
    const [x, y] = [index % TWENTY48.side, Math.floor(index / TWENTY48.side)];
    return (
      <g key={index} class={tile ? 'tile' : undefined} style={{ '--rank': Math.log2(tile || 1) }}>
        <rect x={x + 0.04} y={y + 0.04} width={0.92} height={0.92} rx={0.16} />
        <text x={x + 0.5} y={y + 0.5} font-size={Math.min(0.66, 1.4 / `${tile}`.length)}>
          {tile || ''}
        </text>
      </g>
    );
  });
}

export function Thumbnail({ board, ground }: Position): JSX.Element {
  const [first] = board;
  const isChain = typeof first === 'string';
  const size = isChain ? `${first.length} ${board.length}` : `${TWENTY48.side} ${TWENTY48.side}`;
  return (
    <svg class="thumbnail" viewBox={`0 0 ${size}`} aria-hidden="true">
      {isChain ? chainCells(board as string[], ground) : tiles(board as number[])}
    </svg>
  );
}
