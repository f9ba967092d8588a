import * as v from 'valibot';
import { digest } from '../../store/digest.ts';
import { recordKind } from '../../store/kind.ts';
import { Count, HIGHEST, ranked } from '../../store/values.ts';
import { games, IN_PLAY, type Place } from '../games/records.ts';

/** The engine's figure, or -1 before the first result. */
const Difficulty = v.pipe(v.number(), v.integer());

const EndlessLevel = v.object({
  seed: Count,
  /** From 1. */
  number: Count,
  difficulty: Difficulty,
  among: v.array(v.string()),
  level: v.string(),
  /** The difficulty after each result. */
  ifWon: Difficulty,
  ifLost: Difficulty,
});

const Run = v.object({
  seed: Count,
  /** The levels that have a result: that of their first attempt. */
  played: Count,
  won: Count,
  /** Of the level after those. */
  difficulty: Difficulty,
  /** The level that was opened last. */
  current: EndlessLevel,
});

export type EndlessLevel = v.InferOutput<typeof EndlessLevel>;
export type Run = v.InferOutput<typeof Run>;

const further = (a: Run, b: Run): Run =>
  ranked(a, b, ({ played, current, difficulty }) => [played, current.number, difficulty, current.level])[0];

/** By the seed of the series. Each device begins its own, and all are kept. */
export const runs = recordKind({
  name: 'endless',
  key: Count,
  schema: Run,
  merge: (a, b) => ({ ...further(a, b), won: Math.max(a.won, b.won) }),
  travel: (run, room) => (room === 2 ? run : undefined),
});

/** Play goes on in the series that is furthest on. */
export function endlessRun(): Run | undefined {
  const all = runs.entries().map(([, run]) => run);
  return all.length > 0 ? all.reduce(further) : undefined;
}

export const saveRun = (run: Run): void => void runs.put(run.seed, run);

/** The difficulty after each result, by the series' seed and the level's number. */
export const pastDifficulties = recordKind({
  name: 'endless rating',
  key: v.tuple([Count, Count]),
  ...HIGHEST,
  large: true,
  travel: (difficulty, room) => (room === 2 ? difficulty : undefined),
});

/** A difficulty as the player sees it. A series begins at 1,000. */
export const ratingOf = (difficulty: number): number => 600 + 10 * difficulty;

/** Only the first result of a level counts, whichever tab it comes from. */
export function noteResult({ seed, number, ifWon, ifLost }: EndlessLevel, isWon: boolean): void {
  const run = runs.get(seed);
  if (run?.played !== number - 1) return;
  const difficulty = isWon ? ifWon : ifLost;
  saveRun({ ...run, played: number, won: run.won + Number(isWon), difficulty });
  void pastDifficulties.add([seed, number], difficulty);
}

export const placeOf = ({ level }: EndlessLevel): Place => ({ game: 'chain', level: 'endless', deal: digest(level) });

/**
 * The level that was opened last, unless play goes on to the next. One that was restarted or is being practised has its
 * result already, but is left only by asking for another `number`.
 */
export async function levelInHand(number?: number): Promise<EndlessLevel | undefined> {
  const run = endlessRun();
  if (!run) return undefined;
  const { current, played } = run;
  await games.load([placeOf(current)]);
  const isUnderWay = games.get([placeOf(current), IN_PLAY])?.over === false;
  return played < current.number || (number ? number === current.number : isUnderWay) ? current : undefined;
}

const MOST_READY = 4;

/** The levels that this device has made ahead, the latest first. */
const ready = recordKind({ name: 'endless ready', key: v.null(), schema: v.array(EndlessLevel), scope: 'cache' });

export const readyLevels = (): EndlessLevel[] => ready.get(null) ?? [];

export const keepReady = (level: EndlessLevel): void =>
  void ready.put(null, [level, ...readyLevels()].slice(0, MOST_READY));
