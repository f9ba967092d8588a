/** What buttons do to whole packs. */
import { LOOSE } from '#game';
import type { Change } from '../model/changes.ts';
import { library } from '../model/library.ts';
import type { Pack } from '../model/shelf.ts';
import { type Notice, notices } from '../notices.ts';
import { isolated, packTitle, t } from '../strings/index.ts';
import { view } from '../view.ts';

export const restoring = (deleted: Change[]): Notice['action'] => ({
  label: t().restore,
  run: () => library.restore(deleted),
});

/** Opens its setup, to be named. */
export function newPack(ids?: readonly string[]): void {
  library.newPack(ids);
  view.set({ dialog: 'packSetup' });
}

export function deletePack(): void {
  const { pack } = library;
  const text =
    pack.id === LOOSE
      ? t().deletedAll({ count: pack.order.length })
      : t().deletedPack({ name: isolated(packTitle(pack)), count: pack.order.length });
  notices.show({ kind: 'warning', text, action: restoring(library.remove([...pack.order, pack.id])) });
}

export function sendToPack(pack: Pack): void {
  const id = library.openId;
  library.moveToPack(id, pack.id);
  const action = { label: t().show, run: () => library.open(id) };
  notices.show({ kind: 'done', text: t().movedToPack({ name: isolated(packTitle(pack)) }), action });
}
