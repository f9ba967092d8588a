/** Controls that are bound to a path in a document, and show its value and its problems. */
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { type Findings, isWithin, type LevelEdit, problemKey } from '../../model/draft.ts';
import { type Path, pathText, valueAt, withValueAt } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { problemText } from '../../strings/index.ts';
import { view } from '../../view.ts';
import { classes, NumberField, type NumberFieldProps } from '../controls/index.ts';

/** The document that the fields within are about. With none, it is the open level. */
export const Sheet = createContext<(Findings & { edit(edit: LevelEdit, gesture?: string): void }) | null>(null);

export function useField(at: Path) {
  const sheet = useContext(Sheet);
  const { fields, problems: all } = sheet ?? library.inspection;
  const problems = all.filter(({ path }) => isWithin(path, pathText(at)));
  const edit = (change: LevelEdit, gesture?: string): unknown => (sheet ?? library).edit(change, gesture);
  return {
    value: valueAt(fields, at),
    problems,
    invalid: problems.some(({ severity }) => severity === 'error'),
    edit,
    set: (value: unknown, gesture?: string) => edit((document) => withValueAt(document, at, value), gesture),
  };
}

interface GroupProps {
  of: string;
  title: string;
  hint?: string;
  children: ComponentChildren;
}

/** The controls for one key. Where the list of problems is out of sight, its own show beneath it. */
export function Group({ of, title, hint, children }: GroupProps): JSX.Element {
  const problems = useField([of]).problems.filter(({ cell }) => !cell);
  const isChosen = problems.some((problem) => problemKey(problem) === view.chosenProblem);
  const looks = classes('group', problems[0]?.severity, isChosen && 'highlighted');
  return (
    <fieldset class={looks} data-path={pathText([of])} aria-describedby={`problems-${of}`}>
      <legend>
        {title} {hint && <small>{hint}</small>}
      </legend>
      {children}
      <div id={`problems-${of}`} class="group-problems">
        {problems.map((problem, index) => (
          <p key={index} class={problem.severity}>
            {problemText(problem)}
          </p>
        ))}
      </div>
    </fieldset>
  );
}

interface NumberAtProps extends Omit<NumberFieldProps, 'value' | 'onChange'> {
  at: Path;
  value?: unknown;
  /** For a number that changes more than its own key. */
  editFor?(value: number | undefined): LevelEdit;
}

/** One with a placeholder may be emptied, which removes its key. */
export function NumberAt({ at, editFor, ...props }: NumberAtProps): JSX.Element {
  const { value, invalid, edit, set } = useField(at);
  const change = (to?: number, gesture?: string): unknown => (editFor ? edit(editFor(to), gesture) : set(to, gesture));
  const onClear = props.placeholder ? (gesture: string) => change(undefined, gesture) : undefined;
  return <NumberField live path={pathText(at)} onChange={change} {...{ value, invalid, onClear }} {...props} />;
}

type SwitchProps = { of: string; label: string; hint: string; isOn: boolean; editFor(isOn: boolean): LevelEdit };

export const Switch = ({ of, label, hint, isOn, editFor }: SwitchProps): JSX.Element => (
  <label class="choice switch" data-path={pathText([of])}>
    <input
      type="checkbox"
      role="switch"
      checked={isOn}
      aria-checked={isOn}
      onChange={() => library.edit(editFor(!isOn))}
    />
    <span>
      <b>{label}</b> <small>{hint}</small>
    </span>
  </label>
);
