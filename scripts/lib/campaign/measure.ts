/** `scripts/campaign measure`: prints the last section of docs/campaign.md, and checks the difficulty targets. */
import { BOTS } from '../../../web/src/engine/bots.ts';
import { chainfall, fail, levelFiles, readOptions, simulate } from './simulate.ts';
import { checkTargets, isPeak, meanRate, type Rates } from './targets.ts';

interface Measured extends Rates {
  id: string;
  episodeId: string;
  moves: number;
  stars: [number, number];
  /** The share of the skilled bot's games that earn three stars, in percent. */
  threeStars: number;
}

// Tune on any other seed, so that these figures come from games that no level was fitted to.
const options = readOptions({ games: '1000', seed: '600' });

function measure({ id, episodeId, path }: (typeof levelFiles)[number]): Measured {
  const { moves, stars }: Pick<Measured, 'moves' | 'stars'> = JSON.parse(chainfall('format', path));
  const skilled = simulate(path, 'skilled', options);
  return {
    id,
    episodeId,
    moves,
    stars,
    casual: 100 * simulate(path, 'casual', options).winRate,
    skilled: 100 * skilled.winRate,
    expert: 100 * simulate(path, 'expert', options).winRate,
    threeStars: 100 * (skilled.curve[moves - stars[1] - 1] ?? 0),
  };
}

function table(head: string[], rows: (string | number)[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const percent = (rate: number): string => `${rate.toFixed(1)}%`;

const levels = levelFiles.map(measure);
const episodeIds = [...new Set(levels.map((level) => level.episodeId))];
const checks = checkTargets(episodeIds.map((id) => levels.filter((level) => level.episodeId === id)));
// The half-width of a 95% interval is largest at a rate of one half.
const margin = 98 / Math.sqrt(Number(options.games));

const targetsTable = table(
  ['Target', 'Measured', 'Met'],
  checks.map(({ target, measured, met }) => [target, measured, met ? 'yes' : '**no**']),
);
const levelsTable = table(
  ['No.', 'Level', 'Moves', 'Stars', ...BOTS.map((bot) => `\`${bot}\``), '`skilled`, three stars'],
  [
    ...levels.map((level, index) => [
      index + 1,
      isPeak(level) ? `**${level.id}**` : level.id,
      level.moves,
      level.stars.join(', '),
      ...BOTS.map((bot) => percent(level[bot])),
      percent(level.threeStars),
    ]),
    ['', 'Mean', '', '', ...BOTS.map((bot) => percent(meanRate(levels, bot))), ''],
  ],
);

console.log(`These are bots' win rates, not people's. Each bot played each level ${options.games} times, with
\`chainfall simulate --seed ${options.seed}\`. A level's rate has a 95% margin of at most ${margin.toFixed(1)} points. Peaks are in bold.

${targetsTable}

${levelsTable}`);

const missed = checks.filter((check) => !check.met);
if (missed.length > 0) fail(missed.map((check) => `missed "${check.target}" with ${check.measured}`).join('; '));
