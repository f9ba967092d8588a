/** The game of Chain on the canvas, through engine/api/player/chain.h. */
import type { Point } from './canvas.ts';
import { Header, type Source } from './engine.ts';
import type { ChainState, ChallengeResult, LevelJson, Problem } from './formats.ts';
import type { Sign } from './tables.ts';

/** `left` is what the HUD shows: for brambles, how many stand. */
export type GoalProgress = ChainState['goals'][number] & { left: number };

export interface GameState extends ChainState {
  goals: GoalProgress[];
  stars: number;
  /** Played on from a review. It earns nothing: no star, best result, challenge or daily result. */
  practice: boolean;
  stuck: boolean;
  seed: number;
  /** Empty on a level without acorns. */
  exits: string[];
  /** The most stars that a win can still earn, and within how many more moves. */
  reach: { stars: number; within: number };
}

/** The numbers for the HUD, in step with the animation. */
export interface Scoreboard extends Pick<GameState, 'score' | 'goals'> {
  /** From the finale on: the moves that have not flown out of the counter yet. */
  spareMoves?: number;
}

export interface DrawnChain {
  cells: string[];
  tokens: number;
  legal: boolean;
  /** `_` for none. */
  reward: Sign;
  /** A bramble would grow after it. */
  grows: boolean;
  /** The places inside it, if it is a ring. */
  enclosed: number;
  combo: boolean;
  /** The tokens that its blasts would destroy. */
  blasted: number;
  /** The foe's health that it would take, and the marks that it would wipe. */
  harm: number;
  parried: string[];
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export class ChainGame extends Header {
  readonly resume = this.json<Problem[], [save: Source]>('cf_resume_level');
  /** Takes up a saved game as it stood after so many moves, as practice. False if it cannot be replayed. */
  readonly rewind = this.flag<[save: Source, moves: number]>('cf_rewind_level');
  readonly level = this.json<LevelJson>('cf_chain_level');
  readonly playsLike = this.flag<[level: Source]>('cf_chain_plays_like');
  readonly state = this.json<GameState>('cf_chain_state');
  readonly scoreboard = this.json<Scoreboard>('cf_chain_tally');
  readonly drawn = this.json<DrawnChain>('cf_chain_drawn');
  readonly save = this.text('cf_chain_save');
  readonly challenge = this.json<string | null, [campaignId: string]>('cf_chain_challenge');
  readonly choose = this.flag<[column: number, row: number]>('cf_chain_choose');
  private readonly trace = this.flag<[move: string, plays: boolean]>('cf_chain_trace');
  readonly hint = (move: string): boolean => this.trace(move, false);
  readonly demonstrate = (move: string): boolean => this.trace(move, true);

  /** With no `seed`, the level's own is used, or else a fresh one. */
  start(level: Source, seed?: number): Problem[] {
    return this.engine.ask('cf_start_level', level, seed ?? freshSeed(), seed !== undefined);
  }

  /** As `rewind`, for a riddle. That has no refills to have seen, so the game does not become practice. */
  takeBack(save: Source, moves: number): boolean {
    if (!this.rewind(save, moves)) return false;
    this.resume(JSON.stringify({ ...JSON.parse(this.save()), practice: undefined }));
    return true;
  }

  /** 1 if this game beats that result, -1 if it is beaten, and 0 for a dead heat. */
  rankAgainst({ score, movesLeft }: Pick<ChallengeResult, 'score' | 'movesLeft'>): number {
    return this.engine.exported('cf_chain_rank')(score, movesLeft);
  }

  setGoalAnchor(goal: number, { x, y }: Point): void {
    this.engine.exported('cf_chain_set_goal_anchor')(goal, x, y);
  }

  setMovesAnchor({ x, y }: Point): void {
    this.engine.exported('cf_chain_set_moves_anchor')(x, y);
  }
}
