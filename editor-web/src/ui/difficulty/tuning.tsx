/** Bringing the open level to a win rate: all at once, or by one suggested edit at a time. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Difference, Revision, Tuned } from '#game';
import { focusOn } from '../../focus.ts';
import { useStudy } from '../../jobs/use-study.ts';
import { useTask } from '../../jobs/use-task.ts';
import { workers } from '../../jobs/workers.ts';
import { inksOf } from '../../model/elements.ts';
import { parseExactly } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { TARGET_RANGE } from '../../model/targets.ts';
import { announce, tell } from '../../notices.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button, classes, Icon, InkArt } from '../controls/index.ts';
import { LevelPreview, PlayButton } from '../pack/pictures.tsx';
import { aimAt, differenceText, KeptParts, ratesText, revisionLines, shortfallText } from './revisions.tsx';
import { MarkingRow, StudyProgress, TaskButton } from './studies.tsx';

const apply = ({ level }: Revision): boolean => library.edit(() => parseExactly(level));

function idleGoals(tuned: Tuned): JSX.Element | null {
  const goals = tuned.idleGoals.map((goal) => t().goals[goal]).join(', ');
  return goals ? <small class="missed">{t().goalsIdle({ goals })}</small> : null;
}

const Offer = ({ choice, onUse }: { choice: Tuned; onUse(): void }): JSX.Element => (
  <li class="tuning-choice" aria-label={t().tuningWays[choice.way]}>
    <b>{t().tuningWays[choice.way]}</b>
    <LevelPreview level={choice.level} figure={percent(choice.rate)} size={108} />
    <small>{choice.differences.map(differenceText).join('. ')}</small>
    {idleGoals(choice)}
    <div class="tuning-choice-actions">
      <PlayButton level={choice.level} />
      <Button label={t().useOffer} icon="check" onClick={onUse} />
    </div>
  </li>
);

export function Tuning(): JSX.Element {
  const { inspection } = library;
  const { bot, targetPercent } = view;
  const target = targetPercent / 100;
  const task = useTask(inspection.text);
  /** What was made, or else what is offered. It is shown for as long as the open level is `level`. */
  const [report, setReport] = useState<{ level: string; headline: string; made?: Tuned; choices?: Tuned[] }>();

  function use(made: Tuned): void {
    if (!apply(made)) return;
    const headline = made.differences[0] ? t().tuned({ rates: ratesText(made), games: made.games }) : t().onTarget;
    setReport({ level: library.inspection.text, headline, made });
    announce([headline, ...revisionLines(made)].join(' '));
    focusOn('.tuning .task');
  }

  async function tune(): Promise<void> {
    const found = await task.run((options) => workers.run('tuneLevel', aimAt(inspection, bot, target), options));
    if (!found) return;
    if (found.reached) return use(found);
    const headline = shortfallText(found, target, inspection);
    setReport({ level: inspection.text, headline, choices: found.choices.concat(found.differences[0] ? found : []) });
    announce(headline);
  }

  return (
    <div class="part tuning">
      <h3>
        {t().tuneTitle({ bot })} <b>{percent(target)}</b>
      </h3>
      <input
        type="range"
        {...TARGET_RANGE}
        step={5}
        aria-label={t().targetLabel}
        aria-valuetext={percent(target)}
        value={targetPercent}
        style={{ '--filled': (targetPercent - TARGET_RANGE.min) / (TARGET_RANGE.max - TARGET_RANGE.min) }}
        onInput={({ currentTarget }) => view.set({ targetPercent: currentTarget.valueAsNumber })}
      />
      <KeptParts />
      <TaskButton task={task} label={t().tuneTo({ rate: percent(target) })} icon="sliders" onClick={tune} />
      {report?.level === inspection.text && (
        <div class={classes('tuning-report', (report.choices || report.made?.idleGoals[0]) && 'missed')}>
          <p>{report.headline}</p>
          <ul>
            {report.made
              ? revisionLines(report.made).map((line) => <li key={line}>{line}</li>)
              : report.choices?.map((each) => <Offer key={each.way} choice={each} onUse={() => use(each)} />)}
          </ul>
          {report.made && idleGoals(report.made)}
        </div>
      )}
    </div>
  );
}

function differenceArt({ kind, subject }: Difference): JSX.Element {
  const [weakest, stronger] = inksOf(subject);
  const ink = (kind === 'strengthen' && stronger) || weakest;
  return ink ? <InkArt ink={ink} /> : <Icon name={kind === 'moves' ? 'finger' : 'trophy'} />;
}

function suggestionRow(revision: Revision): JSX.Element {
  const { level, differences } = revision;
  function take(): void {
    // The list is about to be replaced.
    focusOn('.fold-suggestions button');
    if (apply(revision)) tell('done', revisionLines(revision).join('. '));
  }
  return (
    <MarkingRow key={level} cells={differences.flatMap((each) => [...each.cells, ...each.fromCells])} onClick={take}>
      {differences[0] && differenceArt(differences[0])}
      <span>{differences.map(differenceText).join('. ')}</span> <b>{ratesText(revision)}</b>
    </MarkingRow>
  );
}

export function Suggestions(): JSX.Element {
  const target = view.targetPercent / 100;
  const state = useStudy('suggestEdits', aimAt(library.inspection, view.bot, target));
  const isFruitless = state?.progress === 1 && state.found?.list.length === 0;
  const note = isFruitless ? t().noSuggestion : t().suggestionsNote({ target: percent(target) });
  return (
    <>
      <p class="note">{state?.found?.onTarget ? t().onTarget : note}</p>
      <ol class="suggestions">{state?.found?.list.map(suggestionRow)}</ol>
      <StudyProgress state={state} />
    </>
  );
}
