import type { JSX } from 'preact';
import type { Bot, Revision } from '#game';
import { useStudy } from '../../jobs/use-study.ts';
import type { Inspection } from '../../model/draft.ts';
import { parseExactly } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { notices } from '../../notices.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { DifferenceArt, differenceText, ratesText, revisionLines } from './differences.tsx';
import { StudyProgress } from './fold.tsx';
import { MarkingRow } from './marking-row.tsx';
import { aimAt } from './tune-controls.tsx';

function apply(revision: Revision, button: HTMLElement): void {
  // The list is about to be replaced.
  button.closest('.fold')?.querySelector('button')?.focus();
  if (library.edit(() => parseExactly(revision.level))) {
    notices.show({ kind: 'done', text: revisionLines(revision).join('. ') });
  }
}

function Suggestion({ revision }: { revision: Revision }): JSX.Element {
  const { differences } = revision;
  const cells = differences.flatMap(({ cells, fromCells }) => [...cells, ...fromCells]);
  return (
    <MarkingRow cells={cells} onClick={(button) => apply(revision, button)}>
      {differences[0] && <DifferenceArt difference={differences[0]} />}
      <span>{differences.map(differenceText).join('. ')}</span> <b>{ratesText(revision)}</b>
    </MarkingRow>
  );
}

export function Suggestions({ inspection, bot }: { inspection: Inspection; bot: Bot }): JSX.Element {
  const target = view.state.targetPercent / 100;
  const state = useStudy('suggestEdits', aimAt(inspection, bot, target));
  const list = state?.found?.list ?? [];

  function note(): string {
    if (state?.found?.onTarget) return t().onTarget;
    return state?.found && state.progress === 1 && list.length === 0
      ? t().noSuggestion
      : t().suggestionsNote({ target: percent(target) });
  }

  return (
    <>
      <p class="note">{note()}</p>
      <ol class="suggestions">
        {list.map((revision) => (
          <Suggestion key={revision.level} revision={revision} />
        ))}
      </ol>
      <StudyProgress state={state} />
    </>
  );
}
