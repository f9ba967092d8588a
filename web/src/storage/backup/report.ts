/** What a restore did, and what it could not decide. */
import type { Texts } from '#texts/files.ts';
import type { Engine } from '../../engine/engine.ts';
import type { SaveSummary } from '../../engine/formats.ts';
import { setText } from '../local.ts';
import { type Format, keepAside, parseRecord } from '../store.ts';

export type Line = keyof Texts['restoreLines'];

/** Two unfinished games in one place. */
export interface Conflict {
  key: string;
  /** The backup's save. */
  text: string;
  here: SaveSummary;
  backup: SaveSummary;
}

export type Records = readonly (readonly [key: string, text: string])[];

/** A kind of record, with its rule for merging. It tells the report what it did. */
export interface RecordKind {
  owns(key: string): boolean;
  /** Takes all the backup's records of the kind at once. */
  restore(records: Records, report: Report, engine: Engine): void;
}

const TROUBLE: Line[] = ['gamesUndecided', 'packsLeftOut', 'unreadable', 'noRoom'];
const NO_CHANGE: Line[] = [
  'resultsKept',
  'dailiesKept',
  'endlessKept',
  'editorPacksKept',
  'gamesKept',
  'gamesChosen',
  'othersKept',
];

export class Report {
  readonly counts: Partial<Record<Line, number>> = {};
  conflicts: Conflict[] = [];

  get outcome(): 'asking' | 'partly' | 'restored' | 'nothing' {
    const lines = Object.keys(this.counts) as Line[];
    if (this.conflicts.length > 0) return 'asking';
    if (lines.some((line) => TROUBLE.includes(line))) return 'partly';
    return lines.every((line) => NO_CHANGE.includes(line)) ? 'nothing' : 'restored';
  }

  add(line: Line, count = 1): void {
    if (count > 0) this.counts[line] = (this.counts[line] ?? 0) + count;
  }

  /** Counts a write under its line, or as one that storage refused. */
  wrote(isKept: boolean, line?: Line): void {
    if (!isKept) this.add('noRoom');
    else if (line) this.add(line);
  }

  /** Only into free room: a restored game or pack must not push out another. */
  write(key: string, text: string, line?: Line): void {
    this.wrote(setText(key, text) === 'kept', line);
  }

  setAside(key: string, text: string): void {
    this.wrote(keepAside(key, text), 'unreadable');
  }

  /** The values of the records that can be read. The others are set aside. */
  read<Value>(records: Records, format: Format<Value>): [key: string, value: Value][] {
    return records.flatMap(([key, text]): [string, Value][] => {
      const parsed = parseRecord(text, format);
      if ('value' in parsed) return [[key, parsed.value]];
      this.setAside(key, text);
      return [];
    });
  }

  /** For a page that cannot show two games side by side. This device's stay. */
  leaveUndecided(): void {
    this.add('gamesUndecided', this.conflicts.splice(0).length);
  }

  settle(conflict: Conflict, choice: 'here' | 'backup'): void {
    this.conflicts = this.conflicts.filter((other) => other !== conflict);
    if (choice === 'here') this.add('gamesChosen');
    else this.write(conflict.key, conflict.text, 'games');
  }
}
