/** `scripts/riddles`: gives each new day a riddle. A month is a pack, and a riddle's id is its date. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { datesOf, FIRST_MONTH, monthAt } from './calendar.ts';

const ROOT = resolve(import.meta.dirname, '../../..');
const SERIES = 20261201;
/** From Sunday to Saturday. */
const MOVES = [5, 3, 3, 4, 4, 4, 5];
/** The ideas take turns. Those that are slow to compose come only on the days with short riddles. */
const LONG = ['aim', 'stone', 'spare', 'column', 'ice', 'join', 'bomb', 'acorn', 'rocket', 'cage', 'combo'];
const IDEAS: Record<number, string[]> = {
  3: ['ring', 'current', 'prism', 'aim,stone', 'nova', 'moss', 'spare', 'combo', 'rocket,ice'],
  4: [...LONG, 'current', 'spare,aim'],
  5: LONG,
};

interface Riddle {
  board: string[];
}

/** The same for boards that differ only in the names of their colours. */
function patternOf({ board }: Riddle): string {
  const signs = board.join();
  return signs.replace(/[rgbyp]/g, (color) => `${signs.indexOf(color)} `);
}

function riddleFor(date: string, taken: Set<string>): object {
  const day = (Date.parse(date) - Date.parse(`${FIRST_MONTH}-01`)) / 86_400_000;
  const moves = MOVES[new Date(date).getUTCDay()] ?? 0;
  const ideas = IDEAS[moves] ?? [];
  for (let seed = SERIES; ; seed++) {
    const call = `generate --riddles --moves ${moves} --with ${ideas[day % ideas.length]} --first ${day + 1} --seed ${seed}`;
    const { status, stdout, stderr, error } = spawnSync(join(ROOT, 'build/native/chainfall'), call.split(' '), {
      encoding: 'utf8',
    });
    // It exits with 1 if it finds no riddle.
    if (status === 1) continue;
    if (status !== 0) throw error ?? new Error(stderr);
    const { version: _version, name: _name, ...riddle } = JSON.parse(stdout).levels[0];
    if (taken.has(patternOf(riddle))) continue;
    taken.add(patternOf(riddle));
    return { id: date, ...riddle };
  }
}

const taken = new Set<string>();
for (let position = 0; monthAt(position) <= (process.argv[2] ?? FIRST_MONTH); position++) {
  const month = monthAt(position);
  const file = join(ROOT, `levels/riddles/daily/${month.slice(0, 4)}/${month}.json`);
  if (existsSync(file)) {
    for (const riddle of JSON.parse(readFileSync(file, 'utf8')).levels) taken.add(patternOf(riddle));
    continue;
  }
  const lines = datesOf(month).map((date) => JSON.stringify(riddleFor(date, taken)));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `{"version":3,"id":"riddles-daily","levels":[\n${lines.join(',\n')}\n]}\n`);
  console.log(`Added ${month}.`);
}
