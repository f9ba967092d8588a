/** The parts that show the workers' work: while it goes on, when it fails, and what it finds. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { retryJobs, type StudyState } from '../../jobs/use-study.ts';
import type { Task } from '../../jobs/use-task.ts';
import { percent, t } from '../../strings/index.ts';
import { type Fold as FoldName, view } from '../../view.ts';
import { Button, type ButtonProps, Icon, Row } from '../controls/index.ts';

/** A part that is closed at first. Its content exists, and so has games played, only while it is open. */
export function Fold({ name, content }: { name: FoldName; content: JSX.Element }): JSX.Element {
  const { openFolds } = view;
  const isOpen = openFolds.includes(name);
  const toggled = isOpen ? openFolds.filter((other) => other !== name) : [...openFolds, name];
  return (
    <div class={`part fold fold-${name}`}>
      <h3>
        <button type="button" aria-expanded={isOpen} onClick={() => view.set({ openFolds: toggled })}>
          {t().folds[name]}
          <Icon name="chevron" />
        </button>
      </h3>
      {isOpen && content}
    </div>
  );
}

export const Failure = ({ reason }: { reason: string }): JSX.Element => (
  <>
    <p class="caution">{t().botsFailed({ reason })}</p>
    <Button label={t().retry} icon="restart" onClick={retryJobs} />
  </>
);

/** Shown until a study is done, and if it fails. */
export function StudyProgress({ state }: { state: StudyState<unknown> | undefined }): JSX.Element | null {
  if (state?.failure !== undefined) return <Failure reason={state.failure} />;
  return state?.progress === 1 ? null : <progress aria-label={t().measuring} value={state?.progress ?? 0} />;
}

/** While its task runs, it fills up and cancels. It stays one button, and so keeps the focus. */
export function TaskButton({ task, ...idle }: ButtonProps & { task: Task }): JSX.Element {
  if (task.progress === undefined) return <Button {...idle} class="task" once />;
  return (
    <Button label={t().cancelTask} icon="close" class="task running" once onClick={task.cancel}>
      <small>{percent(task.progress)}</small>
      <span class="task-fill" style={{ '--share': task.progress }} />
    </Button>
  );
}

function mark(markedCells: string[]): void {
  if (markedCells.length + view.markedCells.length > 0) view.set({ markedCells });
}

type MarkingRowProps = { cells: string[]; onClick(): void; children: ComponentChildren };

/** A row of a list of findings. Pointing at it marks its cells on the board. */
export function MarkingRow({ cells, ...row }: MarkingRowProps): JSX.Element {
  const show = (): void => mark(cells);
  const hide = (): void => mark([]);
  useLayoutEffect(() => hide, []);
  return (
    <Row class="button suggestion" onPointerEnter={show} onPointerLeave={hide} onFocus={show} onBlur={hide} {...row} />
  );
}
