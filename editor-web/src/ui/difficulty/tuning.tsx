import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Bot, Tuning as Tuned } from '#game';
import { SERIES_SEED } from '../../jobs/series.ts';
import { useTask } from '../../jobs/use-task.ts';
import { workers } from '../../jobs/workers.ts';
import { type Inspection, inspect } from '../../model/draft.ts';
import { parseExactly } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { TARGET_RANGE } from '../../model/targets.ts';
import { announce } from '../../notices.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { ratesText, revisionLines } from './differences.tsx';
import { KeptParts, TaskButton } from './tune-controls.tsx';

interface Report {
  tuned: Tuned;
  target: number;
  /** The report is shown for as long as the level is this one. */
  level: string;
}

function headline({ tuned, target }: Report): string {
  if (!tuned.reached) return t().targetMissed({ target: percent(target), rate: percent(tuned.rate) });
  return tuned.differences.length > 0 ? t().tuned({ rates: ratesText(tuned), games: tuned.games }) : t().onTarget;
}

function TuningReport({ report }: { report: Report }): JSX.Element {
  const lines = revisionLines(report.tuned);
  return (
    <div class={report.tuned.reached ? 'tuning-report' : 'tuning-report missed'}>
      <p>{headline(report)}</p>
      {lines.length > 0 && (
        <ul>
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function Tuning({ inspection, bot }: { inspection: Inspection; bot: Bot }): JSX.Element {
  const { targetPercent, kept } = view.state;
  const target = targetPercent / 100;
  const task = useTask(inspection.text);
  const [report, setReport] = useState<Report>();

  async function tune(): Promise<void> {
    const input = { level: inspection.text, bot, seed: SERIES_SEED, target, kept };
    const tuned = await task.run((options) => workers.run('tuneLevel', input, options));
    if (!tuned || !library.edit(() => parseExactly(tuned.level))) return;
    const made = { tuned, target, level: inspect(library.draft).text };
    setReport(made);
    announce([headline(made), ...revisionLines(tuned)].join(' '));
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
      {report?.level === inspection.text && <TuningReport report={report} />}
    </div>
  );
}
