/** What buttons and keys alike do to the open level and to packs. */
import { LOOSE } from '#game';
import type { Change } from '../model/changes.ts';
import { blankDraft } from '../model/draft.ts';
import { dressed } from '../model/header.ts';
import { library } from '../model/library.ts';
import type { Pack } from '../model/shelf.ts';
import { announce, type Notice, tell } from '../notices.ts';
import { isolated, packTitle, t } from '../strings/index.ts';
import { view } from '../view.ts';
import { showProblem } from './problems.ts';

export const restoring = (deleted: Change[]): Notice['action'] => ({
  label: t().restore,
  run: () => library.restore(deleted),
});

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
  if (!library.isEmpty) tell('done', t().deleted, { action: restoring(library.remove([library.openId])) });
}

export function moveLevel(index: number, id = library.openId): void {
  library.move(id, index);
  announce(t().movedTo({ position: library.ids.indexOf(id) + 1 }));
}

export function sendToPack(pack: Pack): void {
  const id = library.openId;
  library.moveToPack(id, pack.id);
  const action = { label: t().show, run: () => library.open(id) };
  tell('done', t().movedToPack({ name: isolated(packTitle(pack)) }), { action });
}

/** Opens its setup, to be named. */
export function newPack(ids?: readonly string[]): void {
  library.newPack(ids);
  view.set({ dialog: 'packSetup' });
}

export function deletePack(): void {
  const { id, order } = library.pack;
  const what = { name: isolated(packTitle(library.pack)), count: order.length };
  const text = id === LOOSE ? t().deletedAll(what) : t().deletedPack(what);
  tell('warning', text, { action: restoring(library.remove([...order, id])) });
}

export function undo(): void {
  announce(library.history.canUndo ? t().undone : t().nothingToUndo);
  library.travel('undo');
}

export function redo(): void {
  announce(library.history.canRedo ? t().redone : t().nothingToRedo);
  library.travel('redo');
}

/** The open level as its players will get it. */
export const playedText = (): string => dressed(library.draft, library.pack.header);

export function togglePlaytest(): void {
  const { playable, problems } = library.inspection;
  const [error] = playable ? [] : problems;
  if (view.playtest) view.set({ playtest: undefined });
  else if (error) tell('warning', t().cannotPlay, { action: { label: t().show, run: () => showProblem(error) } });
  else view.set({ playtest: { level: playedText() } });
}
