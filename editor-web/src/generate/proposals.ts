/** Generated levels that are not in a pack yet. They outlast the dialog, so closing it by mistake loses none. */
import { type Generated, RIDDLE_MOVES } from '#game/engine';
import { named } from '#game/generator-words';
import { workers } from '../jobs/workers.ts';
import type { Draft } from '../model/draft.ts';
import { library } from '../model/library.ts';
import { Observable } from '../observable.ts';
import { t } from '../strings/index.ts';
import { madeNew } from './novelty.ts';
import { FIRST_WISHES, type Wishes } from './order-form.tsx';

type Figures = Omit<Generated, 'level' | 'naming'> | { grade: number };

export interface Proposal {
  isKept: boolean;
  /** Absent while it is being made. */
  made?: Figures & { draft: Draft };
}

const MOST_REPEATS = 6;

interface Place {
  seed: number;
  index: number;
}

/** A named level, or null if there is none. `turn` is its place in the order, by which it takes a target. */
async function ask(
  wishes: Wishes,
  like: string | undefined,
  turn: number,
  place: Place,
  signal: AbortSignal,
): Promise<(Figures & { level: string }) | null> {
  const { source, targets, bot, elements, ideas, moves } = wishes;
  if (source === 'riddles') {
    const riddle = await workers.run(
      'generateRiddle',
      { ...place, moves: moves ?? RIDDLE_MOVES.min, with: ideas },
      { signal },
    );
    return (
      riddle && {
        level: JSON.stringify({ ...JSON.parse(riddle.level), name: t().riddle.title }),
        grade: riddle.grade.grade,
      }
    );
  }
  const winRate = (targets[turn % targets.length] ?? 0) / 100;
  const { level, naming, ...figures } = await workers.run(
    'generate',
    { ...place, bot, moves, with: elements, like, winRate },
    { signal },
  );
  return { ...figures, level: named({ level, naming }) };
}

class Proposals extends Observable {
  wishes = FIRST_WISHES.fresh;
  list: Proposal[] = [];
  /** The one that a playtest is showing. */
  played: Proposal | undefined;
  failure: string | undefined;
  /** How many of the last order were left out, because each try repeated another. */
  repeats = 0;
  /** And how many riddles, because none was found. */
  unfound = 0;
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
    const { wishes } = this;
    const like = wishes.source === 'varied' ? library.inspection.text : undefined;
    this.stop();
    const running = new AbortController();
    const fresh = Array.from({ length: wishes.count }, (): Proposal => ({ isKept: false }));
    this.list = [...this.list.filter(({ isKept }) => isKept), ...fresh];
    this.running = running;
    this.failure = undefined;
    this.repeats = 0;
    this.unfound = 0;
    this.notify();
    try {
      await Promise.all(
        fresh.map((each, turn) => this.make(each, (place) => ask(wishes, like, turn, place, running.signal))),
      );
    } catch (error) {
      if (!running.signal.aborted) this.failure = error instanceof Error ? error.message : '';
    }
    if (this.running === running) this.stop();
  }

  private async make(proposal: Proposal, askAt: (place: Place) => ReturnType<typeof ask>): Promise<void> {
    for (let tries = 0; tries < MOST_REPEATS; tries++) {
      const answer = await askAt({ seed: this.seed, index: this.nextIndex++ });
      if (!answer) {
        this.unfound++;
        return;
      }
      const { level, ...figures } = answer;
      const others = [
        ...library.ids.map((id) => library.draftOf(id)),
        ...this.list.flatMap(({ made }) => made?.draft ?? []),
      ];
      const draft = madeNew(level, others);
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
