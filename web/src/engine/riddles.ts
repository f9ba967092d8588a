/** The solver and the generator of riddles: engine/api/core/riddles.h. They throw at bad input. Use a worker. */
import { type Answer, answerOf } from './bots.ts';
import { type Engine, json, type Source } from './engine.ts';

export interface Verdict {
  /** If not, the effort ran out, and only `noWinWithin` is claimed. */
  proved: boolean;
  /** The level's limit. */
  moves: number;
  /** Null if there is no win within the limit. */
  shortest: number | null;
  openings: number;
  /** A shortest win for each opening, up to 1,000. `place` orders them. */
  wins: { place: number; moves: string[] }[];
  noWinWithin: number;
  /** In positions. */
  effort: number;
}

export interface Search {
  level: string;
  /** Absent: the command's usual. */
  effort?: number;
  /** Only every `parts`-th first move, and only wins of `depth` moves. `solveShared` sets it. */
  share?: { depth: number; part: number; parts: number };
}

/** `progress` is within the search for wins of `depth` moves, so it starts again with each depth. */
export interface Searching {
  depth: number;
  progress: number;
  found: null;
}

/** From 1 to 5. A measure of the riddle, and not of how hard people find it. */
export type RiddleGrade = { grade: number };

export interface RiddleHint {
  /** If not, the search gave up, and nothing is claimed. */
  proved: boolean;
  /** After how many moves the game could last be won: all of them if it still can, and null if it never could. */
  after: number | null;
  /** A shortest win from that point, such as ["a1-b2-b3", "c3"]. */
  win: string[];
}

/** The level with one cell's sign changed, and what the solver says of that. */
export interface Repair {
  cell: string;
  sign: string;
  shortest: number;
  openings: number;
  level: string;
}

export const RIDDLE_MOVES = { min: 2, max: 6 } as const;
export const MOST_IDEAS = 3;
// biome-ignore format: a list of words
export const IDEAS = [
  'join', 'spare', 'aim', 'ring', 'combo', 'rocket', 'column', 'bomb', 'nova', 'prism',
  'stone', 'ice', 'cage', 'moss', 'acorn', 'current',
] as const;
export type Idea = (typeof IDEAS)[number];

/** The same order always gives the same riddle. */
export interface RiddleOrder {
  seed: number;
  index?: number;
  moves: number;
  /** Every win uses each of these. */
  with?: readonly Idea[];
}

export interface GeneratedRiddle {
  level: string;
  solution: string[];
  grade: RiddleGrade;
}

/** A verdict, and the effort that it was allowed. */
export type Searched = Verdict & { allowed: number };

/** Yields every few tens of milliseconds, or after a first move that takes longer. An engine holds one search. */
export function* solveRiddle(engine: Engine, { level, effort = -1, share }: Search): Generator<Searching, Searched> {
  const { depth = 0, part = 0, parts = 1 } = share ?? {};
  const allowed = answerOf<number>(engine.ask('cf_begin_solving', level, effort, depth, part, parts));
  while (true) {
    const step = engine.ask<Omit<Searching, 'found'> & { found: Verdict | null }>('cf_step_solving');
    if (step.found) return { ...step.found, allowed };
    yield { ...step, found: null };
  }
}

/** The same verdict from several workers. `run` has one of them do `solveRiddle`; to cancel, let it reject. */
export async function solveShared(
  search: Search,
  parts: number,
  run: (search: Search) => Promise<Searched>,
): Promise<Verdict> {
  let { effort } = search;
  let spent = 0;
  for (let depth = 1; ; depth++) {
    const others = Array.from({ length: parts - 1 }, (_, index) => index + 1);
    const ask = (part: number) => run({ level: search.level, effort, share: { depth, part, parts } });
    const shares = await Promise.all([ask(0), ...others.map(ask)]);
    const [{ allowed, moves }] = shares;
    const sum = (key: 'effort' | 'openings') => shares.reduce((total, share) => total + share[key], 0);
    const proved = shares.every((share) => share.proved) && sum('effort') <= allowed;
    spent += Math.min(sum('effort'), allowed);
    effort = allowed - sum('effort');
    const none = { proved, moves, shortest: null, openings: 0, wins: [], noWinWithin: depth - 1, effort: spent };
    if (!proved) return none;
    const wins = shares.flatMap((share) => share.wins).sort((a, b) => a.place - b.place);
    if (wins.length > 0) return { ...none, shortest: depth, openings: sum('openings'), wins: wins.slice(0, 1000) };
    if (shares[0].noWinWithin === moves) return { ...none, noWinWithin: moves };
  }
}

/** Null if it has no win, or is too large. */
export function gradeRiddle(engine: Engine, level: Source): RiddleGrade | null {
  return answerOf(engine.ask('cf_grade_riddle', level));
}

/** For the game that these moves began. With a riddle of the book it takes milliseconds. */
export function riddleHint(engine: Engine, level: Source, moves: readonly string[]): RiddleHint {
  return answerOf(engine.ask('cf_riddle_hint', level, moves.join(',')));
}

type Trial = { changes: number; repair: Repair | null };
const tryRepair = json<Answer<Trial>, [level: Source, shortest: number, change: number]>('cf_try_repair');

/**
 * Changes of one cell that give a riddle a win or, if its `shortest` is given, leave one opening to a win no shorter.
 * The longest wins with the fewest openings come first.
 */
export function* repairRiddle(
  engine: Engine,
  { level, shortest }: { level: string; shortest: number | null },
): Generator<{ progress: number; found: Repair[] }, Repair[]> {
  let found: Repair[] = [];
  for (let change = 0; ; change++) {
    const { changes, repair } = answerOf(tryRepair(engine, level, shortest ?? 0, change));
    if (repair) found = [...found, repair].sort((a, b) => b.shortest - a.shortest || a.openings - b.openings);
    if (change + 1 >= changes) return found;
    yield { progress: (change + 1) / changes, found };
  }
}

/** Blocks for a moment, or some seconds with six moves. Null if no such riddle was found. */
export function generateRiddle(engine: Engine, order: RiddleOrder): GeneratedRiddle | null {
  const { seed, index = 0, moves, with: ideas = [] } = order;
  return answerOf(engine.ask('cf_generate_riddle', seed, index, moves, ideas.join(',')));
}
