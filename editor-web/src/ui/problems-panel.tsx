import type { JSX } from 'preact';
import type { Problem } from '#game';
import { showProblem } from '../commands/problems.ts';
import { problemKey } from '../model/draft.ts';
import { problemText, t } from '../strings/index.ts';
import { view } from '../view.ts';
import { Icon } from './controls/index.ts';

export function ProblemsPanel({ problems }: { problems: Problem[] }): JSX.Element {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const state = errors > 0 ? 'error' : problems.length > 0 ? 'warning' : 'done';
  return (
    <section class="panel problems" aria-labelledby="problems-title">
      <div class="panel-head">
        <h2 id="problems-title">{t().panels.problems}</h2>
        <p class={`verdict ${state}`} role="status">
          {t().problemCount({ errors, warnings: problems.length - errors })}
        </p>
      </div>
      {problems.length === 0 ? (
        <p class="problems-none">
          <Icon name="check" />
          {t().readyToPlay}
        </p>
      ) : (
        <ul class="problem-list">
          {problems.map((problem, index) => (
            <li key={index}>
              <button
                type="button"
                class={`problem ${problem.severity}`}
                aria-current={problemKey(problem) === view.state.chosenProblem || undefined}
                onClick={() => showProblem(problem)}
              >
                <Icon name={problem.severity} />
                <span class="unseen">{t().severities[problem.severity]}: </span>
                <span>{problemText(problem)}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
