/** `scripts/campaign measure`: prints the campaign's tables, and checks the difficulty targets. */
import { BOTS } from '../../../web/src/engine/bots.ts';
import { chainfall, fail, levelFiles, MEASURING, readFixture, readOptions, simulate } from './simulate.ts';
import { checkTargets, meanRate, peaksOf, type RatedLevel, type Showcase } from './targets.ts';

interface Measured extends RatedLevel {
  path: string;
  moves: number;
  stars: [number, number];
  /** The share of the skilled bot's games that earn three stars, in percent. */
  threeStars: number;
  meanMoves: Pick<Showcase, 'skilled' | 'expert'>;
}

const options = readOptions(MEASURING);
// The expert is about 40 times slower, and no target rests on its rate in one level.
const expertGames = Math.ceil(Number(options.games) / 10);
const { elements } = readFixture<{ elements: Record<string, string[]> }>('campaign-elements.json');

function measure({ id, path }: (typeof levelFiles)[number]): Measured {
  const { moves, stars }: Pick<Measured, 'moves' | 'stars'> = JSON.parse(chainfall('format', path));
  const skilled = simulate(path, 'skilled', options);
  const expert = simulate(path, 'expert', { ...options, games: String(expertGames) });
  return {
    id,
    path,
    moves,
    stars,
    casual: 100 * simulate(path, 'casual', options).winRate,
    skilled: 100 * skilled.winRate,
    expert: 100 * expert.winRate,
    threeStars: 100 * (skilled.curve[moves - stars[1] - 1] ?? 0),
    meanMoves: { skilled: skilled.meanMoves, expert: expert.meanMoves },
    rarestLastGoal: (100 * Math.min(...skilled.goalsMetLast)) / Math.max(skilled.wins, 1),
  };
}

function showcasesOf(element: string, ids: string[], levels: Measured[]): Showcase[] {
  return ids.map((id, index) => {
    const level =
      levels.find((each) => each.id === id) ?? fail(`campaign-elements.json names "${id}", which is no level's id.`);
    const unaware = simulate(level.path, 'skilled', { ...options, without: element }).meanMoves;
    return { element, id, teaches: index === 0, unaware, ...level.meanMoves };
  });
}

function table(head: string[], rows: (string | number)[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const percent = (rate: number): string => `${rate.toFixed(1)}%`;

const levels = levelFiles.map(measure);
const peaks = peaksOf(levels);
const showcases = Object.entries(elements).flatMap(([element, ids]) => showcasesOf(element, ids, levels));
const checks = checkTargets(levels, showcases);
// The half-width of a 95% interval is largest at a rate of one half.
const margin = (games: number): string => (98 / Math.sqrt(games)).toFixed(1);

const targetsTable = table(
  ['Target', 'Measured', 'Met'],
  checks.map(({ target, measured, met }) => [target, measured, met ? 'yes' : '**no**']),
);
const showcasesTable = table(
  ['Element', 'Level', '`skilled --without`', '`skilled`', '`expert`'],
  showcases.map(({ element, id, unaware, skilled, expert }) => [
    element,
    id,
    ...[unaware, skilled, expert].map((moves) => moves.toFixed(1)),
  ]),
);
const levelsTable = table(
  ['No.', 'Level', 'Moves', 'Stars', ...BOTS.map((bot) => `\`${bot}\``), '`skilled`, three stars'],
  [
    ...levels.map((level, index) => [
      index + 1,
      peaks.includes(level) ? `**${level.id}**` : level.id,
      level.moves,
      level.stars.join(', '),
      ...BOTS.map((bot) => percent(level[bot])),
      percent(level.threeStars),
    ]),
    ['', 'Mean', '', '', ...BOTS.map((bot) => percent(meanRate(levels, bot))), ''],
  ],
);

console.log(`These are bots' win rates, not people's. \`casual\` and \`skilled\` played each level ${options.games} times and \`expert\` ${expertGames}, with
\`chainfall simulate --seed ${options.seed}\`. A level's rate has a 95% margin of at most ${margin(Number(options.games))} points, and ${margin(expertGames)} for \`expert\`. Peaks are
in bold.

${targetsTable}

### What the bots know of each element

Mean moves to win, on the element's teaching level and two later ones. \`--without\` is the same bot told nothing of the
element. Games are played past the limit, and one that is never won counts as 200 moves.

${showcasesTable}

### Every level

${levelsTable}`);

const missed = checks.filter((check) => !check.met);
if (missed.length > 0) fail(missed.map((check) => `missed "${check.target}" with ${check.measured}`).join('; '));
