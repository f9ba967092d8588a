/** Compressed links and playtests, through engine/api/core/sharing.h. In the core only. */
import { json, type Source } from './engine.ts';
import type { ChainState, LevelJson, Problem } from './formats.ts';

export type PackedKind = 'pack' | 'attempts';

export interface PackedLink {
  kind: PackedKind | 'none';
  problems: Problem[];
  /** Raw DEFLATE, in base64url. packed.ts inflates it. */
  stream: string;
}

/** Takes `location.hash`, a whole address, or a message with one in it. */
export const readPackedLink = json<PackedLink, [text: string]>('cf_read_packed_link');

/** One game, as it is stored and sent. */
export interface Attempt {
  /** Stays the same as the game goes on. Empty for a challenge's win. */
  id: string;
  /** The version of the rules. */
  rules: number;
  seed: number;
  moves: string[];
  /** How many were shown. */
  hints?: number;
  /** The same in all that one player sends of a pack. */
  tester?: string;
  name?: string;
  comment?: string;
}

/** With what its replay gave. */
export interface VerifiedAttempt extends Attempt, Pick<ChainState, 'status' | 'score' | 'goals'> {
  /** Of each goal, as the HUD counts it. */
  left: number[];
}

export interface PlayedLevel {
  /** Its `playKey`. */
  key: string;
  /** The `levelKey` of the level that this is a version of, or empty. */
  of: string;
  level: LevelJson;
  attempts: VerifiedAttempt[];
}

/** With an error there are no levels. A warning counts attempts that were left out. */
export interface AttemptsReading {
  problems: Problem[];
  levels: PlayedLevel[];
}

export const readAttempts = json<AttemptsReading, [file: Source]>('cf_read_attempts');

/** No levels, unless the text has a verified challenge link in it. */
export const challengeAttempt = json<AttemptsReading, [text: string]>('cf_challenge_attempt');

/** Shared by levels that play alike, whatever their names and stars. Null for a level with an error. */
export const playKey = json<string | null, [level: Source]>('cf_play_key');
