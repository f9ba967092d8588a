/** Decides what each of the editor's workers does next. */
import { Observable } from '../observable.ts';
import type { InputOf, ProgressOf, ResultOf, Runner } from './jobs.ts';

/** The lowest goes first. Only what the designer asked for goes on while the workers rest. */
export const RANK = { asked: 0, dialog: 1, firstFigures: 2, list: 3, allGames: 4, study: 5, longStudy: 6 };

/** A worker that starts when it is called, and afresh after it was stopped. */
export interface Hand {
  call<Answer>(ask: (runner: Runner) => Promise<Answer>): Promise<Answer>;
  stop(error: Error): void;
}

/** Work that is wanted. It is met again and again, by several workers at once, for as long as it has a rank. */
export interface Demand {
  rank(): number | undefined;
  meet(hand: Hand): Promise<void>;
}

interface Options<Progress> {
  /** Aborting rejects the job at once. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** A study gives its worker up to anything more urgent, and later begins again. */
  rank?: number;
}

/** A new worker has to load the core, so a cancelled step gets this long to end by itself. */
const GRACE_MS = 200;
const REPORT_MS = 120;

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);

/** It notifies as results come in, a few times a second at most. */
export class Scheduler<Table> extends Observable {
  private readonly demands = new Set<Demand>();
  private isResting = false;
  private reportTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly idle: Hand[]) {
    super();
  }

  /** Returns the function that withdraws them. */
  demand(...demands: Demand[]): () => void {
    for (const demand of demands) this.demands.add(demand);
    this.dispatch();
    return () => {
      for (const demand of demands) this.demands.delete(demand);
    };
  }

  rest(isResting: boolean): void {
    this.isResting = isResting;
    this.dispatch();
  }

  /** Jobs of one rank begin in the order asked. */
  run<Name extends keyof Table & string>(
    name: Name,
    input: InputOf<Table[Name]>,
    { signal, onProgress, rank = RANK.asked }: Options<ProgressOf<Table[Name]>> = {},
  ): Promise<ResultOf<Table[Name]>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      let worker: Hand | undefined;
      const work = async (hand: Hand): Promise<unknown> => {
        let step = await hand.call((runner) => runner.begin(name, input));
        while (!step.done) {
          signal?.throwIfAborted();
          if (rank >= RANK.study && this.mostUrgent(rank)) return this.demands.add(job);
          onProgress?.(step.value as ProgressOf<Table[Name]>);
          this.report();
          step = await hand.call((runner) => runner.next());
        }
        return resolve(step.value);
      };
      const job: Demand = {
        rank: () => rank,
        meet: async (hand) => {
          this.demands.delete(job);
          worker = hand;
          await work(hand).catch(reject);
          worker = undefined;
        },
      };
      signal?.addEventListener('abort', () => {
        this.demands.delete(job);
        reject(signal.reason);
        setTimeout(() => worker?.stop(signal.reason), GRACE_MS);
      });
      this.demand(job);
    });
  }

  private mostUrgent(below = this.isResting ? RANK.dialog : Infinity): Demand | undefined {
    let [best, lowest]: [Demand | undefined, number] = [undefined, below];
    for (const demand of this.demands) {
      const rank = demand.rank() ?? Infinity;
      if (rank < lowest) [best, lowest] = [demand, rank];
    }
    return best;
  }

  private dispatch(): void {
    const demand = this.mostUrgent();
    const hand = demand && this.idle.pop();
    if (!hand) return;
    void demand.meet(hand).finally(() => {
      this.idle.push(hand);
      this.dispatch();
      this.report();
    });
    this.dispatch();
  }

  private report(): void {
    this.reportTimer ??= setTimeout(() => {
      this.reportTimer = undefined;
      this.notify();
    }, REPORT_MS);
  }
}
