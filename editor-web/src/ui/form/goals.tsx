import type { JSX } from 'preact';
import { MISSILES, SUBJECTS, type SubjectKind, subjectOf } from '#game';
import { afterRender, focusOn, hasKeyboard } from '../../focus.ts';
import { addGoal, missileOf, removeGoal, setGoalSubject, suits } from '../../model/edits.ts';
import { inksOf } from '../../model/elements.ts';
import { listOf, valueAt } from '../../model/json.ts';
import { library } from '../../model/library.ts';
import { RANGES } from '../../model/limits.ts';
import { RING_AND_COUNT_VERSION, versionOf } from '../../model/versions.ts';
import { t } from '../../strings/index.ts';
import { Captioned, classes, Icon, IconButton, Segments, Select, Sprite, SubjectArt } from '../controls/index.ts';
import { Group, NumberAt, useField } from './fields.tsx';

const POINTS_STEP = 500;
/** A broken file may list thousands. Past this, they are for the JSON view. */
const MOST_ROWS = 8;

function Amount({ subject, index }: { subject: SubjectKind; index: number }): JSX.Element | null {
  const { name, amountKey, mostAmount, takesCount } = subject;
  const { grid, fields } = library.inspection;
  const inks = inksOf(name);
  const field = { at: ['goals', index, amountKey ?? 'count'], label: t().amountOf({ subject: name }), bare: true };
  if (amountKey) return <NumberAt {...field} range={{ min: 1, max: mostAmount }} step={inks[0] ? 1 : POINTS_STEP} />;
  if (!takesCount) return null;
  const count = grid.flat().filter((tile) => inks.some((ink) => tile[ink.layer] === ink.letter)).length;
  const range = { min: 1, max: count || 1 };
  // In an earlier version, `count` is an unknown key.
  const value = versionOf(fields) < RING_AND_COUNT_VERSION ? undefined : valueAt(fields, field.at);
  return <NumberAt {...field} value={value} range={range} placeholder={t().allOf({ count })} unset={count} />;
}

/** Those that this kind of level can have, and any that it has all the same. */
const subjectsWith = (present?: SubjectKind): SubjectKind[] =>
  SUBJECTS.filter((subject) => subject === present || suits(subject, library.inspection.isRiddle));

function GoalRow({ index }: { index: number }): JSX.Element {
  const { value, invalid, edit } = useField(['goals', index]);
  const subject = subjectOf(value);
  const names = subjectsWith(subject).map(({ name }) => name);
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
        art={<SubjectArt subject={subject?.name} level={library.inspection.fields} />}
        values={subject ? names : ['', ...names]}
        chosen={subject?.name ?? ''}
        each={(name) => (name ? t().goals[name] : t().unknownGoal)}
        onChoose={choose}
      />
      {subject && <Amount subject={subject} index={index} />}
      <IconButton label={t().removeGoal({ number: index + 1 })} icon="close" once onClick={remove} />
    </li>
  );
}

export function Goals(): JSX.Element {
  const used = listOf(library.inspection.fields.goals).map((goal) => subjectOf(goal));
  function adder(subject: SubjectKind): JSX.Element {
    const isBarred = used.includes(subject) || used.length >= RANGES.goals.max;
    function add(): void {
      library.edit(addGoal(subject));
      if (subject.amountKey && hasKeyboard()) afterRender(() => focusOn('.goal:last-child input'));
    }
    return (
      <IconButton label={t().addGoal({ goal: t().goals[subject.name] })} disabled={isBarred} onClick={add}>
        <SubjectArt subject={subject.name} />
        <Icon name="plus" />
      </IconButton>
    );
  }
  return (
    <Group of="goals" title={t().goalsTitle} hint={t().goalsHint({ count: used.length, most: RANGES.goals.max })}>
      <ul class="goals">
        {used.slice(0, MOST_ROWS).map((_, index) => (
          <GoalRow key={index} index={index} />
        ))}
      </ul>
      <div class="goal-adders">{subjectsWith().map(adder)}</div>
    </Group>
  );
}

const foeNumber = (key: keyof typeof RANGES.foe, step?: number): JSX.Element => (
  <Captioned label={t().foeNumbers[key]}>
    <NumberAt at={['foe', key]} label={t().foeNumbers[key]} range={RANGES.foe[key]} step={step} />
  </Captioned>
);

export function Foe(): JSX.Element {
  const { set } = useField(['foe', 'throws']);
  const chosen = missileOf(library.inspection.fields);
  const face = (each: (typeof MISSILES)[number]) => ({ shows: <Sprite name={`foe-${each}`} />, label: t().foes[each] });
  return (
    <Group of="foe" title={t().foe} hint={chosen && t().foes[chosen]}>
      <Segments class="segments foes" label={t().foe} values={MISSILES} chosen={chosen} each={face} onChoose={set} />
      {foeNumber('health', 10)}
      {foeNumber('count')}
      {foeNumber('every')}
    </Group>
  );
}
