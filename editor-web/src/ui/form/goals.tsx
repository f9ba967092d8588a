import type { JSX } from 'preact';
import { isRecord, SUBJECTS, type Subject, type SubjectKind, subjectOf } from '#game';
import { afterRender, focusOn, hasKeyboard } from '../../focus.ts';
import type { Inspection } from '../../model/draft.ts';
import { addGoal, removeGoal, setGoalAmount, setGoalSubject } from '../../model/edits.ts';
import { inksOf } from '../../model/elements.ts';
import { listOf } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { t } from '../../strings/index.ts';
import { Button, IconButton } from '../controls/button.tsx';
import { Icon, SubjectArt } from '../controls/icon.tsx';
import { NumberField } from '../controls/number-field.tsx';
import { Select } from '../controls/select.tsx';
import { Group, hasErrorAt } from './group.tsx';

const POINTS_STEP = 500;

function Amount({
  inspection,
  goal,
  index,
}: {
  inspection: Inspection;
  goal: unknown;
  index: number;
}): JSX.Element | null {
  const subject = subjectOf(goal);
  if (!subject || !isRecord(goal)) return null;
  const { amountKey: key, mostAmount } = subject;
  const inks = inksOf(subject.name);
  if (!key) {
    const placed = inspection.grid.flat().filter((tile) => inks.some(({ layer, letter }) => tile[layer] === letter));
    return <span class="goal-placed">{t().onBoard({ count: placed.length })}</span>;
  }
  const path = `$.goals[${index}].${key}`;
  return (
    <div class="goal-amount" data-path={path}>
      <NumberField
        label={t().amountOf({ subject: subject.name })}
        value={goal[key]}
        range={{ min: 1, max: mostAmount }}
        step={inks.length === 0 ? POINTS_STEP : 1}
        bare
        invalid={hasErrorAt(inspection, path)}
        onChange={(amount, gesture) => library.edit(setGoalAmount(index, key, amount), gesture)}
      />
    </div>
  );
}

function GoalRow({ inspection, goal, index }: { inspection: Inspection; goal: unknown; index: number }): JSX.Element {
  const subject = subjectOf(goal);
  const path = `$.goals[${index}]`;
  const options = SUBJECTS.map(({ name }): [Subject | '', string] => [name, t().goals[name]]);
  function choose(name: string): void {
    const chosen = SUBJECTS.find((each) => each.name === name);
    if (chosen) library.edit(setGoalSubject(index, chosen));
  }
  function remove(): void {
    library.edit(removeGoal(index));
    afterRender(() => document.activeElement === document.body && focusOn('.goal-adders button'));
  }
  return (
    <li class={hasErrorAt(inspection, path) ? 'goal error' : 'goal'} data-path={path}>
      <Select
        label={t().goalNumber({ number: index + 1 })}
        value={subject?.name ?? ''}
        options={subject ? options : [['', t().unknownGoal], ...options]}
        onChange={choose}
      >
        <SubjectArt subject={subject?.name} />
      </Select>
      <Amount inspection={inspection} goal={goal} index={index} />
      <IconButton label={t().removeGoal({ number: index + 1 })} icon="close" once onClick={remove} />
    </li>
  );
}

/** A broken file may list thousands. Past this, they are for the JSON view. */
const MOST_ROWS = 8;

export function Goals({ inspection }: { inspection: Inspection }): JSX.Element {
  const goals = listOf(inspection.fields.goals);
  const used = goals.map((goal) => subjectOf(goal));
  function add(subject: SubjectKind): void {
    library.edit(addGoal(subject));
    if (hasKeyboard()) afterRender(() => focusOn('.goal:last-child input'));
  }
  return (
    <Group
      inspection={inspection}
      path="$.goals"
      title={t().goalsTitle}
      hint={t().goalsHint({ count: goals.length, most: RANGES.goals.max })}
    >
      {goals.length > 0 && (
        <ul class="goals">
          {goals.slice(0, MOST_ROWS).map((goal, index) => (
            <GoalRow key={index} inspection={inspection} goal={goal} index={index} />
          ))}
        </ul>
      )}
      <div class="goal-adders">
        {SUBJECTS.map((subject) => (
          <Button
            key={subject.name}
            label={t().addGoal({ goal: t().goals[subject.name] })}
            shows="icon"
            look="quiet"
            disabled={used.includes(subject) || goals.length >= RANGES.goals.max}
            onClick={() => add(subject)}
          >
            <SubjectArt subject={subject.name} />
            <Icon name="plus" />
          </Button>
        ))}
      </div>
    </Group>
  );
}
