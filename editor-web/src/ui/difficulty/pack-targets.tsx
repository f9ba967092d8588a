import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tuning } from '#game';
import { SERIES_SEED } from '../../jobs/series.ts';
import { type TaskOptions, useTask } from '../../jobs/use-task.ts';
import { workers } from '../../jobs/workers.ts';
import type { Change } from '../../model/changes.ts';
import { type Draft, draftFromText, inspect } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import { clamp } from '../../model/limits.ts';
import { CURVE_SHAPES, curveOf, TARGET_RANGE } from '../../model/targets.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button } from '../controls/button.tsx';
import { NumberField } from '../controls/number-field.tsx';
import { revisionLines } from './differences.tsx';
import { KeptParts, TaskButton } from './tune-controls.tsx';

interface Wanted {
  id: string;
  draft: Draft;
  target: number;
}

type Outcome = Wanted & { tuned: Tuning; after: Draft };

const setTarget = (id: string, target?: number): Change => library.shelf.changeExtras(id, { target });

function tuneAll(levels: Wanted[], { signal, onProgress }: TaskOptions): Promise<Outcome[]> {
  const shares = levels.map(() => 0);
  const advance = (index: number, share: number): void => {
    shares[index] = share;
    onProgress({ progress: shares.reduce((sum, each) => sum + each) / levels.length });
  };
  const { kept } = view.state;
  return Promise.all(
    levels.map(async (wanted, index): Promise<Outcome> => {
      const { draft, target } = wanted;
      const input = {
        level: inspect(draft).text,
        bot: 'skilled',
        seed: SERIES_SEED,
        target: target / 100,
        kept,
      } as const;
      const tuned = await workers.run('tuneLevel', input, {
        signal,
        onProgress: (step) => advance(index, step.progress),
      });
      advance(index, 1);
      return { ...wanted, tuned, after: tuned.differences.length > 0 ? draftFromText(tuned.level) : draft };
    }),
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
  const isCurrent = outcome && inspect(outcome.after).text === inspect(library.draftOf(id)).text;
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
      {isCurrent && (
        <small class={outcome.tuned.reached ? undefined : 'missed'}>
          {!outcome.tuned.reached &&
            `${t().targetMissed({ target: percent(outcome.target / 100), rate: percent(outcome.tuned.rate) })} `}
          {revisionLines(outcome.tuned).join('. ')}
        </small>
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
  const wanted = ids.flatMap((id): Wanted | [] => {
    const [draft, target] = [library.draftOf(id), library.extrasOf(id).target];
    return target !== undefined && inspect(draft).playable ? { id, draft, target } : [];
  });

  async function tune(): Promise<void> {
    setOutcomes([]);
    const found = await task.run((options) => tuneAll(wanted, options));
    if (!found) return;
    const changes = found.flatMap(({ id, draft, after }): Change | [] =>
      after === draft || library.draftOf(id).text !== draft.text
        ? []
        : library.shelf.changeLevel(id, { text: after.text }),
    );
    library.perform(changes);
    setOutcomes(found);
  }

  const changed = outcomes.filter(({ draft, after }) => after !== draft).length;
  const missed = outcomes.filter(({ tuned }) => !tuned.reached).length;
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
