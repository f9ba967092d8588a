/** Files, pasted text and links become new levels, and a pack a pack of its own. Nothing that is here is touched. */
import {
  type Formatted,
  findLevel,
  firstBytes,
  LOOSE,
  type Problem,
  readFile,
  readLink,
  type Source,
  unlessStalled,
} from '#game';
import { words } from '#game/publishing-words';
import { type AttemptsReading, challengeAttempt, type PackedLink, readAttempts, readPackedLink } from '#game/sharing';
import { core } from '../core.ts';
import { draftFromText, inspect, problemKey } from '../model/draft.ts';
import { parseExactly } from '../model/json.ts';
import { type Arrival, library } from '../model/library.ts';
import { notices } from '../notices.ts';
import { t } from '../strings/index.ts';
import { errorTexts } from '../strings/problems.ts';
import { view } from '../view.ts';
import { importAttempts } from './attempts.ts';
import { restore } from './backup.ts';

export interface Found extends Arrival {
  /** What could not be brought in, and why. */
  complaints: string[];
}

const MOST_COMPLAINTS = 5;

function findInLevel({ text, problems, playable }: Formatted): Found {
  if (text === null) return { drafts: [], complaints: errorTexts(problems) };
  const draft = { text };
  if (playable) return { drafts: [draft], complaints: [] };
  const inspection = inspect(draft);
  const isLevel = ['board', 'goals', 'moves'].some((key) => key in inspection.fields);
  if (!isLevel) return { drafts: [], complaints: [t().notALevel] };
  // Some mistakes, such as a key given twice, do not survive being read. They must not vanish unseen.
  const kept = new Set(inspection.problems.map(problemKey));
  return { drafts: [draft], complaints: errorTexts(problems.filter((problem) => !kept.has(problemKey(problem)))) };
}

/** The pack's form can mend a bad name or tip, but has no field for a bad version. */
function mendable(header: string, problems: Problem[]): string {
  const isVersionBad = problems.some(({ severity, path }) => severity === 'error' && path === '$.version');
  return isVersionBad ? JSON.stringify({ ...parseExactly(header), version: undefined }) : header;
}

function findInFile(source: Source): Found {
  const file = readFile(core(), source);
  const { kind, problems, levels } = file;
  const header = file.kind === 'pack' ? file.pack : null;
  const found = levels.map(findInLevel);
  const complaints = [
    ...errorTexts(problems),
    ...found.flatMap((level, index) =>
      level.complaints.map((why) => (kind === 'pack' ? t().inLevel({ position: index + 1, why }) : why)),
    ),
  ];
  if (levels.length === 0 && complaints.length === 0) complaints.push(t().emptyPack);
  const drafts = found.flatMap((level) => level.drafts);
  return {
    drafts,
    header: header === null || drafts.length === 0 ? undefined : mendable(header, problems),
    complaints,
  };
}

function findInLink(address: string): Found {
  const link = readLink(core(), address);
  const text = link.level ?? link.draft ?? (link.kind === 'level' ? findLevel(link.campaignId ?? '')?.text : undefined);
  if (text) return { drafts: [draftFromText(text)], complaints: [] };
  const complaints = errorTexts(link.problems);
  if (complaints.length === 0) complaints.push(link.kind === 'daily' ? t().dailyLink : t().linkWithoutLevel);
  return { drafts: [], complaints };
}

/** Takes JSON, or a link with whatever was written around it. JSON is tried first, since a tip may hold a link. */
export function findInText(text: string): Found {
  if (readFile(core(), text).kind === 'link') return findInLink(text);
  const asFile = findInFile(text);
  const isJson = asFile.drafts.length > 0 || /^\s*\{/.test(text);
  return isJson || (readLink(core(), text).kind === 'none' && !/:\/\/|^\s*#/.test(text)) ? asFile : findInLink(text);
}

/** Single levels go into `packId`, or the open pack. */
export function addFound(found: Found[], failure = t().importFailed, packId?: string): void {
  const drafts = found.flatMap((each) => each.drafts);
  const complaints = found.flatMap((each) => each.complaints);
  if (drafts.length > 0) {
    library.receive(found, packId);
    view.set({ panel: 'board' });
    const unfinished = drafts.filter((draft) => !inspect(draft).playable).length;
    const packs = found.filter(({ header }) => header !== undefined).length;
    notices.show({
      kind: unfinished > 0 ? 'warning' : 'done',
      text: t().imported({ count: drafts.length, unfinished, packs }),
    });
  }
  if (complaints.length === 0) return;
  const details = complaints.slice(0, MOST_COMPLAINTS);
  if (complaints.length > details.length) details.push(t().andMore({ count: complaints.length - details.length }));
  notices.show({ kind: 'error', text: drafts.length > 0 ? t().importedInPart : failure, details });
}

/** Some browsers never ask again for a script that failed, so the page loads anew, with the link back in its address. */
function offerRetry(text: string): void {
  const run = (): void => {
    history.replaceState(null, '', `#${text.replace(/^#/, '')}`);
    location.reload();
  };
  notices.show({
    kind: 'error',
    text: t().linkFailed,
    details: [words().notDownloaded],
    action: { label: t().retry, run },
  });
}

async function importPacked(text: string, link: PackedLink, packId: string): Promise<void> {
  // Fetched only now, since few visits need to inflate anything.
  const packer = await unlessStalled(import('#game/packed')).catch(() => undefined);
  if (!packer) return offerRetry(text);
  const { file, problems } = packer.unpack(core(), link);
  const complaints = errorTexts(problems);
  if (file && link.kind === 'attempts') importAttempts(readAttempts(core(), file), packId);
  else addFound([file ? findInFile(file) : { drafts: [], complaints }], t().linkFailed, packId);
}

/** Takes a backup, a compressed link, a challenge or a playtester's attempts. False if the text is none of these. */
export function importSent(text: string, packId = library.pack.id): boolean {
  const file = readFile(core(), text);
  if (file.kind === 'backup') restore(file.backup);
  if (file.kind === 'attempts') importAttempts(readAttempts(core(), text), packId);
  if (file.kind !== 'link') return file.kind === 'backup' || file.kind === 'attempts';
  const packed = readPackedLink(core(), text);
  const win = challengeAttempt(core(), text);
  if (win.levels.length > 0) importAttempts(win, packId, true);
  else if (packed.kind !== 'none' && readLink(core(), text).kind === 'none') void importPacked(text, packed, packId);
  else return false;
  return true;
}

/** A link that was followed belongs to no pack. */
export function importLink(address: string): void {
  if (!importSent(address, LOOSE)) addFound([findInLink(address)], t().linkFailed, LOOSE);
}

async function readPicked(file: File): Promise<{ found?: Found; attempts?: AttemptsReading }> {
  const bytes = await firstBytes(file);
  const read = readFile(core(), bytes ?? '');
  if (bytes && read.kind === 'attempts') return { attempts: readAttempts(core(), bytes) };
  if (read.kind === 'backup' && importSent(JSON.stringify(read.backup))) return {};
  if (read.kind === 'link') return importSent(read.link) ? {} : { found: findInLink(read.link) };
  const found = bytes ? findInFile(bytes) : { drafts: [], complaints: [t().unreadableFile] };
  return { found: { ...found, complaints: found.complaints.map((why) => `${file.name}: ${why}`) } };
}

/** The levels in the order of their files' names, as one step to undo. Then all the attempts, which may be at those. */
export async function importFiles(files: File[]): Promise<void> {
  files.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const picked = await Promise.all(files.map(readPicked));
  addFound(picked.flatMap(({ found }) => found ?? []));
  const readings = picked.flatMap(({ attempts }) => attempts ?? []);
  const joined = {
    problems: readings.flatMap((each) => each.problems),
    levels: readings.flatMap((each) => each.levels),
  };
  if (readings.length > 0) importAttempts(joined, library.pack.id);
}
