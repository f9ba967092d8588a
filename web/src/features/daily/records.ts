import * as v from 'valibot';
import { recordKind } from '../../store/kind.ts';
import { byRank, Count, furthest, type Ranks, Time } from '../../store/values.ts';

const Day = v.pipe(v.string(), v.isoDate());

const DailyAttempt = v.object({
  /** When its first move was made, or its first hint shown. */
  begun: Time,
  /** It was begun after its day, and adds nothing to a streak. */
  late: v.boolean(),
  status: v.picklist(['playing', 'won', 'lost', 'given-up']),
  /** Packed by the engine. Empty if the day came by a link from another device. */
  moves: v.string(),
  /** How many moves those are. */
  made: Count,
  score: Count,
  stars: Count,
  par: Count,
  /** Of the day's level that it was played on. Absent for the first. */
  edition: v.optional(Count),
  /** How many were shown. Absent if that is not known. */
  hints: v.optional(Count),
});

export type DailyAttempt = v.InferOutput<typeof DailyAttempt>;

/** The day's best attempt, and other devices' that have moves: one of those may still be under way, and do better. */
const DayRecord = v.object({ ...DailyAttempt.entries, others: v.optional(v.array(DailyAttempt)) });

const attemptsIn = ({ others = [], ...best }: v.InferOutput<typeof DayRecord>): DailyAttempt[] => [best, ...others];

export type FinalStatus = Exclude<DailyAttempt['status'], 'playing'>;

export const isFinished = (attempt: DailyAttempt | undefined): attempt is DailyAttempt & { status: FinalStatus } =>
  attempt !== undefined && attempt.status !== 'playing';

export const editionOf = (attempt: DailyAttempt): number => attempt.edition ?? 1;

export const isUnaided = ({ status, hints }: DailyAttempt): boolean => status === 'won' && hints === 0;

function merit(attempt: DailyAttempt): Ranks {
  const { status, stars, made, score, begun, moves, par } = attempt;
  const isWon = status === 'won';
  const ties = [moves !== '', -begun, status, moves, stars, par, attempt.edition ?? 0, attempt.hints ?? -1];
  return [isWon, isFinished(attempt), isWon && stars, isWon && -made, isUnaided(attempt), score, made, ...ties];
}

const goesOnFrom = (later: DailyAttempt, earlier: DailyAttempt): boolean =>
  later.begun === earlier.begun && later.moves.startsWith(earlier.moves);

/** Each day's first attempt on a device. Of two devices' the better counts, and it is on time if either was. */
export const dailies = recordKind({
  name: 'daily',
  key: Day,
  schema: DayRecord,
  // Version 1 did not count hints, and a build that reads it would drop them.
  migrations: [(attempt: DailyAttempt) => ({ ...attempt, hints: undefined })],
  merge(a, b) {
    const all = [a, b].flatMap(attemptsIn).map((attempt) => ({ ...attempt, late: a.late && b.late }));
    const [best = a, ...rest] = furthest(all.sort(byRank(merit)), goesOnFrom);
    const others = rest.filter(({ moves }) => moves !== '');
    return { ...best, ...(others.length > 0 && { others }) };
  },
  travel({ others, ...attempt }, room) {
    if (!isFinished(attempt)) return undefined;
    const light = { ...attempt, begun: 0, moves: '' };
    return room === 2 ? light : { ...light, score: 0, hints: isUnaided(attempt) ? 0 : undefined };
  },
});

/** Every device's first attempt, the best first. */
export function attemptsOn(day: string): DailyAttempt[] {
  const record = dailies.get(day);
  return record ? attemptsIn(record) : [];
}

export const attemptOn = (day: string): DailyAttempt | undefined => attemptsOn(day)[0];

export const allAttempts = (): Map<string, DailyAttempt> => new Map(dailies.entries());

/** The result in the friend's link that was last followed to a day, as it was written there. */
export const friendsResults = recordKind({ name: 'daily friend', key: Day, schema: v.string() });
