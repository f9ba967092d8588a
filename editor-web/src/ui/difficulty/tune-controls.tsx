import type { JSX } from 'preact';
import type { Aim, Bot, Tuning } from '#game';
import { SERIES_SEED } from '../../jobs/series.ts';
import type { Task } from '../../jobs/use-task.ts';
import type { Inspection } from '../../model/draft.ts';
import { percent, t } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { Button } from '../controls/button.tsx';

const PARTS = ['moves', 'goals', 'colors', 'board', 'rewards'] as const;

export function aimAt({ text }: Inspection, bot: Bot, target: number): Aim {
  return { level: text, bot, seed: SERIES_SEED, target, kept: view.state.kept };
}

/** Why small changes did not reach the target. */
export function shortfallText(
  { movesNeeded, choices }: Tuning,
  target: number,
  { fields, isRiddle }: Inspection,
): string {
  if (isRiddle) return t().riddleNotTuned;
  const verdict = t().targetMissed({ target: percent(target), choices: choices.length });
  return `${verdict} ${t().movesOfWork({ needed: movesNeeded, moves: Number(fields.moves) })}`;
}

export function KeptParts(): JSX.Element {
  const { kept } = view.state;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot stand in the row.
    <div class="kept" role="group" aria-label={t().keep}>
      <span aria-hidden="true">{t().keep}</span>
      {PARTS.map((part) => (
        <Button
          key={part}
          label={t().keptParts[part]}
          icon={kept.includes(part) ? 'lock' : undefined}
          pressed={kept.includes(part)}
          onClick={() => view.set({ kept: PARTS.filter((other) => kept.includes(other) !== (other === part)) })}
        />
      ))}
    </div>
  );
}

interface TaskButtonProps {
  task: Task;
  label: string;
  icon?: string;
  look?: 'primary';
  disabled?: boolean;
  onStart(): void;
}

/** While its task runs, it fills up and cancels. It stays one button, and so keeps the focus. */
export function TaskButton({ task, onStart, ...idle }: TaskButtonProps): JSX.Element {
  if (task.progress === undefined) return <Button {...idle} class="task" once onClick={onStart} />;
  return (
    <Button label={t().cancelTask} icon="close" class="task running" once onClick={task.cancel}>
      <small>{percent(task.progress)}</small>
      <span class="task-fill" style={{ '--share': task.progress }} />
    </Button>
  );
}
