import type { MoveReview, ReviewTotal } from '../../../engine/review.ts';
import { newSearcher } from '../../../kit/searcher.ts';

/** What is known of a game so far: of its first moves, until it is done. */
export interface Findings {
  lines: MoveReview[];
  total?: ReviewTotal;
}

/** So that a second look at the same game costs nothing. */
let latest: { save: string; findings: Findings } | undefined;

/** Reviews a saved game, and tells what it has found after each move. Rejects if it fails or is aborted. */
export async function analyse(save: string, tell: (findings: Findings) => void, signal: AbortSignal): Promise<void> {
  if (latest?.save === save) return tell(latest.findings);
  const searcher = newSearcher();
  signal.addEventListener('abort', () => searcher.stop());
  try {
    const { value } = await searcher.call(async (bot) => bot.startReview(save));
    if (!value) throw new Error('The saved game was refused');
    let findings: Findings = { lines: [], total: value.total };
    while (true) {
      tell(findings);
      const next = await searcher.call(async (bot) => bot.reviewNextMove());
      if (!next) break;
      findings = { lines: [...findings.lines, next.line], total: next.total };
    }
    latest = { save, findings };
  } finally {
    searcher.stop();
  }
}
