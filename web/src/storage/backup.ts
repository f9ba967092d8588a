import { mergeResult, PROGRESS_PREFIX, resultFormat } from './progress.ts';
import { changeSettings, SETTINGS_KEY, settingsFormat } from './settings.ts';
import { type Format, isRecord, keysStartingWith, parseRecord, readText, writeText } from './store.ts';

const DRAFT_PREFIX = 'draft.';
/** A save of either game with no move yet, such as the one that opening the page has just made. */
const UNPLAYED_GAME = /"moves":(\[\]|"")/;

/** Every record as its own text, so that each keeps its own version. */
const backupFormat: Format<[string, string][]> = {
  version: 1,
  read({ kind, records }) {
    if (kind !== 'chainfall-backup' || !isRecord(records)) return undefined;
    const entries = Object.entries(records);
    return entries.every((entry): entry is [string, string] => typeof entry[1] === 'string') ? entries : undefined;
  },
};

export function makeBackup(): string {
  const keys = keysStartingWith('').sort();
  const records = Object.fromEntries(keys.map((key) => [key, readText(key)]));
  return `${JSON.stringify({ version: backupFormat.version, kind: 'chainfall-backup', records }, undefined, 2)}\n`;
}

/** A draft that differs from the one here comes back as a copy, once however often the file is restored. */
function restoreDraft(key: string, text: string): boolean {
  for (let copy = 0; ; copy++) {
    const place = copy === 0 ? key : `${key}-restored${copy}`;
    const present = readText(place);
    if (present === undefined) return writeText(place, text);
    if (present === text) return true;
  }
}

function restoreRecord(key: string, text: string): boolean {
  if (key.startsWith(DRAFT_PREFIX)) return restoreDraft(key, text);
  if (key.startsWith(PROGRESS_PREFIX)) {
    const parsed = parseRecord(text, resultFormat);
    if ('value' in parsed) return mergeResult(key.slice(PROGRESS_PREFIX.length), parsed.value);
  }
  if (key === SETTINGS_KEY) {
    const parsed = parseRecord(text, settingsFormat);
    if ('value' in parsed) return changeSettings(parsed.value);
  }
  const present = readText(key);
  return (present !== undefined && !UNPLAYED_GAME.test(present)) || writeText(key, text);
}

export type RestoreResult = 'restored' | 'notBackup' | 'newer' | 'noRoom';

/** Adds to what is here and takes nothing away: the better result of each level, every draft and any game begun. */
export function restoreBackup(text: string): RestoreResult {
  const parsed = parseRecord(text, backupFormat);
  if ('trouble' in parsed) return parsed.trouble === 'newer' ? 'newer' : 'notBackup';
  return parsed.value.map(([key, record]) => restoreRecord(key, record)).every(Boolean) ? 'restored' : 'noRoom';
}
