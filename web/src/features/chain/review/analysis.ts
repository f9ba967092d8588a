import type { MoveReview, ReviewTotal } from '../../../engine/review.ts';
import { newSearcher } from '../searcher.ts';

/** What is known of a game so far. */
export interface Findings {
  status: 'running' | 'done' | 'failed';
  moves: string[];
  /** Of the first moves, until it is done. */
  lines: MoveReview[];
  total?: ReviewTotal;
}

/** So that a second look at the same game costs nothing. */
let latest: { savedGame: string; findings: Findings } | undefined;

/** The review of one saved game, which fills in a move at a time. */
export class Analysis {
  findings: Findings = { status: 'running', moves: [], lines: [] };
  isStopped = false;
  private readonly worker = newSearcher();

  private onChange?: () => void;

  constructor(private readonly savedGame: string) {}

  /** Also to try again after a failure. */
  async run(onChange: () => void): Promise<void> {
    this.onChange = onChange;
    if (latest?.savedGame === this.savedGame) return this.update(latest.findings);
    this.update({ status: 'running', lines: [], total: undefined });
    try {
      const { value } = await this.worker.call(async (reviewer) => reviewer.startReview(this.savedGame));
      if (!value) throw new Error('The saved game was refused');
      this.update(value);
      while (!this.isStopped) {
        const next = await this.worker.call((reviewer) => reviewer.reviewNextMove());
        if (!next) break;
        this.update({ lines: [...this.findings.lines, next.line], total: next.total });
      }
      if (this.isStopped) return;
      this.update({ status: 'done' });
      latest = { savedGame: this.savedGame, findings: this.findings };
    } catch {
      this.update({ status: 'failed' });
    } finally {
      this.worker.stop();
    }
  }

  stop(): void {
    this.isStopped = true;
    this.worker.stop();
  }

  private update(change: Partial<Findings>): void {
    if (this.isStopped) return;
    this.findings = { ...this.findings, ...change };
    this.onChange?.();
  }
}
