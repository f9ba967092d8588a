/** What buttons and keys alike do to the open level and the pack. */
import { blankDraft } from '../model/draft.ts';
import { dressed } from '../model/header.ts';
import { library } from '../model/library.ts';
import { announce, notices } from '../notices.ts';
import { t } from '../strings/index.ts';
import { view } from '../view.ts';
import { restoring } from './packs.ts';
import { showProblem } from './problems.ts';

export function newLevel(): void {
  library.insertAfterOpen(blankDraft());
  view.set({ panel: 'board' });
  announce(t().levelAdded({ position: library.openIndex + 1 }));
}

export function duplicateLevel(): void {
  library.insertAfterOpen(library.draft);
  announce(t().levelAdded({ position: library.openIndex + 1 }));
}

export function deleteLevel(): void {
  if (!library.isEmpty)
    notices.show({ kind: 'done', text: t().deleted, action: restoring(library.remove([library.openId])) });
}

export function moveLevel(index: number, id = library.openId): void {
  library.move(id, index);
  announce(t().movedTo({ position: library.ids.indexOf(id) + 1 }));
}

export function undo(): void {
  announce(library.history.canUndo ? t().undone : t().nothingToUndo);
  library.travel('undo');
}

export function redo(): void {
  announce(library.history.canRedo ? t().redone : t().nothingToRedo);
  library.travel('redo');
}

/** False, after saying why, if the open level has errors. */
function requirePlayable(refusal: string): boolean {
  const { playable, problems } = library.inspection;
  const [first] = problems;
  if (!playable && first) {
    notices.show({ kind: 'warning', text: refusal, action: { label: t().show, run: () => showProblem(first) } });
  }
  return playable;
}

/** The open level as its players will get it. */
export const playedText = (): string => dressed(library.draft, library.pack.header);

export function togglePlaytest(): void {
  if (view.state.playtest) view.set({ playtest: undefined });
  else if (requirePlayable(t().cannotPlay)) view.set({ playtest: { level: playedText() } });
}
