import type { JSX } from 'preact';
import type { GoalProgress } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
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
export function goalSprite(goal: Goal, { foe }: LevelJson): string | undefined {
  if (goal.type === 'defeat') return `foe-${foe?.throws}`;
  return goal.type === 'sweep' ? 'jewels' : kindsOf(subjectOf(goal).name)[0]?.name;
}

interface GoalProps {
  level: LevelJson;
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

/** A picture and how many are left, or else a bar: of the score, or of the health of a foe, who stands elsewhere. */
function GoalItem({ level, goal, shown, told }: GoalProps): JSX.Element {
  const { target, left } = shown;
  const foe = goal.type === 'defeat' && level.foe && strings().foes[level.foe.throws];
  const sprite = !foe && goalSprite(goal, level);
  const met = left === 0 ? 'met' : '';
  if (sprite) {
    return (
      <li class={met}>
        <img src={spriteUrl(sprite)} alt={told ? goalText(goal, told) : ''} />
        <Figure text={`${left}`} widest={`${target}`} />
      </li>
    );
  }
  const label = foe || strings().score;
  const amountOf = (progress: GoalProgress): number => (foe ? progress.left : progress.current);
  const spoken = told && {
    role: 'progressbar' as const,
    'aria-label': label,
    'aria-valuemin': 0,
    'aria-valuemax': target,
    'aria-valuenow': Math.min(amountOf(told), target),
    'aria-valuetext': `${amountOf(told)}/${target}`,
  };
  return (
    <li class={`score-goal ${foe ? 'foe-goal' : met}`} style={{ '--health': target }}>
      <small aria-hidden="true">{label}</small>
      <div class="bar" {...spoken}>
        <i style={{ translate: `${Math.min(0, amountOf(shown) / target - 1) * 100}%` }} />
        <Figure text={`${amountOf(shown)}/${target}`} widest={`${Math.min(target, USUAL_MOST_SCORE)}/${target}`} />
      </div>
    </li>
  );
}

export function goalItems(level: LevelJson, shown: GoalProgress[], told?: GoalProgress[]): JSX.Element[] {
  return level.goals.flatMap((goal, index) =>
    shown[index] ? <GoalItem key={index} level={level} goal={goal} shown={shown[index]} told={told?.[index]} /> : [],
  );
}
