/** How well the campaign is tuned, and how soon advice comes. Run it with `scripts/benchmark tuning`. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { startModule } from '../../scripts/lib/modules.ts';
import { BOTS, simulate } from '../../web/src/engine/bots.ts';
import { suggestEdits } from '../../web/src/engine/studies.ts';
import { campaignOf, median, ROOT } from './runs.ts';

interface Level {
  moves: number;
  goals: unknown[];
  board: string[];
  ground?: string[];
  earns?: unknown;
}

interface Measured {
  wins: number;
  games: number;
  winRate: number;
  goalFailures: number[];
  goalsMetLast: number[];
}

const WITHIN = 5;
const LEAST_SHARE = 0.95;
const MOST_ADVICE_RATIO = 3;
const PANEL_GAMES = { casual: 2000, skilled: 2000, expert: 400 };
/** A series that the tuner never plays. */
const CHECK = ['--seed', '987654321', '--games', '2000'];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: 'string', default: '1' }, targets: { type: 'string', default: '45,60,75' } },
});
const parts = positionals.length > 0 ? positionals : ['free', 'kept', 'advice'];
const targets = options.targets.split(',').map(Number);
const files = campaignOf(ROOT)
  .sort()
  .filter((_, index) => index % Number(options.every) === 0);

function run(input: string, name: string, ...rest: string[]): { out: string; report: string } {
  const command = join(ROOT, 'build/native/chainfall');
  const { stdout, stderr } = spawnSync(command, [name, '-', '--threads', '1', ...rest], { input, encoding: 'utf8' });
  if (!stdout) throw new Error(stderr);
  return { out: stdout, report: stderr };
}

const measure = (level: string, ...series: string[]): Measured =>
  JSON.parse(run(level, 'simulate', '--json', ...series).out);

/** Unmet in a twentieth of the losses, or met last in a twentieth of the wins. */
const matters = ({ wins, games, goalFailures, goalsMetLast }: Measured, goal: number): boolean =>
  20 * (goalFailures[goal] ?? 0) > games - wins || 20 * (goalsMetLast[goal] ?? 0) > wins;

const cellsOf = ({ board, ground }: Level): string[][] =>
  board.map((row, y) => [...row].map((sign, x) => sign + (ground?.[y]?.[x] ?? '.')));

function isMirrored(level: Level): boolean {
  const rows = cellsOf(level).map((row) => row.map((cell) => cell.replace(/[rgbyp]/, '.')));
  return rows.every((row) => row.join() === [...row].reverse().join());
}

function cellsChanged(before: Level, after: Level): number {
  const was = cellsOf(before).flat();
  return cellsOf(after)
    .flat()
    .filter((cell, index) => cell !== was[index]).length;
}

function tuneCampaign(target: number, keep: string[]): Record<string, string | number> {
  const results = files.map((file) => {
    const text = readFileSync(file, 'utf8');
    const start = performance.now();
    const { out, report } = run(text, 'tune', '--target', `${target}`, ...keep);
    const seconds = (performance.now() - start) / 1000;
    const [before, after]: [Level, Level] = [JSON.parse(text), JSON.parse(out)];
    const check = measure(out, ...CHECK);
    const miss = Math.abs(100 * check.winRate - target);
    const idle = before.goals.flatMap((_, goal) => (matters(check, goal) ? [] : goal));
    const madeIdle = idle.some((goal) => matters(measure(text, '--games', '400'), goal));
    if (miss > WITHIN || madeIdle) {
      const fault = miss > WITHIN ? `at ${(100 * check.winRate).toFixed(1)}%` : 'has a goal made idle';
      console.log(`${basename(file)} for ${target}% ${keep.join(' ')} ${fault}\n${report}`);
    }
    return { before, after, miss, madeIdle, seconds };
  });
  const count = (holds: (result: (typeof results)[number]) => boolean): number => results.filter(holds).length;
  const landed = count(({ miss }) => miss <= WITHIN);
  const goalsAdded = count(({ before, after }) => after.goals.length > before.goals.length);
  if (landed < LEAST_SHARE * files.length || goalsAdded > 0) process.exitCode = 1;
  return {
    'Within 5 points': `${landed} of ${files.length}`,
    'Median miss': median(results.map(({ miss }) => miss)).toFixed(1),
    'Boards edited': count(({ before, after }) => cellsChanged(before, after) > 0),
    'Median cells': median(results.map(({ before, after }) => cellsChanged(before, after)).filter(Boolean)),
    'Rewards changed': count(({ before, after }) => JSON.stringify(before.earns) !== JSON.stringify(after.earns)),
    'Goals added': goalsAdded,
    'Made idle': count(({ madeIdle }) => madeIdle),
    'Mirrors broken': count(({ before, after }) => isMirrored(before) && !isMirrored(after)),
    'Median seconds': median(results.map(({ seconds }) => seconds)).toFixed(2),
  };
}

/** In WebAssembly, as the editor runs both, toward a rate 20 points from the level's own. */
async function timeAdvice(): Promise<void> {
  const core = await startModule('core');
  const ratios = files
    .filter((_, index) => index % 8 === 0)
    .map((file) => {
      const level = readFileSync(file, 'utf8');
      const panelStart = performance.now();
      const [, skilled] = BOTS.map((bot) => {
        return simulate(core, level, { bot, seed: 1, first: 0, count: PANEL_GAMES[bot], curve: true }).value;
      });
      const start = performance.now();
      const rate = (skilled?.wins ?? 0) / PANEL_GAMES.skilled;
      let first = Number.POSITIVE_INFINITY;
      const target = rate + (rate > 0.6 ? -0.2 : 0.2);
      const study = suggestEdits(core, { level, bot: 'skilled', seed: 1, target, kept: [] });
      for (let done = false; !done; ) {
        const step = study.next();
        done = step.done === true;
        if ((step.done ? step.value : step.value.found)?.list.length) first = Math.min(first, performance.now());
      }
      const panel = start - panelStart;
      return { first: (first - start) / panel, whole: (performance.now() - start) / panel, panel };
    });
  const spread = (values: number[]) => ({ median: median(values).toFixed(2), worst: Math.max(...values).toFixed(2) });
  console.log(`Advice on ${ratios.length} levels:`);
  console.table({
    "The panel's seconds": spread(ratios.map(({ panel }) => panel / 1000)),
    "The first advice, in the panel's times": spread(ratios.map(({ first }) => first)),
    'The whole list': spread(ratios.map(({ whole }) => whole)),
  });
  if (ratios.some(({ first }) => first > MOST_ADVICE_RATIO)) process.exitCode = 1;
}

console.log(`Tuning ${files.length} levels, one thread. ${cpus()[0]?.model}.`);
for (const [part, keep] of Object.entries({ free: [], kept: ['--keep', 'moves'] })) {
  if (!parts.includes(part)) continue;
  const rows = targets.map((target) => [[`${target}%`, ...keep].join(' '), tuneCampaign(target, keep)]);
  console.table(Object.fromEntries(rows));
}
if (parts.includes('advice')) await timeAdvice();
