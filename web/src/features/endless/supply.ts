/** Has each level made before it is asked for. */

import { freshSeed } from '../../engine/chain.ts';
import type { EndlessOrder } from '../../engine/endless.ts';
import { named } from '../../i18n/generated-names.ts';
import { textsReady } from '../../i18n/language.ts';
import { newSearcher } from '../../kit/searcher.ts';
import { elementsMet } from './met.ts';
import { type EndlessLevel, endlessRun, keepReady, readyLevels } from './records.ts';

type Place = Omit<EndlessOrder, 'among'>;

const worker = newSearcher();
const underWay = new Map<string, Promise<EndlessLevel>>();
const seedOfNewPlayer = freshSeed();

const nameOf = ({ seed, number, difficulty }: Place): string => `${seed} ${number} ${difficulty}`;

export const readyAt = (place: Place): EndlessLevel | undefined =>
  readyLevels().find((level) => nameOf(level) === nameOf(place));

/** The first level without a result. */
export function nextPlace(): Place {
  const run = endlessRun();
  if (run) return { seed: run.seed, number: run.played + 1, difficulty: run.difficulty };
  return { seed: readyLevels()[0]?.seed ?? seedOfNewPlayer, number: 1, difficulty: -1 };
}

async function make(place: Place, anew: boolean): Promise<EndlessLevel> {
  const among = await elementsMet();
  const ready = readyAt(place);
  if (ready && !anew && `${ready.among}` === `${among}`) return ready;
  const [{ naming, ...made }] = await Promise.all([
    worker.call((maker) => maker.makeEndlessLevel({ ...place, among })),
    textsReady(),
  ]);
  const level = { ...made, level: named({ level: made.level, naming }) };
  keepReady(level);
  return level;
}

/** The one that is ready, unless it is wanted `anew` or the player has met more elements since. Rejects if the worker fails. */
export function prepare(place: Place, anew = false): Promise<EndlessLevel> {
  const name = nameOf(place);
  const making = underWay.get(name) ?? make(place, anew).finally(() => underWay.delete(name));
  underWay.set(name, making);
  return making;
}

/** Whatever can come next: while a level has no result, a successor for each. A failure is told when one is asked for. */
export function prepareAhead(): void {
  const next = nextPlace();
  const current = endlessRun()?.current;
  const places =
    current?.number === next.number
      ? [current.ifWon, current.ifLost].map((difficulty) => ({ ...next, number: next.number + 1, difficulty }))
      : [next];
  for (const place of places) prepare(place).catch(() => undefined);
}
