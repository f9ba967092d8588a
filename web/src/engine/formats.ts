/** Levels, packs and links, through engine/api/common/formats.h and engine/api/core/{levels,packs}.h. */
import type { Name } from '../i18n/language.ts';
import type { Engine, Source } from './engine.ts';

export type Color = 'red' | 'green' | 'blue' | 'yellow' | 'pink';
export type Obstacle = 'stone' | 'ice';

export type Goal =
  | { type: 'collect'; color: Color; count: number }
  | { type: 'clear'; obstacle: Obstacle }
  | { type: 'score'; target: number };

/** The canonical text of a level without errors, parsed. In a draft, any key may be missing or hold anything. */
export interface LevelJson {
  version: number;
  name: Name;
  moves: number;
  colors: Color[];
  goals: Goal[];
  stars: [number, number];
  board: string[];
  seed?: number;
}

export interface ChainState {
  board: string[];
  score: number;
  movesLeft: number;
  goals: { current: number; target: number }[];
  status: 'playing' | 'won' | 'lost';
  shuffled: boolean;
}

export interface Problem {
  severity: 'error' | 'warning';
  /** One of engine/formats/problem_kinds.h. */
  code: string;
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

export function validateLevel(engine: Engine, level: Source): Validation {
  return engine.ask('cf_validate_level', level);
}

export interface ChallengeResult {
  score: number;
  movesLeft: number;
  stars: number;
  moves: string[];
}

/** With an error among the problems, any of the other fields may be null. */
export interface Link {
  kind: 'none' | 'level' | 'custom' | 'challenge' | '2048';
  problems: Problem[];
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

/** Takes `location.hash`, or a whole address. */
export function readLink(engine: Engine, fragment: string): Link {
  return engine.ask('cf_read_link', fragment);
}

/** The fragment is `custom=...`, without the `#`; null if the level has an error. */
export function levelLink(engine: Engine, level: Source): { problems: Problem[]; fragment: string | null } {
  return engine.ask('cf_level_link', level);
}

// In the core only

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

export interface FileContents {
  kind: 'level' | 'pack' | 'unreadable';
  /** Of the file or the pack. Each level has its own, with paths that start at the level. */
  problems: Problem[];
  /** For a pack, its JSON text with `levels` empty: the version, the name and unknown keys. */
  pack: string | null;
  levels: Formatted[];
}

export function readFile(engine: Engine, file: Source): FileContents {
  return engine.ask('cf_read_file', file);
}

export function formatLevel(engine: Engine, level: Source): Formatted {
  return engine.ask('cf_format_level', level);
}

/** Takes a whole pack's JSON. The problems include its levels', with paths such as `$.levels[3].moves`. */
export function formatPack(engine: Engine, pack: Source): Formatted {
  return engine.ask('cf_format_pack', pack);
}

export function defaultStars(engine: Engine, moves: number): [number, number] {
  return engine.ask('cf_default_stars', moves);
}

export interface Limits {
  minSide: number;
  maxColumns: number;
  maxRows: number;
  maxMoves: number;
  minColors: number;
  maxGoals: number;
  maxCount: number;
  maxTarget: number;
  maxSeed: number;
  /** In code points. */
  maxNameLength: number;
  maxPackLevels: number;
  maxBytes: number;
}

export function limits(engine: Engine): Limits {
  return engine.ask('cf_limits');
}

export interface Flow {
  sources: string[];
  /** For each supplied cell that is no source, the cell that feeds it. */
  feeders: Record<string, string>;
  sealed: string[];
  /** The cells, ice among them, that would be sealed even with all ice gone. */
  sealedForever: string[];
}

/** Null if the rows are no legal board. */
export function flow(engine: Engine, board: readonly string[]): Flow | null {
  return engine.ask('cf_flow', JSON.stringify({ board }));
}

export interface Playthrough {
  /** The level's errors, or why the move after the last state is illegal. */
  problems: Problem[];
  /** The opening, then one after each legal move. */
  states: ChainState[];
}

export function play(engine: Engine, level: Source, seed: number, moves: readonly string[]): Playthrough {
  return engine.ask('cf_play', level, seed, moves.map((move) => `${move}\n`).join(''));
}
