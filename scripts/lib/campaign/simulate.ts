/** The campaign's files, and the native command that plays them. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Bot, WinningGame } from '../../../web/src/engine/bots.ts';
import { campaignFiles } from '../../vite/campaign.ts';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

export interface Options {
  games: string;
  seed: string;
  threads?: string;
}

/** Tune on any other seed, so that the figures come from games that no level was fitted to. */
export const MEASURING: Options = { games: '1000', seed: '600' };

/** The part of a line of `chainfall simulate --json --curve --best` that is used here. */
export interface Simulation {
  name: string;
  moves: number;
  wins: number;
  winRate: number;
  /** For each goal, the wins whose last move met it. */
  goalsMetLast: number[];
  curve: number[];
  meanMoves: number;
  best: WinningGame | null;
}

export function fail(message: string, status = 1): never {
  console.error(`error: ${message}`);
  process.exit(status);
}

/** The command line's options. Their values are for `chainfall` to check. */
export function readOptions(defaults: Options): Options {
  const text = { type: 'string' } as const;
  try {
    return { ...defaults, ...parseArgs({ options: { games: text, seed: text, threads: text } }).values };
  } catch (error) {
    return fail(`${(error as Error).message}. See scripts/campaign --help.`, 2);
  }
}

export const readFixture = <Fixture>(name: string): Fixture =>
  JSON.parse(readFileSync(join(ROOT, 'tests/fixtures', name), 'utf8'));

export const levelFiles = campaignFiles(join(ROOT, 'levels'));

/** What the native command prints. If it fails, it has said why, and this process ends with its status. */
export function chainfall(...call: string[]): string {
  const { error, status, stdout } = spawnSync(join(ROOT, 'build/native/chainfall'), call, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (error) fail(error.message);
  if (status !== 0) process.exit(status ?? 1);
  return stdout;
}

/** `without` names an element that the bot is told nothing of. */
export function simulate(path: string, bot: Bot, options: Options & { without?: string }): Simulation {
  const flags = Object.entries({ bot, ...options }).map(([name, value]) => `--${name}=${value}`);
  return JSON.parse(chainfall('simulate', path, '--json', '--curve', '--best', ...flags));
}
