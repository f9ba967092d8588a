import { spriteUrl } from '../art.ts';
import type { ChainState, Goal } from '../engine/formats.ts';
import { strings } from '../i18n/strings.ts';
import { bump, element, setAttributes, setVariables } from '../shell/dom.ts';

export type Progress = ChainState['goals'][number];

export const remaining = ({ current, target }: Progress): number => Math.max(0, target - current);

/** What is still to do, in words. */
export function goalText(goal: Goal, progress: Progress): string {
  const left = remaining(progress);
  const subject = goal.type === 'collect' ? goal.color : goal.type === 'clear' ? goal.obstacle : 'score';
  return left === 0 ? strings().goalMet(subject) : strings().goalLeft(subject, left);
}

function spriteOf(goal: Goal): string | undefined {
  if (goal.type === 'collect') return `token-${goal.color}`;
  return goal.type === 'clear' ? `${goal.obstacle}-1` : undefined;
}

/** One goal as the HUD, the opening banner and the lose dialog show it. */
export class GoalView {
  readonly item = element('li');
  /** What collected pieces fly to. */
  readonly picture: HTMLElement;
  private readonly number = element('b', { 'aria-hidden': true });
  private readonly spoken = element('span', { class: 'spoken' });
  private shown?: number;

  /** Only the HUD's score goal is `live`: a progress bar, to assistive technology too. */
  constructor(
    private readonly goal: Goal,
    progress: Progress,
    private readonly live = false,
  ) {
    const sprite = spriteOf(goal);
    if (sprite) {
      this.picture = element('img', { src: spriteUrl(sprite), alt: '' });
      this.item.append(this.picture, this.number, this.spoken);
    } else {
      const role = live ? 'progressbar' : undefined;
      this.picture = element('div', { class: 'bar', role }, element('i'), this.number);
      this.item.className = 'score-goal';
      this.item.append(element('small', { 'aria-hidden': true }, strings().score), this.picture);
      if (!live) this.item.append(this.spoken);
    }
    this.update(progress);
  }

  update(progress: Progress): void {
    const { current, target } = progress;
    const isScore = this.goal.type === 'score';
    const value = isScore ? current : remaining(progress);
    if (value === this.shown) return;
    if (!isScore && this.shown !== undefined) bump(this.picture);
    this.shown = value;
    this.item.classList.toggle('met', current >= target);
    this.number.textContent = isScore ? `${current}/${target}` : `${value}`;
    this.spoken.textContent = goalText(this.goal, progress);
    if (!isScore) return;
    setVariables(this.picture, { share: Math.min(1, current / target), letters: this.number.textContent.length });
    if (!this.live) return;
    setAttributes(this.picture, {
      'aria-label': strings().score,
      'aria-valuemin': 0,
      'aria-valuemax': target,
      'aria-valuenow': Math.min(current, target),
      'aria-valuetext': this.number.textContent,
    });
  }
}

export function goalViews(goals: Goal[], progress: Progress[], live = false): GoalView[] {
  return goals.map((goal, index) => new GoalView(goal, progress[index] ?? { current: 0, target: 1 }, live));
}
