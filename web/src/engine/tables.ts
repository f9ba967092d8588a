/**
 * The engine's tables (engine/chain/rules/signs.h and goals.h), and the types that follow from them. A record keyed by
 * one of these types does not compile until it has an entry for a new row.
 */
import { GROUNDS, type MISSILES, SIGNS, SUBJECTS } from '#wasm/tables.ts';

export * from '#wasm/tables.ts';

export type SignKind = (typeof SIGNS)[number];
export type GroundKind = (typeof GROUNDS)[number];
export type SubjectKind = (typeof SUBJECTS)[number];

/** A letter of a board's rows, and of its ground's. */
export type Sign = SignKind['letter'];
export type Ground = GroundKind['letter'];
export type Color = Extract<SignKind, { role: 'token' }>['element'];
/** A key of `earns`. */
export type Reward = Extract<SignKind, { reward: true }>['element'];
/** What a goal is about. */
export type Subject = SubjectKind['name'];
/** Whatever its strength: "stone", "moss", "prism". Colours are not among them. */
export type Element = Exclude<NonNullable<(SignKind | GroundKind)['element']>, Color>;
/** What a foe throws, which is also who it is. */
export type Missile = (typeof MISSILES)[number];

/** The fewest tokens that earn each reward. A ring may earn one of them. */
export type Earns = Partial<Record<Reward, number | 'ring'>>;

type Keyed<Key, Value> = Key extends string ? Record<Key, Value> : unknown;
type GoalOf<Kind> = Kind extends SubjectKind
  ? { type: Kind['type'] } & Keyed<Kind['subjectKey'], Kind['name']> & Keyed<Kind['amountKey'], number>
  : never;
/** As a level's JSON has it. */
export type Goal = GoalOf<SubjectKind>;

export const COLORS: readonly Color[] = SIGNS.flatMap((kind) => (kind.role === 'token' ? [kind.element] : []));
export const REWARDS = SIGNS.filter((kind): kind is Extract<SignKind, { reward: true }> => kind.reward);
export const USUAL_EARNS: Earns = Object.fromEntries(
  REWARDS.filter((kind) => kind.usuallyEarnedBy > 0).map((kind) => [kind.element, kind.usuallyEarnedBy]),
);

function byLetter<Kind extends { letter: string }>(kinds: readonly Kind[]): (letter: string) => Kind | undefined {
  const known = new Map(kinds.map((kind) => [kind.letter, kind]));
  return (letter) => known.get(letter);
}

export const signKind = byLetter<SignKind>(SIGNS);
export const groundKind = byLetter<GroundKind>(GROUNDS);

/** The rows of an element or a colour, weakest first. A row's `name` is also its sprite's, unless its role is `nothing`. */
export function kindsOf(element: string): (SignKind | GroundKind)[] {
  return [...SIGNS, ...GROUNDS].filter((kind) => kind.element === element);
}

/** Undefined for a draft's goal that names none. */
export function subjectOf(goal: Goal): SubjectKind;
export function subjectOf(goal: unknown): SubjectKind | undefined;
export function subjectOf(goal: unknown): SubjectKind | undefined {
  const fields: Record<string, unknown> = Object(goal);
  return SUBJECTS.find(
    ({ type, subjectKey, name }) => fields.type === type && (!subjectKey || fields[subjectKey] === name),
  );
}

export function goalAbout(
  { type, name, subjectKey, amountKey, usualAmount }: SubjectKind,
  amount: number = usualAmount,
): Goal {
  return { type, ...(subjectKey && { [subjectKey]: name }), ...(amountKey && { [amountKey]: amount }) } as Goal;
}
