/** 2048, through engine/api/core/twenty48_core.h and engine/api/player/twenty48_player.h. */
import { type Engine, Header, json, type Source } from './engine.ts';
import type { Problem } from './formats.ts';

/** In the engine's order. */
export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Rows from the top; 0 is an empty cell. */
export type Twenty48Board = number[][];

export interface Twenty48State {
  board: Twenty48Board;
  score: number;
  maxTile: number;
  /** Play may go on after `won`. */
  status: 'playing' | 'won' | 'lost';
  /** The cell of the tile that the last move added. */
  spawned: string | null;
}

// In the core only

/** The danger of a move that is sure to lose. */
export const CERTAIN_LOSS = 10_000;

/** How the moves compare. */
export interface Weighing {
  best: Direction;
  /** Of each move that changes the board: the bot's estimate of losing soon, from 0 to `CERTAIN_LOSS`. */
  dangers: Partial<Record<Direction, number>>;
}

export interface MoveReview {
  played: Direction;
  /** The danger that it added to that of the bot's choice. */
  rise: number;
  weighing: Weighing;
}

/** Takes engine/twenty48/learned/network.bin, which `weighMoves` and `reviewMoves` need. */
export const loadNetwork = json<Problem[], [bytes: Uint8Array]>('cf_twenty48_load_network');

/** Null if the board is bad or has no move. */
export function weighMoves(core: Engine, board: Twenty48Board): { problems: Problem[]; weighing: Weighing | null } {
  return core.ask('cf_twenty48_weigh', board.join('/'));
}

type Reviewed = { problems: Problem[]; moves: MoveReview[] };

/** A saved game's moves from `first` up to but not including `end`, counted from 0. */
export const reviewMoves = json<Reviewed, [save: Source, first: number, end: number]>('cf_twenty48_review');

// In the player only

export interface ShownState extends Twenty48State {
  canMove: boolean;
  canRedo: boolean;
  /** Such a game sets no best score, until the bot's moves are undone. */
  botHelped: boolean;
  /** How many can be undone. */
  moves: number;
  /** The tiles that the last move made. */
  merged: number[];
}

export class Twenty48Game extends Header {
  readonly start = this.action<[seed: number]>('cf_twenty48_start');
  /** With an error among the problems, the running game is as it was. */
  readonly resume = this.json<Problem[], [save: Source]>('cf_twenty48_resume');
  readonly save = this.text('cf_twenty48_save');
  /** Back to where the game stood after that many moves. From there it counts as helped by the bot. */
  readonly rewind = this.action<[moves: number]>('cf_twenty48_rewind');
  readonly state = this.json<ShownState>('cf_twenty48_state');
  readonly undo = this.flag('cf_twenty48_undo');
  readonly redo = this.flag('cf_twenty48_redo');
  /** Call it just before a move of the bot's. */
  readonly noteBotMove = this.action('cf_twenty48_note_bot_move');

  /** False if it changes nothing. */
  move(direction: Direction): boolean {
    return this.engine.exported('cf_twenty48_move')(DIRECTIONS.indexOf(direction)) !== 0;
  }

  hint(direction: Direction): void {
    this.engine.exported('cf_twenty48_hint')(DIRECTIONS.indexOf(direction));
  }
}
