import type { JSX } from 'preact';
import { type Summary, subjectOf } from '#game';
import type { Series } from '../../jobs/series.ts';
import type { Inspection } from '../../model/draft.ts';
import { missileOf } from '../../model/edits.ts';
import { listOf } from '../../model/json.ts';
import { percent, t } from '../../strings/index.ts';
import { Icon, SubjectArt } from '../controls/icon.tsx';

interface CauseProps {
  art: JSX.Element;
  name: string;
  share: number;
  hint: string;
  isWorst?: boolean;
}

function Cause({ art, name, share, hint, isWorst }: CauseProps): JSX.Element {
  return (
    <li class={isWorst ? 'cause worst' : 'cause'} title={hint} style={{ '--share': share }}>
      {art}
      <span>
        {name} {isWorst && <small>{t().failsMost}</small>}
      </span>{' '}
      <b>{percent(share)}</b>
    </li>
  );
}

function Causes({ inspection, summary }: { inspection: Inspection; summary: Summary }): JSX.Element {
  const { losses, goalFailures, nearMisses, stuck } = summary;
  const subjects = listOf(inspection.fields.goals).map((goal) => subjectOf(goal)?.name);
  const worst = subjects.length > 1 ? goalFailures.indexOf(Math.max(...goalFailures)) : undefined;
  return (
    <ul class="causes">
      {subjects.map((subject, index) => (
        <Cause
          key={subject}
          art={<SubjectArt subject={subject} throws={missileOf(inspection.fields)} />}
          name={subject ? t().goals[subject] : ''}
          share={(goalFailures[index] ?? 0) / losses}
          hint={t().goalUnmetHint}
          isWorst={index === worst}
        />
      ))}
      <Cause art={<Icon name="hint" />} name={t().nearMisses} share={nearMisses / losses} hint={t().nearMissHint} />
      {stuck > 0 && <Cause art={<Icon name="lock" />} name={t().stuck} share={stuck / losses} hint={t().stuckHint} />}
    </ul>
  );
}

interface LossesProps {
  inspection: Inspection;
  series: Series;
  summary: Summary | undefined;
  /** The positions of the goals that decide nothing. */
  idleGoals: number[];
}

export function Losses({ inspection, series, summary, idleGoals }: LossesProps): JSX.Element {
  const subjects = listOf(inspection.fields.goals).map(subjectOf);
  return (
    <div class={series.tally ? 'part' : 'part stale'}>
      <h3>{summary ? t().lossesTitle({ count: summary.losses }) : t().measuring}</h3>
      {summary && summary.losses > 0 && <Causes inspection={inspection} summary={summary} />}
      {idleGoals
        .flatMap((index) => subjects[index]?.name ?? [])
        .map((subject) => (
          <p key={subject} class="caution">
            {t().idleGoal({ goal: t().goals[subject] })}
          </p>
        ))}
    </div>
  );
}
