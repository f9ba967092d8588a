/** Opens what is stored, and tells the designer what happens to it behind their back. */
import { askToPersist, drafts, editorPacks, onTrouble, presentRisk, tellOnce } from '#game';
import { importLink } from '../files/import.ts';
import { type LibraryEvents, library } from '../model/library.ts';
import { notices } from '../notices.ts';
import { t } from '../strings/index.ts';
import { opening } from '../view.ts';
import { recallOpenLevel, rememberOpenLevel } from './navigation.ts';
import { restoring } from './packs.ts';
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
  if (risk && tellOnce('risk editor'))
    notices.show({
      kind: 'warning',
      text: t().atRisk[risk],
      action: { label: t().backUp, run: opening('backup') },
      stays: true,
    });
}

const events: LibraryEvents = {
  onOpened: rememberOpenLevel,
  onChanged() {
    if (changes >= CHANGES_WORTH_KEEPING) return;
    const hasSeveralLevels = library.packs.flatMap(({ order }) => order).length > 1;
    changes = hasSeveralLevels ? CHANGES_WORTH_KEEPING : changes + 1;
    if (changes === CHANGES_WORTH_KEEPING) void protectWork();
  },
  onForked: () => notices.show({ kind: 'warning', text: t().forked }),
  onDeletedElsewhere(deleted) {
    const levels = deleted.filter(({ of }) => of === 'level').length;
    const text = t().deletedElsewhere({ levels, isPack: levels < deleted.length });
    notices.show({ kind: 'warning', text, action: restoring(deleted), stays: true });
  },
  onRefused: () =>
    notices.show({
      kind: 'warning',
      text: t().jsonFirst,
      action: { label: t().show, run: () => showInJson(library.inspection.problems[0]) },
    }),
  onRenamed: (keys) => notices.show({ kind: 'warning', text: t().renamed({ keys: keys.join(', ') }) }),
};

function openLink(fragment: string): void {
  if (fragment.length <= 1) return;
  importLink(fragment);
  rememberOpenLevel(library.isEmpty ? library.pack.id : library.openId);
}

export const loadLibrary = (): Promise<unknown> => Promise.all([drafts.load(), editorPacks.load()]);

export function openLibrary(): void {
  onTrouble((trouble, kind) => {
    if (trouble === 'full' || trouble === 'blocked') isFull = trouble === 'full';
    else if (kind === editorPacks.declared.name) notices.show({ kind: 'error', text: t().packSetAside });
    else notices.show({ kind: 'error', text: t().setAside[trouble] });
  });
  // Read first: opening a level clears the address.
  const { hash } = location;
  library.start(events, recallOpenLevel());
  openLink(hash);
  window.addEventListener('hashchange', ({ newURL }) => openLink(new URL(newURL).hash));
  window.addEventListener('beforeunload', (event) => {
    if (!library.isSaved) event.preventDefault();
  });
}
