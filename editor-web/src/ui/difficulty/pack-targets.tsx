import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seriesOf } from '../../jobs/series.ts';
import { type TaskOptions, useTask } from '../../jobs/use-task.ts';
import { workers } from '../../jobs/workers.ts';
import { draftFromText, inspect } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import { CURVE_SHAPES, type CurveShape, curveOf, TARGET_RANGE } from '../../model/targets.ts';
import { isolated, percent, t, titleOf } from '../../strings/index.ts';
import { Button, Captioned, NumberField } from '../controls/index.ts';
import { aimAt, KeptParts, revisionLines, shortfallText } from './revisions.tsx';
import { TaskButton } from './studies.tsx';

export const numberedTitle = (position: number): string =>
  `${position}. ${isolated(titleOf(library.draftOf(library.ids[position - 1] ?? ''))) || t().untitled}`;

const targetChange = (id: string, target?: number) => library.shelf.changeExtras(id, { target });

/** A level whose target needs more than small changes stays as it is. Its report shows while it has the text `after`. */
async function tuneOne(id: string, options: TaskOptions) {
  const draft = library.draftOf(id);
  const target = (library.extrasOf(id).target ?? 0) / 100;
  const found = await workers.run('tuneLevel', aimAt(inspect(draft), 'skilled', target), options);
  options.onProgress({ progress: 1 });
  const after = found.reached && found.differences.length > 0 ? draftFromText(found.level) : draft;
  const report = found.reached ? revisionLines(found).join('. ') : shortfallText(found, target, inspect(draft));
  return { id, before: draft.text, after: after.text, isReached: found.reached, report };
}

type Outcome = Awaited<ReturnType<typeof tuneOne>>;

function tuneAll(ids: string[], { signal, onProgress }: TaskOptions): Promise<Outcome[]> {
  const shares = ids.map(() => 0);
  const advancing = (index: number) => (step: { progress: number }) => {
    shares[index] = step.progress;
    onProgress({ progress: shares.reduce((sum, each) => sum + each) / ids.length });
  };
  return Promise.all(ids.map((id, index) => tuneOne(id, { signal, onProgress: advancing(index) })));
}

function CurveMaker(): JSX.Element {
  const [first, setFirst] = useState(85);
  const [last, setLast] = useState(45);
  const endField = (label: string, value: number, set: (value: number) => void): JSX.Element => (
    <Captioned label={label}>
      <NumberField label={label} value={value} range={TARGET_RANGE} step={5} onChange={set} />
    </Captioned>
  );
  function draw(shape: CurveShape): void {
    const targets = curveOf(shape, library.ids.length, first, last);
    library.perform(library.ids.map((id, index) => targetChange(id, targets[index])));
  }
  return (
    <div class="curve-maker">
      {endField(t().curveEnds.first, first, setFirst)}
      {endField(t().curveEnds.last, last, setLast)}
      {CURVE_SHAPES.map((shape) => (
        <Button key={shape} label={t().drawCurve[shape]} onClick={() => draw(shape)} />
      ))}
    </div>
  );
}

export function PackTargets(): JSX.Element {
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

  function targetRow(id: string, index: number): JSX.Element {
    const draft = library.draftOf(id);
    const name = numberedTitle(index + 1);
    const rate = seriesOf(inspect(draft), 'skilled')?.winRate;
    const outcome = outcomes.find((each) => each.id === id && each.after === draft.text);
    return (
      <li key={id}>
        <span class="target-name">{name}</span> <b>{rate !== undefined && percent(rate)}</b>
        <NumberField
          label={t().targetOfLevel({ level: name })}
          value={library.extrasOf(id).target}
          range={TARGET_RANGE}
          placeholder="—"
          onChange={(target) => library.perform([targetChange(id, target)])}
          onClear={() => library.perform([targetChange(id, undefined)])}
        />
        {outcome && <small class={outcome.isReached ? undefined : 'missed'}>{outcome.report}</small>}
      </li>
    );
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
          disabled={!wanted[0]}
          onClick={tune}
        />
      </div>
      <p class={missed > 0 ? 'caution' : 'note'} role="status">
        {outcomes.length > 0 && t().packTuned({ changed, total: outcomes.length, missed })}
      </p>
      <ul class="targets">{ids.map(targetRow)}</ul>
    </>
  );
}
