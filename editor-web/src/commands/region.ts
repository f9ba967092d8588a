/** What buttons and keys alike do to the selected region. */

import { afterRender, BOARD_CURSOR, focusOn } from '../focus.ts';
import type { Grid } from '../model/grid.ts';
import { regionText, selection } from '../model/selection.ts';
import { announce, tell } from '../notices.ts';
import { t } from '../strings/index.ts';
import { view } from '../view.ts';

export const hasRegion = (): boolean => view.tool === 'select' && selection.area !== undefined;

function takeSelectTool(): void {
  view.set({ tool: 'select', panel: 'board' });
  afterRender(() => focusOn(BOARD_CURSOR));
}

export function selectAll(): void {
  takeSelectTool();
  selection.selectAll();
}

/** The editor keeps a copy of its own, since plain HTTP has no clipboard. */
export function copyRegion(isCut: boolean, clipboard?: DataTransfer | null): void {
  const part = selection.copy();
  if (!part) return;
  if (clipboard) clipboard.setData('text/plain', regionText(part));
  else navigator.clipboard?.writeText(regionText(part)).catch(() => undefined);
  if (isCut) selection.clear();
  announce(t().regionCopied);
}

export function pasteRegion(part: Grid | undefined): void {
  if (!part) return;
  if (!hasRegion()) selection.select(undefined);
  takeSelectTool();
  if (!selection.paste(part, view.cursor)) tell('warning', t().regionCropped);
}
