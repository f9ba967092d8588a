/** Takes in what was found, and says what became of it. Nothing that is here is touched. */
import { firstBytes, LOOSE, restoreBackup, tellReport } from '#game';
import { words } from '#game/publishing-words';
import type { AttemptsReading } from '#game/sharing';
import { core } from '../core.ts';
import { inspect } from '../model/draft.ts';
import { library } from '../model/library.ts';
import { newId, type Pack } from '../model/shelf.ts';
import { tell } from '../notices.ts';
import { receiveAttempts } from '../playtests/receive.ts';
import { isolated, packTitle, problemText, t } from '../strings/index.ts';
import { view } from '../view.ts';
import { type Found, find, findInLink, refusal } from './find.ts';

const MOST_COMPLAINTS = 5;

/** A pack comes back from `chainfall tune` or another computer with its ids. One that is to be a sequel needs new ones. */
function tellOfTwin({ id, packId }: Pack): void {
  const twin = library.packs.find((other) => other.id !== id && (other.packId ?? other.id) === packId);
  const run = (): void => {
    const { shelf } = library;
    const levels = shelf.packOf(id)?.order.map((each) => shelf.changeLevel(each, { levelId: newId() }));
    if (levels) library.perform([shelf.changePack(id, { packId: newId() }), ...levels]);
  };
  if (!twin) return;
  const text = words().sameAsPack({ name: isolated(packTitle(twin)) });
  tell('warning', text, { action: { label: words().makeSeparate, run }, stays: true });
}

function addLevels(found: Found[], home: string): void {
  const drafts = found.flatMap((each) => each.drafts);
  if (drafts.length === 0) return;
  const before = new Set(library.packs.map(({ id }) => id));
  library.receive(found, home);
  view.set({ panel: 'board' });
  const packs = library.packs.filter(({ id }) => !before.has(id));
  const unfinished = drafts.filter((draft) => !inspect(draft).playable).length;
  packs.forEach(tellOfTwin);
  const text = t().imported({ count: drafts.length, unfinished, packs: packs.length });
  tell(unfinished > 0 ? 'warning' : 'done', text);
}

function addAttempts(readings: AttemptsReading[], home: string): void {
  const levels = readings.flatMap((each) => each.levels);
  const refused = readings.flatMap((each) => each.problems.map(problemText));
  const { added, firstId, ...counts } = receiveAttempts(library, levels, home);
  const text = added > 0 ? words().attemptsAdded({ count: added }) : words().noAttemptsAdded;
  if (!firstId) {
    tell('error', text, { details: refused });
    return;
  }
  const remarks = (['earlier', 'newLevels', 'known'] as const).flatMap((what) =>
    counts[what] > 0 ? words().receipt[what]({ count: counts[what] }) : [],
  );
  const run = (): void => {
    library.open(firstId);
    view.set({ dialog: 'attempts' });
  };
  library.open(firstId);
  view.set({ panel: 'board' });
  const details = [...remarks, ...refused];
  const action = { label: words().showAttempts, run };
  tell(refused.length > 0 ? 'warning' : 'done', text, { details, action, topic: 'attempts', stays: true });
}

async function restore(backup: unknown): Promise<void> {
  const { isWhole, title, rows, notes } = tellReport(await restoreBackup(backup, core()));
  const filled = library.packs.find(({ order }) => order.length > 0);
  if (library.isEmpty && filled) library.open(filled.id);
  const details = [...rows.map(({ label, text }) => `${label}: ${text}`), ...notes];
  tell(isWhole ? 'done' : 'warning', title, { details, stays: true });
}

/** The levels are one step to undo, and single ones go into `home`. Then come the attempts, which may be at those. */
export function addFound(found: Found[], failure = t().importFailed, home = library.pack.id): void {
  addLevels(found, home);
  const readings = found.flatMap(({ attempts }) => attempts ?? []);
  if (readings.length > 0) addAttempts(readings, home);
  for (const { backup } of found) if (backup) void restore(backup);
  const complaints = found.flatMap((each) => each.complaints);
  if (complaints.length === 0) return;
  const details = complaints.slice(0, MOST_COMPLAINTS);
  if (complaints.length > details.length) details.push(t().andMore({ count: complaints.length - details.length }));
  tell('error', found.some(isAnything) ? t().importedInPart : failure, { details });
}

export const isAnything = ({ drafts, attempts, backup }: Found): boolean => Boolean(drafts[0] ?? attempts ?? backup);

/** A link that was followed belongs to no pack. */
export const importLink = (address: string): void => addFound([findInLink(address)], t().linkFailed, LOOSE);

/** In the order of their names. */
export async function importFiles(files: File[]): Promise<void> {
  files.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const read = async (file: File): Promise<Found> => {
    const bytes = await firstBytes(file);
    const found = bytes ? find(bytes) : refusal([t().unreadableFile]);
    return { ...found, complaints: found.complaints.map((why) => `${file.name}: ${why}`) };
  };
  addFound(await Promise.all(files.map(read)));
}
