/** What the campaign's difficulty must be. Rates are the bots' wins, in percent. */
import type { Bot } from '../../../web/src/engine/bots.ts';
import { GRADE_FROM } from '../../../web/src/engine/grades.ts';

export type Rates = Record<Bot, number>;

export interface RatedLevel extends Rates {
  id: string;
  /** The share of the skilled bot's wins, in percent, that end on the goal that ends fewest. */
  rarestLastGoal: number;
}

/** The mean moves that the bots need on a level that shows off an element. */
export interface Showcase {
  element: string;
  id: string;
  teaches: boolean;
  /** The skilled bot, told nothing of the element. */
  unaware: number;
  skilled: number;
  expert: number;
}

export interface Check {
  target: string;
  measured: string;
  met: boolean;
}

/**
 * The median of `casual` in each stretch. The shape is that of people's pass rates in the public records of a
 * tile-matching game (JiayuLi-997/DAF-for-churn): 96%, 79% and 54%. That does not make a bot's rate people's.
 */
const STRETCHES = [
  { from: 1, to: 20, least: 90, most: 100 },
  { from: 21, to: 60, least: 70, most: 85 },
  { from: 61, to: Number.POSITIVE_INFINITY, least: 45, most: 62 },
];
/** How far below its stretch's median a peak lies, in points. */
const PEAK_DEPTH = 15;
/** These only teach, and may have a goal that is met in passing. */
const FIRST_LESSONS = 10;

function medianOf(levels: Pick<Rates, 'casual'>[], { from, to }: (typeof STRETCHES)[number]): number {
  const rates = levels
    .slice(from - 1, to)
    .map(({ casual }) => casual)
    .sort((a, b) => a - b);
  return ((rates[(rates.length - 1) >> 1] ?? 0) + (rates[rates.length >> 1] ?? 0)) / 2;
}

/** For each level, by how many points `casual` does better there than in the stretch around it. */
const easeOf = (levels: Pick<Rates, 'casual'>[]): number[] =>
  STRETCHES.flatMap((stretch) =>
    levels.slice(stretch.from - 1, stretch.to).map(({ casual }) => casual - medianOf(levels, stretch)),
  );

/** The levels that the map marks as hard. */
export function peaksOf<Level extends Pick<Rates, 'casual'>>(levels: Level[]): Level[] {
  const ease = easeOf(levels);
  return levels.filter((_, index) => (ease[index] ?? 0) <= -PEAK_DEPTH);
}

export const meanRate = (levels: Rates[], bot: Bot): number =>
  levels.reduce((sum, level) => sum + level[bot], 0) / levels.length;

function atLeast(subject: string, least: number, measured: number, unit: string): Check {
  const shown = unit === '' ? String(measured) : measured.toFixed(1);
  return { target: `${subject}: at least ${least}${unit}`, measured: shown + unit, met: measured >= least };
}

/** The most levels in a row that are harder than their stretch's median. */
function longestClimb(levels: Rates[]): number {
  const climbs = easeOf(levels).map((ease) => (ease < 0 ? '/' : ' '));
  return Math.max(
    ...climbs
      .join('')
      .split(' ')
      .map(({ length }) => length),
  );
}

/** Names the level that comes nearest to missing the target. */
function eachAtLeast<Level extends { id: string }>(
  subject: string,
  least: number,
  levels: Level[],
  percentOf: (level: Level) => number,
): Check {
  const lowest = levels.reduce((worst, level) => (percentOf(level) < percentOf(worst) ? level : worst));
  const check = atLeast(subject, least, percentOf(lowest), '%');
  return { ...check, measured: `${check.measured} (\`${lowest.id}\`)` };
}

/** The levels are in playing order. */
export function checkTargets(levels: RatedLevel[], showcases: Showcase[]): Check[] {
  const teaching = levels.filter((level) => showcases.some(({ id, teaches }) => teaches && id === level.id));
  const later = levels.slice(FIRST_LESSONS);
  const saved = (moves: number, before: number): number => 100 * (1 - moves / before);
  const lead = (better: Bot, worse: Bot): number => meanRate(levels, better) - meanRate(levels, worse);
  const climb = longestClimb(levels);
  return [
    eachAtLeast('`casual` on each of the first five levels', 95, levels.slice(0, 5), (level) => level.casual),
    eachAtLeast("`casual` on each later element's teaching level", 80, teaching, (level) => level.casual),
    eachAtLeast('`casual` on every level', 10, levels, (level) => level.casual),
    eachAtLeast('`skilled` on every level', GRADE_FROM.hard, levels, (level) => level.skilled),
    ...STRETCHES.map((stretch) => {
      const median = medianOf(levels, stretch);
      return {
        target: `Median of \`casual\` on levels ${stretch.from} to ${Math.min(stretch.to, levels.length)}: ${stretch.least} to ${stretch.most}%`,
        measured: `${median.toFixed(1)}%`,
        met: median >= stretch.least && median <= stretch.most,
      };
    }),
    atLeast(`Peaks, where \`casual\` is ${PEAK_DEPTH} points under that median`, 25, peaksOf(levels).length, ''),
    { target: 'Levels in a row under that median, with no rest: at most 5', measured: String(climb), met: climb <= 5 },
    atLeast('Mean of `skilled` above `casual`', 10, lead('skilled', 'casual'), ' points'),
    atLeast('Mean of `expert` above `skilled`', 5, lead('expert', 'skilled'), ' points'),
    eachAtLeast(
      'Wins of `skilled` that end on each goal, after the first lessons',
      10,
      later,
      (level) => level.rarestLastGoal,
    ),
    eachAtLeast('Moves that `skilled` saves by knowing an element', 15, showcases, (on) =>
      saved(on.skilled, on.unaware),
    ),
    eachAtLeast('Moves that `expert` saves on `skilled` there', 5, showcases, (on) => saved(on.expert, on.skilled)),
  ];
}
