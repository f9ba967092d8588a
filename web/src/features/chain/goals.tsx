import type { JSX } from 'preact';
import type { GoalProgress } from '../../engine/chain.ts';
import { type Goal, kindsOf, subjectOf } from '../../engine/tables.ts';
import { spriteUrl } from '../../kit/art.ts';
import { strings } from './strings.ts';

/** Room kept for more digits than this would make a huge target's text too small to read. */
const USUAL_MOST_SCORE = 9999;

/** What is still to do, in words. */
export function goalText(goal: Goal, { left }: GoalProgress): string {
  const { name } = subjectOf(goal);
  return left === 0 ? strings().goalMet[name] : strings().goalLeft[name]({ left });
}

/** Undefined where there is nothing to picture. */
export const goalSprite = (goal: Goal): string | undefined => kindsOf(subjectOf(goal).name)[0]?.name;

interface GoalProps {
  goal: Goal;
  /** What is seen, which trails the game while pieces fly. */
  shown: GoalProgress;
  /** What a screen reader is told. It is in attributes, since text would have to be laid out. */
  told?: GoalProgress;
}

/** Its room is that of the target's digits, since resizing is the dearest change that a move can make. */
function Figure({ text, widest }: { text: string; widest: string }): JSX.Element {
  return (
    <b aria-hidden="true" style={{ '--letters': Math.max(text.length, widest.length) }}>
      <span>{text}</span>
    </b>
  );
}

/** A picture and how many are left, or else a bar. */
export function GoalItem({ goal, shown, told }: GoalProps): JSX.Element {
  const { current, target, left } = shown;
  const sprite = goalSprite(goal);
  const met = left === 0 ? 'met' : '';
  if (sprite) {
    return (
      <li class={met}>
        <img src={spriteUrl(sprite)} alt={told ? goalText(goal, told) : ''} />
        <Figure text={`${left}`} widest={`${target}`} />
      </li>
    );
  }
  const spoken = told && {
    role: 'progressbar' as const,
    'aria-label': strings().score,
    'aria-valuemin': 0,
    'aria-valuemax': target,
    'aria-valuenow': Math.min(told.current, target),
    'aria-valuetext': `${told.current}/${target}`,
  };
  return (
    <li class={`score-goal ${met}`}>
      <small aria-hidden="true">{strings().score}</small>
      <div class="bar" {...spoken}>
        <i style={{ translate: `${Math.min(0, current / target - 1) * 100}%` }} />
        <Figure text={`${current}/${target}`} widest={`${Math.min(target, USUAL_MOST_SCORE)}/${target}`} />
      </div>
    </li>
  );
}

export function goalItems(goals: Goal[], shown: GoalProgress[], told?: GoalProgress[]): JSX.Element[] {
  return goals.flatMap((goal, index) =>
    shown[index] ? <GoalItem key={index} goal={goal} shown={shown[index]} told={told?.[index]} /> : [],
  );
}
