import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type TaskOptions, useTask } from '../../jobs/use-task.ts';
import { workers } from '../../jobs/workers.ts';
import type { Change } from '../../model/changes.ts';
import { draftFromText, inspect } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import { clamp } from '../../model/limits.ts';
import { CURVE_SHAPES, curveOf, TARGET_RANGE } from '../../model/targets.ts';
import { percent, t } from '../../strings/index.ts';
import { Button } from '../controls/button.tsx';
import { NumberField } from '../controls/number-field.tsx';
import { revisionLines } from './differences.tsx';
import { aimAt, KeptParts, shortfallText, TaskButton } from './tune-controls.tsx';

/** A level whose target needs more than small changes stays as it is. Its report shows while it has the text `after`. */
interface Outcome {
  id: string;
  before: string;
  after: string;
  isReached: boolean;
  report: string;
}

const setTarget = (id: string, target?: number): Change => library.shelf.changeExtras(id, { target });

async function tuneOne(id: string, options: TaskOptions): Promise<Outcome> {
  const draft = library.draftOf(id);
  const target = (library.extrasOf(id).target ?? 0) / 100;
  const found = await workers.run('tuneLevel', aimAt(inspect(draft), 'skilled', target), options);
  options.onProgress({ progress: 1 });
  const after = found.reached && found.differences.length > 0 ? draftFromText(found.level) : draft;
  const report = found.reached ? revisionLines(found).join('. ') : shortfallText(found, target, inspect(draft));
  return { id, before: draft.text, after: after.text, isReached: found.reached, report };
}

function tuneAll(ids: string[], { signal, onProgress }: TaskOptions): Promise<Outcome[]> {
  const shares = ids.map(() => 0);
  const advance = (index: number, share: number): void => {
    shares[index] = share;
    onProgress({ progress: shares.reduce((sum, each) => sum + each) / ids.length });
  };
  return Promise.all(
    ids.map((id, index) => tuneOne(id, { signal, onProgress: (step) => advance(index, step.progress) })),
  );
}

function CurveMaker(): JSX.Element {
  const [ends, setEnds] = useState({ first: 85, last: 45 });
  const { ids } = library;
  return (
    <div class="curve-maker">
      {(['first', 'last'] as const).map((end) => (
        <div key={end}>
          <span aria-hidden="true">{t().curveEnds[end]}</span>
          <NumberField
            label={t().curveEnds[end]}
            value={ends[end]}
            range={TARGET_RANGE}
            step={5}
            waits
            onChange={(value) => setEnds({ ...ends, [end]: value })}
          />
        </div>
      ))}
      {CURVE_SHAPES.map((shape) => {
        const draw = (): void => {
          const targets = curveOf(shape, ids.length, ends.first, ends.last);
          library.perform(ids.map((id, index) => setTarget(id, targets[index])));
        };
        return <Button key={shape} label={t().drawCurve[shape]} onClick={draw} />;
      })}
    </div>
  );
}

interface RowProps {
  id: string;
  name: string;
  rate: number | undefined;
  outcome: Outcome | undefined;
}

function TargetRow({ id, name, rate, outcome }: RowProps): JSX.Element {
  return (
    <li>
      <span class="target-name">{name}</span> <b>{rate !== undefined && percent(rate)}</b>
      <NumberField
        label={t().targetOfLevel({ level: name })}
        value={library.extrasOf(id).target}
        range={TARGET_RANGE}
        placeholder="—"
        bare
        waits
        onChange={(value) => library.perform([setTarget(id, clamp(value, TARGET_RANGE))])}
        onClear={() => library.perform([setTarget(id, undefined)])}
      />
      {outcome?.after === library.draftOf(id).text && (
        <small class={outcome.isReached ? undefined : 'missed'}>{outcome.report}</small>
      )}
    </li>
  );
}

interface PackTargetsProps {
  /** The skilled bot's, level by level. */
  rates: (number | undefined)[];
  describe(position: number): string;
}

export function PackTargets({ rates, describe }: PackTargetsProps): JSX.Element {
  const { ids, pack } = library;
  const task = useTask(pack.id);
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const wanted = ids.filter((id) => library.extrasOf(id).target && inspect(library.draftOf(id)).playable);

  async function tune(): Promise<void> {
    setOutcomes([]);
    const found = (await task.run((options) => tuneAll(wanted, options))) ?? [];
    const edits = found.filter(({ id, before, after }) => after !== before && library.draftOf(id).text === before);
    library.perform(edits.map(({ id, after }) => library.shelf.changeLevel(id, { text: after })));
    setOutcomes(found);
  }

  const changed = outcomes.filter(({ before, after }) => after !== before).length;
  const missed = outcomes.filter(({ isReached }) => !isReached).length;
  return (
    <>
      <p class="note">{t().targetsNote}</p>
      <CurveMaker />
      <div class="pack-tuning">
        <KeptParts />
        <TaskButton
          task={task}
          label={t().tunePack}
          icon="sliders"
          look="primary"
          disabled={wanted.length === 0}
          onStart={tune}
        />
      </div>
      <p class={missed > 0 ? 'caution' : 'note'} role="status">
        {outcomes.length > 0 && t().packTuned({ changed, total: outcomes.length, missed })}
      </p>
      <ul class="targets">
        {ids.map((id, index) => (
          <TargetRow
            key={id}
            id={id}
            name={describe(index + 1)}
            rate={rates[index]}
            outcome={outcomes.find((outcome) => outcome.id === id)}
          />
        ))}
      </ul>
    </>
  );
}
