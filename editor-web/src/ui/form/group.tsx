import type { ComponentChildren, JSX } from 'preact';
import { type Findings, isWithin, problemKey } from '../../model/draft.ts';
import { problemText } from '../../strings/problems.ts';
import { view } from '../../view.ts';
import { classes } from '../controls/classes.ts';

export function hasErrorAt({ problems }: Findings, path: string): boolean {
  return problems.some((problem) => problem.severity === 'error' && isWithin(problem.path, path));
}

interface GroupProps {
  inspection: Findings;
  path: string;
  title: string;
  hint?: string;
  children: ComponentChildren;
}

/** The controls for one key of the level. Where the list of problems is out of sight, its own show beneath it. */
export function Group({ inspection, path, title, hint, children }: GroupProps): JSX.Element {
  const problems = inspection.problems.filter((problem) => isWithin(problem.path, path) && !problem.cell);
  const isChosen = problems.some((problem) => problemKey(problem) === view.state.chosenProblem);
  const id = `problems-${path.slice(2)}`;
  return (
    <fieldset
      class={classes('group', problems[0]?.severity, isChosen && 'highlighted')}
      data-path={path}
      aria-describedby={id}
    >
      <legend>
        {title} {hint && <small>{hint}</small>}
      </legend>
      {children}
      <div id={id} class="group-problems">
        {problems.map((problem, index) => (
          <p key={index} class={problem.severity}>
            {problemText(problem)}
          </p>
        ))}
      </div>
    </fieldset>
  );
}
