/** Opens what is stored, and tells the designer what happens to it behind their back. */
import { askToPersist, drafts, editorPacks, onTrouble, presentRisk, tellOnce } from '#game';
import { type LibraryEvents, library } from '../model/library.ts';
import { tell } from '../notices.ts';
import { t } from '../strings/index.ts';
import { opening } from '../view.ts';
import { restoring } from './levels.ts';
import { showInJson } from './problems.ts';

/** So many changes are work worth keeping. */
const CHANGES_WORTH_KEEPING = 20;

let isFull = false;
let changes = 0;

/** Why the last write failed. */
export const isStorageFull = (): boolean => isFull;

async function protectWork(): Promise<void> {
  askToPersist();
  const risk = await presentRisk();
  const action = { label: t().backUp, run: opening('backup') };
  if (risk && tellOnce('risk editor')) tell('warning', t().atRisk[risk], { action, stays: true });
}

const events: LibraryEvents = {
  onChanged() {
    if (changes >= CHANGES_WORTH_KEEPING) return;
    changes = library.shelf.levels.size > 1 ? CHANGES_WORTH_KEEPING : changes + 1;
    if (changes === CHANGES_WORTH_KEEPING) void protectWork();
  },
  onForked: () => tell('warning', t().forked),
  onDeletedElsewhere(deleted) {
    const levels = deleted.filter(({ of }) => of === 'level').length;
    const text = t().deletedElsewhere({ levels, isPack: levels < deleted.length });
    tell('warning', text, { action: restoring(deleted), stays: true });
  },
  onRefused() {
    const action = { label: t().show, run: () => showInJson(library.inspection.problems[0]) };
    tell('warning', t().jsonFirst, { action });
  },
  onRenamed: (keys) => tell('warning', t().renamed({ keys: keys.join(', ') })),
};

export const loadLibrary = (): Promise<unknown> => Promise.all([drafts.load(), editorPacks.load()]);

export function openLibrary(openId: string | undefined): void {
  onTrouble((trouble, kind) => {
    if (trouble === 'full' || trouble === 'blocked') isFull = trouble === 'full';
    else tell('error', kind === editorPacks.declared.name ? t().packSetAside : t().setAside[trouble]);
  });
  library.start(events, openId);
  window.addEventListener('beforeunload', (event) => {
    if (!library.isSaved) event.preventDefault();
  });
}
