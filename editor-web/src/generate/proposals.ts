/** Generated levels that are not in a pack yet. They outlast the dialog, so closing it by mistake loses none. */
import { type Bot, type Generated, type Idea, type Ingredient, RIDDLE_MOVES } from '#game/engine';
import { named } from '#game/generator-words';
import { reasonOf } from '../jobs/scheduler.ts';
import { workers } from '../jobs/workers.ts';
import type { Draft } from '../model/draft.ts';
import { library } from '../model/library.ts';
import { Observable } from '../observable.ts';
import { t } from '../strings/index.ts';
import { madeNew } from './novelty.ts';

/** What is left out is the generator's to choose, or for a variation the open level's. */
interface Wishes {
  source: 'fresh' | 'varied' | 'riddles';
  /** In percent. They go to the levels in turn. */
  targets: number[];
  bot: Bot;
  elements: Ingredient[];
  ideas: Idea[];
  count: number;
  moves?: number;
}

type Figures = Omit<Generated, 'level' | 'naming'> | { grade: number };

export interface Proposal {
  isKept: boolean;
  /** Absent while it is being made. */
  made?: Figures & { draft: Draft };
}

const MOST_REPEATS = 6;

/** One series for as long as the page is open, so that its pictures take turns. */
const seed = Math.floor(Math.random() * 2 ** 32);
let nextIndex = 0;

/** A source's wishes begin afresh each time that it is chosen. */
export function firstWishes(source: Wishes['source']): Omit<Wishes, 'bot' | 'count'> {
  const [targets, moves] = [source === 'fresh' ? [70] : [], source === 'riddles' ? 3 : undefined];
  return { source, targets, elements: [], ideas: [], moves };
}

type Order = Wishes & { like?: string; signal: AbortSignal };

/** A named level, or null if there is none. `turn` is its place in the order, by which it takes a target. */
async function ask(order: Order, turn: number): Promise<(Figures & { level: string }) | null> {
  const { source, targets, bot, elements, ideas, moves, like, signal } = order;
  const place = { seed, index: nextIndex++ };
  if (source === 'riddles') {
    const input = { ...place, moves: moves ?? RIDDLE_MOVES.min, with: ideas };
    const riddle = await workers.run('generateRiddle', input, { signal });
    if (!riddle) return null;
    return {
      level: JSON.stringify({ ...JSON.parse(riddle.level), name: t().riddle.title }),
      grade: riddle.grade.grade,
    };
  }
  const input = { ...place, bot, moves, with: elements, like, winRate: (targets[turn % targets.length] ?? 0) / 100 };
  const { level, naming, ...figures } = await workers.run('generate', input, { signal });
  return { ...figures, level: named({ level, naming }) };
}

class Proposals extends Observable {
  wishes: Wishes = { ...firstWishes('fresh'), bot: 'skilled', count: 6 };
  list: Proposal[] = [];
  /** Of the last order: how many were left out as each try repeated another, or as no riddle was found. */
  shortfall: { repeats: number; unfound: number; failure?: string } = { repeats: 0, unfound: 0 };
  running: AbortController | undefined;

  get kept(): Draft[] {
    return this.list.flatMap(({ isKept, made }) => (isKept && made ? [made.draft] : []));
  }

  wish(change: Partial<Wishes>): void {
    this.wishes = { ...this.wishes, ...change };
    this.notify();
  }

  /** New ones take the place of those that were not kept. */
  async generate(): Promise<void> {
    this.stop();
    const running = new AbortController();
    const like = this.wishes.source === 'varied' ? library.inspection.text : undefined;
    const order = { ...this.wishes, like, signal: running.signal };
    const fresh = Array.from({ length: order.count }, (): Proposal => ({ isKept: false }));
    this.list = [...this.list.filter(({ isKept }) => isKept), ...fresh];
    this.running = running;
    this.shortfall = { repeats: 0, unfound: 0 };
    this.notify();
    await Promise.all(fresh.map((each, turn) => this.make(each, order, turn))).catch((error) => {
      if (!running.signal.aborted) this.shortfall.failure = reasonOf(error);
    });
    if (this.running === running) this.stop();
  }

  private async make(proposal: Proposal, order: Order, turn: number): Promise<void> {
    for (let tries = 0; tries < MOST_REPEATS && !proposal.made; tries++) {
      const answer = await ask(order, turn);
      if (!answer) {
        this.shortfall.unfound++;
        return;
      }
      const offered = this.list.flatMap(({ made }) => made?.draft ?? []);
      const draft = madeNew(answer.level, [...library.ids.map((id) => library.draftOf(id)), ...offered]);
      proposal.made = draft && { ...answer, draft };
    }
    if (!proposal.made) this.shortfall.repeats++;
    this.notify();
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
