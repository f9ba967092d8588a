/** What a screen reader hears. */

import { texts as words } from '#texts/twenty48.ts';
import type { ShownState } from '../../engine/twenty48.ts';
import { cellName } from '../../kit/grid.ts';
import { strings } from '../../kit/strings.ts';

const tilesOf = ({ board }: ShownState): { tile: number; cell: string }[] =>
  board.flatMap((tiles, row) => tiles.flatMap((tile, column) => (tile ? { tile, cell: cellName(column, row) } : [])));

export const spokenBoard = (state: ShownState): string => `${tilesOf(state).map(words().tileAt).join(', ')}.`;

export const spokenPosition = (state: ShownState): string => `${strings().scoreNow(state)} ${spokenBoard(state)}`;

export function spokenMove(state: ShownState): string {
  const { made, newTile, tileAt } = words();
  const merges = state.merged.length > 0 ? [made({ tiles: state.merged.join(', ') }), strings().scoreNow(state)] : [];
  const added = tilesOf(state).filter(({ cell }) => cell === state.spawned);
  return [...merges, ...added.map((tile) => newTile({ tile: tileAt(tile) }))].join(' ');
}
