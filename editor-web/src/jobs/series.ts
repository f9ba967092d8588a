import { type Bot, mergeTallies, type Summary, summarize, type Tally } from '#game/engine';
import { Recent } from '../caches.ts';
import { core } from '../core.ts';
import type { Inspection } from '../model/draft.ts';
import { type Hand, reasonOf } from './scheduler.ts';

/** Fixed, so that a level shows the same figures whenever it is opened. */
export const SERIES_SEED = 1;

/** An edit waits for no more than the batch in hand, so batches are short. */
const BATCH_MS = 40;
const FIRST_BATCH: Record<Bot, number> = { casual: 8, skilled: 8, expert: 1 };

/** One bot's games on one level, so far. */
export class Series {
  tally: Tally | undefined;
  /** Games handed to workers, finished or not. */
  started = 0;
  milliseconds = 0;
  /** A batch that failed leaves a gap, so the series can only be forgotten. */
  failure: string | undefined;
  private summarized: Summary | undefined;

  constructor(
    readonly level: string,
    readonly bot: Bot,
  ) {}

  get games(): number {
    return this.tally?.games ?? 0;
  }

  get winRate(): number | undefined {
    return this.tally && this.tally.wins / this.tally.games;
  }

  get summary(): Summary | undefined {
    if (this.tally) this.summarized ??= summarize(core(), this.level, this.tally).value;
    return this.summarized;
  }

  /** Plays one more batch on the way to `wanted` games. */
  async play(hand: Hand, wanted: number): Promise<void> {
    const { level, bot, started: first } = this;
    const fitting = this.tally ? (BATCH_MS * this.games) / Math.max(this.milliseconds, 1) : FIRST_BATCH[bot];
    const batch = { bot, seed: SERIES_SEED, first, count: Math.min(wanted - first, Math.ceil(fitting)), curve: true };
    this.started += batch.count;
    try {
      const { value } = await hand.call((runner) => runner.begin('simulate', { level, batch }));
      this.tally = this.tally ? mergeTallies(core(), this.tally, value.tally) : value.tally;
      this.milliseconds += value.milliseconds;
      this.summarized = undefined;
    } catch (error) {
      this.failure = reasonOf(error);
    }
  }
}

/** Enough for a full pack's chart, and for undo to find its old results. */
export const knownSeries = new Recent<Series>(2500);

/** Undefined for a level with errors, and for a riddle, which is solved instead. */
export function seriesOf({ playable, isRiddle, rules }: Inspection, bot: Bot): Series | undefined {
  return playable && !isRiddle ? knownSeries.use(bot + rules, () => new Series(rules, bot)) : undefined;
}
