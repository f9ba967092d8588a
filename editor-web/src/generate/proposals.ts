/** Generated levels that are not in a pack yet. They outlast the dialog, so closing it by mistake loses none. */
import type { Generated, Order } from '#game/engine';
import { named } from '#game/generator-words';
import { workers } from '../jobs/workers.ts';
import type { Draft } from '../model/draft.ts';
import { library } from '../model/library.ts';
import { Observable } from '../observable.ts';
import { madeNew } from './novelty.ts';
import { FIRST_WISHES, type Wishes } from './order-form.tsx';

export interface Proposal {
  isKept: boolean;
  /** Absent while it is being made. */
  made?: Omit<Generated, 'level'> & { draft: Draft };
}

const MOST_REPEATS = 6;

class Proposals extends Observable {
  wishes = FIRST_WISHES.fresh;
  list: Proposal[] = [];
  /** The one that a playtest is showing. */
  played: Proposal | undefined;
  failure: string | undefined;
  /** How many of the last order were left out, because each try repeated another. */
  repeats = 0;
  private running: AbortController | undefined;
  /** One series for as long as the page is open, so that its pictures take turns. */
  private readonly seed = Math.floor(Math.random() * 2 ** 32);
  private nextIndex = 0;

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  get kept(): Draft[] {
    return this.list.flatMap(({ isKept, made }) => (isKept && made ? [made.draft] : []));
  }

  wish(wishes: Wishes): void {
    this.wishes = wishes;
    this.notify();
  }

  /** New ones take the place of those that were not kept. */
  async generate(): Promise<void> {
    const { source, targets, bot, elements, count, moves } = this.wishes;
    const order = { bot, moves, with: elements, like: source === 'varied' ? library.inspection.text : undefined };
    const rateAt = (place: number): number => (targets[place % targets.length] ?? 0) / 100;
    this.stop();
    const running = new AbortController();
    const fresh = Array.from({ length: count }, (): Proposal => ({ isKept: false }));
    this.list = [...this.list.filter(({ isKept }) => isKept), ...fresh];
    this.running = running;
    this.failure = undefined;
    this.repeats = 0;
    this.notify();
    try {
      await Promise.all(
        fresh.map((each, place) => this.make(each, { ...order, winRate: rateAt(place) }, running.signal)),
      );
    } catch (error) {
      if (!running.signal.aborted) this.failure = error instanceof Error ? error.message : '';
    }
    if (this.running === running) this.stop();
  }

  private async make(proposal: Proposal, order: Omit<Order, 'seed'>, signal: AbortSignal): Promise<void> {
    for (let tries = 0; tries < MOST_REPEATS; tries++) {
      const place = { seed: this.seed, index: this.nextIndex++ };
      const { level, naming, ...figures } = await workers.run('generate', { ...order, ...place }, { signal });
      const others = [
        ...library.ids.map((id) => library.draftOf(id)),
        ...this.list.flatMap(({ made }) => made?.draft ?? []),
      ];
      const draft = madeNew(named({ level, naming }), others);
      if (!draft) continue;
      proposal.made = { ...figures, draft };
      this.notify();
      return;
    }
    this.repeats++;
  }

  stop(): void {
    this.running?.abort();
    this.running = undefined;
    this.list = this.list.filter(({ made }) => made);
    this.notify();
  }

  keep(proposals: Proposal[], isKept: boolean): void {
    for (const proposal of proposals) proposal.isKept = isKept && proposal.made !== undefined;
    this.notify();
  }

  takeKept(): Draft[] {
    const { kept } = this;
    this.list = this.list.filter(({ isKept }) => !isKept);
    this.stop();
    return kept;
  }
}

export const proposals = new Proposals();
