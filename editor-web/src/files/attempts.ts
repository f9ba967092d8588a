/** Brings in a playtester's attempts, and says what became of each. */
import { problemText } from '#game';
import { words } from '#game/publishing-words';
import type { AttemptsReading } from '#game/sharing';
import { library } from '../model/library.ts';
import { notices } from '../notices.ts';
import { receiveAttempts } from '../playtests/receive.ts';
import { view } from '../view.ts';

export function importAttempts({ problems, levels }: AttemptsReading, packId: string, isChallenge = false): void {
  const text = words();
  const refused = problems.map((problem) => problemText(problem));
  if (levels.length === 0) {
    notices.show({ kind: 'error', text: text.noAttemptsAdded, details: refused });
    return;
  }
  const {
    added,
    earlier,
    known,
    newLevels,
    noRoom,
    firstId = '',
  } = receiveAttempts(library, levels, packId, !isChallenge);
  const counts = { earlier, known, newLevels, noRoom };
  const remarks = (['earlier', 'newLevels', 'known', 'noRoom'] as const).flatMap((what) =>
    counts[what] > 0 ? text.receipt[what]({ count: counts[what] }) : [],
  );
  const show = (): void => {
    library.open(firstId);
    view.set({ dialog: 'attempts' });
  };
  library.open(firstId);
  if (isChallenge) view.set({ panel: 'board' });
  notices.show({
    kind: refused.length + noRoom > 0 ? 'warning' : 'done',
    text: added > 0 ? text.attemptsAdded({ count: added }) : text.noAttemptsAdded,
    details: [...remarks, ...refused],
    action: { label: text.showAttempts, run: show },
    topic: 'attempts',
    stays: !isChallenge,
  });
}
