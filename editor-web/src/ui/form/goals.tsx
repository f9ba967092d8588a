import type { JSX } from 'preact';
import { SUBJECTS, type Subject, type SubjectKind, subjectOf } from '#game';
import { afterRender, focusOn, hasKeyboard } from '../../focus.ts';
import { addGoal, missileOf, removeGoal, setGoalSubject } from '../../model/edits.ts';
import { inksOf } from '../../model/elements.ts';
import { listOf, valueAt } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { suits } from '../../model/riddles.ts';
import { RING_AND_COUNT_VERSION, versionOf } from '../../model/versions.ts';
import { t } from '../../strings/index.ts';
import { classes, Icon, IconButton, Select, SubjectArt } from '../controls/index.ts';
import { Group, NumberAt, useField } from './fields.tsx';

const POINTS_STEP = 500;
/** A broken file may list thousands. Past this, they are for the JSON view. */
const MOST_ROWS = 8;

function Amount({ subject, index }: { subject: SubjectKind; index: number }): JSX.Element | null {
  const { name, amountKey, mostAmount, takesCount } = subject;
  const { grid, fields } = library.inspection;
  const inks = inksOf(name);
  const label = t().amountOf({ subject: name });
  const at = ['goals', index, amountKey ?? 'count'];
  if (amountKey)
    return (
      <NumberAt
        at={at}
        label={label}
        range={{ min: 1, max: mostAmount }}
        step={inks.length === 0 ? POINTS_STEP : 1}
        bare
      />
    );
  if (!takesCount) return null;
  const count = grid.flat().filter((tile) => inks.some((ink) => tile[ink.layer] === ink.letter)).length;
  // In an earlier version, `count` is an unknown key.
  const value = versionOf(fields) < RING_AND_COUNT_VERSION ? undefined : valueAt(fields, at);
  return (
    <NumberAt
      at={at}
      label={label}
      value={value}
      range={{ min: 1, max: count || 1 }}
      bare
      placeholder={t().allOf({ count })}
      unset={count}
    />
  );
}

/** Those that this kind of level can have, and any that it has all the same. */
const subjectsWith = (present?: SubjectKind): SubjectKind[] =>
  SUBJECTS.filter((subject) => subject === present || suits(subject, library.inspection.isRiddle));

function GoalRow({ index }: { index: number }): JSX.Element {
  const { value, invalid, edit } = useField(['goals', index]);
  const subject = subjectOf(value);
  const options = subjectsWith(subject).map(({ name }): [Subject | '', string] => [name, t().goals[name]]);
  function choose(name: string): void {
    const chosen = SUBJECTS.find((each) => each.name === name);
    if (chosen) edit(setGoalSubject(index, chosen));
  }
  function remove(): void {
    edit(removeGoal(index));
    afterRender(() => document.activeElement === document.body && focusOn('.goal-adders button'));
  }
  return (
    <li class={classes('goal', invalid && 'error')} data-path={`$.goals[${index}]`}>
      <Select
        label={t().goalNumber({ number: index + 1 })}
        value={subject?.name ?? ''}
        options={subject ? options : [['', t().unknownGoal], ...options]}
        onChange={choose}
      >
        <SubjectArt subject={subject?.name} throws={missileOf(library.inspection.fields)} />
      </Select>
      {subject && <Amount subject={subject} index={index} />}
      <IconButton label={t().removeGoal({ number: index + 1 })} icon="close" once onClick={remove} />
    </li>
  );
}

export function Goals(): JSX.Element {
  const used = listOf(library.inspection.fields.goals).map((goal) => subjectOf(goal));
  function add(subject: SubjectKind): void {
    library.edit(addGoal(subject));
    if (subject.amountKey && hasKeyboard()) afterRender(() => focusOn('.goal:last-child input'));
  }
  return (
    <Group of="goals" title={t().goalsTitle} hint={t().goalsHint({ count: used.length, most: RANGES.goals.max })}>
      <ul class="goals">
        {used.slice(0, MOST_ROWS).map((_, index) => (
          <GoalRow key={index} index={index} />
        ))}
      </ul>
      <div class="goal-adders">
        {subjectsWith().map((subject) => (
          <IconButton
            key={subject.name}
            label={t().addGoal({ goal: t().goals[subject.name] })}
            disabled={used.includes(subject) || used.length >= RANGES.goals.max}
            onClick={() => add(subject)}
          >
            <SubjectArt subject={subject.name} />
            <Icon name="plus" />
          </IconButton>
        ))}
      </div>
    </Group>
  );
}
