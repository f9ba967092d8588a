/** Levels, packs and links, through engine/api/common/formats.h and engine/api/core/{levels,packs}.h. */
import type { Name } from '../i18n/language.ts';
import { type Engine, json, type Source } from './engine.ts';
import { type Color, type Earns, type Goal, LIMITS, type Missile } from './tables.ts';

export type { Color, Goal };

/** The canonical text of a level without errors, parsed. In a draft, any key may be missing or hold anything. */
export interface LevelJson {
  version: number;
  name: Name;
  /** An episode's id, or any other text: that is only a warning. */
  theme?: string;
  tip?: Name;
  moves: number;
  colors: Color[];
  /** Absent if it is `USUAL_EARNS`. */
  earns?: Earns;
  combos?: boolean;
  /** False in a riddle. */
  refill?: boolean;
  foe?: { health: number; throws: Missile; count: number; every: number };
  goals: Goal[];
  stars: [number, number];
  board: string[];
  /** Absent if it is bare. */
  ground?: string[];
  seed?: number;
}

export interface FoeState {
  health: number;
  weak: Color;
  marks: string[];
  /** 1 if the next move is followed by a throw, and 0 once it has fallen. */
  throwsIn: number;
}

export interface ChainState {
  board: string[];
  /** Only on a level that has some. */
  ground?: string[];
  score: number;
  movesLeft: number;
  goals: { current: number; target: number }[];
  status: 'playing' | 'won' | 'lost';
  shuffled: boolean;
  foe?: FoeState;
  /** Of a won game: the score and the finale. */
  total?: number;
}

export interface Problem {
  severity: 'error' | 'warning';
  /** One of the engine's problem_kinds.h. */
  code: string;
  /** The key of its message, where the code has several. */
  wording?: string;
  /** `$`, `$.moves`, `$.goals[0].color`, `$.board[2]`. */
  path: string;
  /** The first of `cells`. */
  cell: string | null;
  cells: string[];
  /** In English; `problemText` in i18n/problems.ts translates it. */
  message: string;
  params: Record<string, string | number>;
}

export function hasErrors(problems: Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}

// In both modules

export interface Validation {
  problems: Problem[];
  /** The canonical text, or null if there is an error. */
  level: string | null;
}

export const validateLevel = json<Validation, [level: Source]>('cf_validate_level');

const lines = (moves: readonly string[]): string => moves.map((move) => `${move}\n`).join('');

/** In few letters, for links and records: `b1-c1-c2` is `bA57`. Empty if one is no chain of touching cells. */
export function packMoves(engine: Engine, moves: readonly string[]): string {
  return engine.ask<string | null>('cf_pack_moves', lines(moves)) ?? '';
}

/** Null if the letters are damaged. No game has checked the moves. */
export const unpackMoves = json<string[] | null, [letters: string]>('cf_unpack_moves');

export interface ChallengeResult {
  score: number;
  movesLeft: number;
  stars: number;
  moves: string[];
}

/** With an error among the problems, any of the other fields may be null. */
export interface Link {
  kind: 'none' | 'level' | 'custom' | 'challenge' | '2048' | 'daily';
  problems: Problem[];
  /** The same link, clean and without its `#`. Null if it names nothing, or holds no readable level. */
  fragment: string | null;
  /** `&seed=N`, or the challenge's own. */
  seed: number | null;
  /** For `level`, the id or position, as text. For `challenge`, the id that the sender gave, unchecked. */
  campaignId: string | null;
  /** For `custom` and `challenge`, the canonical text of a level that can be played. */
  level: string | null;
  /** Instead of `level`, the same layout of a level that has errors. */
  draft: string | null;
  /** For `challenge`, what replaying it gave. Null, with a problem, if it could not be verified. */
  result: ChallengeResult | null;
}

/** Takes `location.hash`, a whole address, or a message with one in it. */
export const readLink = json<Link, [fragment: string]>('cf_read_link');

/** The fragment is `custom=...`, without the `#`; null if the level has an error. */
export const levelLink = json<{ problems: Problem[]; fragment: string | null }, [level: Source]>('cf_level_link');

export interface SaveSummary {
  moves: number;
  score: number;
  status: 'playing' | 'won' | 'lost';
  /** No further move is possible. A won game of 2048 may go on. */
  over: boolean;
}

export interface SaveComparison {
  /** How the first stands to the second. */
  order: 'same' | 'earlier' | 'later' | 'unrelated';
  /** Null if it is unreadable. */
  first: SaveSummary | null;
  second: SaveSummary | null;
}

/** Takes saved games of either game. */
export const compareSaves = json<SaveComparison, [first: Source, second: Source]>('cf_compare_saves');

// In the core only

/** Null if there is no save, or it is unreadable. */
export function summarizeSave(engine: Engine, save: Source = ''): SaveSummary | null {
  return compareSaves(engine, save, '').first;
}

export interface Formatted {
  problems: Problem[];
  /** False if there is an error. */
  playable: boolean;
  /**
   * The canonical text. With errors, a draft in the same layout: spelling cleaned, defaults filled in, bad values and
   * unknown keys kept. Null if the input is no JSON object.
   */
  text: string | null;
}

export interface PackContents {
  kind: 'pack';
  id: string | null;
  /** Its JSON text with `levels` empty: the version, the name and unknown keys. No text has its id in it. */
  pack: string;
  levels: (Formatted & { id: string | null })[];
}

/** `problems` are the file's or the pack's. Each level has its own, with paths that start at the level. */
export type FileContents = { problems: Problem[] } & (
  | PackContents
  | ({ levels: Formatted[] } & (
      | { kind: 'level' | 'attempts' | 'unreadable' }
      | { kind: 'backup'; backup: unknown }
      | { kind: 'link'; link: string }
    ))
);

/** The one reader of files and pasted text: it decodes them, reads them as people write them, and tells what they are. */
export const readFile = json<FileContents, [file: Source]>('cf_read_file');

export interface PackJson {
  version: number;
  name: Name;
  theme?: string;
  tip?: Name;
  levels: LevelJson[];
}

/** A readable level or pack with only what the game reads, and so with no ids. */
export function forPlayers<Json extends LevelJson | PackJson>(engine: Engine, file: Source): Json {
  return engine.ask('cf_for_players', file);
}

export const formatLevel = json<Formatted, [level: Source]>('cf_format_level');

/** Takes a whole pack's JSON. The problems include its levels', with paths such as `$.levels[3].moves`. */
export const formatPack = json<Formatted, [pack: Source]>('cf_format_pack');

type Upgraded = { text: string; renamed: { from: string; to: string }[] };

/**
 * A level's or a pack's JSON at the newest version, with each unknown key that would gain a meaning renamed. Null if it
 * is no JSON object. Export lowers the version again where it can.
 */
export const upgradeLevel = json<Upgraded | null, [file: Source, version: number]>('cf_upgrade');

export const defaultStars = json<[number, number], [moves: number]>('cf_default_stars');

export interface Flow {
  sources: string[];
  /** For each supplied cell that is no source, the cell that feeds it. */
  feeders: Record<string, string>;
  sealed: string[];
  /** Where an acorn would leave the board. */
  exits: string[];
}

/** Null if the rows are no legal board. */
export function flow(engine: Engine, board: readonly string[], ground?: readonly string[]): Flow | null {
  return engine.ask('cf_flow', JSON.stringify({ version: LIMITS.version, board, ground }));
}

export interface Playthrough {
  /** The level's errors, or why the move after the last state is illegal. */
  problems: Problem[];
  /** The opening, then one after each legal move. */
  states: ChainState[];
}

export function play(engine: Engine, level: Source, seed: number, moves: readonly string[]): Playthrough {
  return engine.ask('cf_play', level, seed, lines(moves));
}
