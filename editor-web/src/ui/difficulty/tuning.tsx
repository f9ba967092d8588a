import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Bot, Tuned, Tuning as TuningFound } from '#game';
import { useTask } from '../../jobs/use-task.ts';
import { workers } from '../../jobs/workers.ts';
import type { Inspection } from '../../model/draft.ts';
import { parseExactly } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { TARGET_RANGE } from '../../model/targets.ts';
import { announce } from '../../notices.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button, classes } from '../controls/index.ts';
import { LevelPreview, PlayButton } from '../pack/level-preview.tsx';
import { differenceText, ratesText, revisionLines } from './differences.tsx';
import { aimAt, KeptParts, shortfallText, TaskButton } from './tune-controls.tsx';

/** It is shown for as long as the open level is `level`. */
type Report = { level: string; headline: string } & ({ made: Tuned } | { choices: Tuned[] });

function IdleGoals({ tuned: { idleGoals } }: { tuned: Tuned }): JSX.Element {
  const goals = idleGoals.map((goal) => t().goals[goal]).join(', ');
  return <>{goals && <small class="missed">{t().goalsIdle({ goals })}</small>}</>;
}

function Offer({ choice, onUse }: { choice: Tuned; onUse(): void }): JSX.Element {
  const title = t().tuningWays[choice.way];
  return (
    <li class="tuning-choice" aria-label={title}>
      <b>{title}</b>
      <LevelPreview level={choice.level} figure={percent(choice.rate)} size={108} />
      <small>{choice.differences.map(differenceText).join('. ')}</small>
      <IdleGoals tuned={choice} />
      <div class="tuning-choice-actions">
        <PlayButton level={choice.level} />
        <Button label={t().useOffer} icon="check" onClick={onUse} />
      </div>
    </li>
  );
}

export function Tuning({ inspection, bot }: { inspection: Inspection; bot: Bot }): JSX.Element {
  const { targetPercent } = view.state;
  const target = targetPercent / 100;
  const task = useTask(inspection.text);
  const [lastReport, setReport] = useState<Report>();
  const report = lastReport?.level === inspection.text ? lastReport : undefined;

  function use(made: Tuned): void {
    if (!library.edit(() => parseExactly(made.level))) return;
    const headline =
      made.differences.length > 0 ? t().tuned({ rates: ratesText(made), games: made.games }) : t().onTarget;
    setReport({ level: library.inspection.text, headline, made });
    announce([headline, ...revisionLines(made)].join(' '));
    document.querySelector<HTMLElement>('.tuning .task')?.focus();
  }

  function offer(found: TuningFound): void {
    const headline = shortfallText(found, target, inspection);
    setReport({
      level: inspection.text,
      headline,
      choices: [...found.choices, ...(found.differences[0] ? [found] : [])],
    });
    announce(headline);
  }

  async function tune(): Promise<void> {
    const found = await task.run((options) => workers.run('tuneLevel', aimAt(inspection, bot, target), options));
    if (found) (found.reached ? use : offer)(found);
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
      <TaskButton task={task} label={t().tuneTo({ rate: percent(target) })} icon="sliders" onStart={tune} />
      {report && (
        <div class={classes('tuning-report', ('choices' in report || report.made.idleGoals[0]) && 'missed')}>
          <p>{report.headline}</p>
          <ul>
            {'made' in report
              ? revisionLines(report.made).map((line) => <li key={line}>{line}</li>)
              : report.choices.map((each) => <Offer key={each.way} choice={each} onUse={() => use(each)} />)}
          </ul>
          {'made' in report && <IdleGoals tuned={report.made} />}
        </div>
      )}
    </div>
  );
}
