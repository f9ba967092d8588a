/** 2048, through engine/api/core/twenty48_core.h and engine/api/player/twenty48_player.h. */
import type { Engine, Source } from './engine.ts';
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

const boardText = (board: Twenty48Board): string => board.join('/');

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
export function loadNetwork(core: Engine, bytes: Uint8Array): Problem[] {
  return core.ask('cf_twenty48_load_network', bytes);
}

/** Null if the board is bad or has no move. */
export function weighMoves(core: Engine, board: Twenty48Board): { problems: Problem[]; weighing: Weighing | null } {
  return core.ask('cf_twenty48_weigh', boardText(board));
}

/** A saved game's moves from `first` up to but not including `end`, counted from 0. */
export function reviewMoves(
  core: Engine,
  save: Source,
  first: number,
  end: number,
): { problems: Problem[]; moves: MoveReview[] } {
  return core.ask('cf_twenty48_review', save, first, end);
}

/** The opening and a state after each move, up to any problem. With no board, the seed deals one. */
export function playTwenty48(
  core: Engine,
  seed: number,
  moves: readonly string[],
  board: Twenty48Board = [],
): { problems: Problem[]; states: Twenty48State[] } {
  return core.ask('cf_twenty48_play', boardText(board), seed, moves.map((move) => `${move}\n`).join(''));
}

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

export class Twenty48Game {
  constructor(private readonly engine: Engine) {}

  start(seed: number): void {
    this.engine.call('cf_twenty48_start', seed);
  }

  /** With an error among the problems, the running game is as it was. */
  resume(save: Source): Problem[] {
    return this.engine.ask('cf_twenty48_resume', save);
  }

  save(): string {
    return this.engine.askText('cf_twenty48_save');
  }

  /** Back to where the game stood after that many moves. From there it counts as helped by the bot. */
  rewind(moves: number): void {
    this.engine.call('cf_twenty48_rewind', moves);
  }

  state(): ShownState {
    return this.engine.ask('cf_twenty48_state');
  }

  /** False if it changes nothing. */
  move(direction: Direction): boolean {
    return this.engine.call('cf_twenty48_move', DIRECTIONS.indexOf(direction)) !== 0;
  }

  undo(): boolean {
    return this.engine.call('cf_twenty48_undo') !== 0;
  }

  redo(): boolean {
    return this.engine.call('cf_twenty48_redo') !== 0;
  }

  /** Call it just before a move of the bot's. */
  noteBotMove(): void {
    this.engine.call('cf_twenty48_note_bot_move');
  }

  hint(direction: Direction): void {
    this.engine.call('cf_twenty48_hint', DIRECTIONS.indexOf(direction));
  }
}
