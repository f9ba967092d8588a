/** A level being worked on. It is text, so that it can hold any mistake, and the core says what it means. */
import { COLORS, formatLevel, LIMITS, type Name, type Problem } from '#game/engine';
import { isRecord } from '#game/store';
import { remembered } from '../caches.ts';
import { core } from '../core.ts';
import { BLANK, build, type Grid, gridOf, rowsOf } from './grid.ts';
import { type JsonObject, parseExactly, sameJson } from './json.ts';
import { editedDocument, fieldsOf } from './versions.ts';

export interface Draft {
  /** The last text that could be read as a JSON object. */
  readonly text: string;
  /** What the JSON view holds, while that cannot be read. */
  readonly typed?: string;
}

/** What a form shows, of a level or of a pack. */
export interface Findings {
  /** Without the keys that only a later version gives a meaning. Any may be missing or hold anything. */
  fields: JsonObject;
  problems: Problem[];
}

/** What the core makes of a draft. */
export interface Inspection extends Findings {
  /** In canonical layout. */
  text: string;
  /** The level without what cannot change a game's result, so that renaming it restarts no bot. */
  rules: string;
  grid: Grid;
  playable: boolean;
  isRiddle: boolean;
}

export type LevelEdit = (level: JsonObject) => JsonObject;

export function gridIn(level: JsonObject): Grid {
  const { board, ground } = fieldsOf(level);
  return gridOf(board, ground);
}

export function withGrid(level: JsonObject, grid: Grid): JsonObject {
  const hasGround = 'ground' in fieldsOf(level) || grid.flat().some(({ ground }) => ground !== BLANK.ground);
  return { ...level, board: rowsOf(grid), ...(hasGround && { ground: rowsOf(grid, 'ground') }) };
}

export const inspect = remembered((draft: Draft): Inspection => {
  const formatted = formatLevel(core(), draft.text);
  const { problems, playable } = draft.typed === undefined ? formatted : formatLevel(core(), draft.typed);
  const text = formatted.text ?? '{}';
  const fields = fieldsOf(JSON.parse(text));
  const { id, name, theme, tip, stars, ...rules } = fields;
  const isRiddle = fields.refill === false;
  // Errors first.
  problems.sort((a, b) => a.severity.localeCompare(b.severity));
  return { text, rules: JSON.stringify(rules), fields, grid: gridIn(fields), problems, playable, isRiddle };
});

export const sourceOf = (draft: Draft): string => draft.typed ?? draft.text;
export const sameDraft = (a: Draft, b: Draft): boolean => a.text === b.text && a.typed === b.typed;
export const problemKey = ({ code, path }: Problem): string => `${code} ${path}`;
export const isWithin = (path: string, outer: string): boolean =>
  path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);

/** The draft after its JSON was typed by hand. */
export function retyped(draft: Draft, source: string): Draft {
  return formatLevel(core(), source).text === null ? { text: draft.text, typed: source } : { text: source };
}

export const draftFromText = (source: string): Draft => ({ text: formatLevel(core(), source).text ?? source });

const draftOf = (level: JsonObject): Draft => draftFromText(JSON.stringify(level));

/** Raises the version if the edit needs it. `renamed` are the unknown keys that would then have gained a meaning. */
export function edited(draft: Draft, edit: LevelEdit): { draft: Draft; renamed: string[] } {
  const level = parseExactly(inspect(draft).text);
  const { document, renamed } = editedDocument(level, edit);
  return { draft: sameJson(level, document) ? draft : draftOf(document), renamed };
}

/** Low, so that once another goal is added, that one decides the win rates. */
export const STARTER_GOAL = { type: 'score', target: 2000 };

export function blankDraft(): Draft {
  return draftOf({
    version: LIMITS.version,
    combos: true,
    moves: 20,
    colors: COLORS.slice(0, 4),
    goals: [STARTER_GOAL],
    board: rowsOf(build(7, 9, () => BLANK)),
  });
}

/** As much of a name or a tip as is text. */
export function wordsOf(value: unknown): Name {
  if (!isRecord(value)) return typeof value === 'string' ? value : '';
  return Object.fromEntries(Object.entries(value).map(([tag, text]) => [tag, typeof text === 'string' ? text : '']));
}
