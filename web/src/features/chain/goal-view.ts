import type { GoalProgress } from '../../engine/chain.ts';
import { type Goal, kindsOf, subjectOf } from '../../engine/tables.ts';
import { spriteImage } from '../../kit/art.ts';
import { element, setAttributes, setVariables } from '../../kit/dom.ts';
import { strings } from './strings.ts';

/** In the HUD, where it changes and speaks through `tell`; in the opening banner; or in the lose dialog. */
type GoalPlace = 'live' | 'opening' | 'missing';

/** Room kept for more digits than this would make a huge target's text too small to read. */
const USUAL_MOST_SCORE = 9999;

/** What is still to do, in words. */
export function goalText(goal: Goal, { left }: GoalProgress): string {
  const { name } = subjectOf(goal);
  return left === 0 ? strings().goalMet[name] : strings().goalLeft[name]({ left });
}

/** One goal: a picture and how many are left, or a bar where there is nothing to picture. */
export class GoalView {
  readonly item = element('li');
  /** What collected pieces fly to. */
  readonly picture: HTMLElement;
  private readonly digits = new Text();
  private readonly number = element('b', { 'aria-hidden': true }, element('span', {}, this.digits));
  private letters = 0;
  private readonly fill?: HTMLElement;

  constructor(
    private readonly goal: Goal,
    progress: GoalProgress,
    private readonly place: GoalPlace,
  ) {
    const sprite = kindsOf(subjectOf(goal).name)[0]?.name;
    if (sprite) {
      this.picture = spriteImage(sprite);
      this.item.append(this.picture, this.number);
    } else {
      const role = place === 'live' ? 'progressbar' : undefined;
      this.fill = element('i');
      this.picture = element('div', { class: 'bar', role }, this.fill, this.number);
      this.item.className = 'score-goal';
      if (place !== 'missing') this.item.append(element('small', { 'aria-hidden': true }, strings().score));
      this.item.append(this.picture);
    }
    this.show(progress);
    if (place !== 'live') this.item.append(element('span', { class: 'spoken' }, goalText(goal, progress)));
  }

  /** What is seen. False if nothing changed. */
  show({ current, target, left }: GoalProgress): boolean {
    const barText = this.place === 'missing' ? strings().pointsShort({ points: left }) : `${current}/${target}`;
    const text = this.fill ? barText : `${left}`;
    if (text === this.digits.data) return false;
    if (this.fill) this.fill.style.translate = `${Math.min(0, current / target - 1) * 100}%`;
    this.makeRoomFor(Math.max(text.length, this.fill ? `${Math.min(target, USUAL_MOST_SCORE)}/${target}`.length : 0));
    this.digits.data = text;
    this.item.classList.toggle('met', left === 0);
    return true;
  }

  /** What a live goal says, ahead of the animation. It is in attributes, since text would have to be laid out. */
  tell(progress: GoalProgress): void {
    if (!this.fill) {
      setAttributes(this.picture, { alt: goalText(this.goal, progress) });
      return;
    }
    setAttributes(this.picture, {
      'aria-label': strings().score,
      'aria-valuemin': 0,
      'aria-valuemax': progress.target,
      'aria-valuenow': Math.min(progress.current, progress.target),
      'aria-valuetext': `${progress.current}/${progress.target}`,
    });
  }

  /** The room only grows, as a score or a bramble does: resizing is the dearest change that a move can make. */
  private makeRoomFor(letters: number): void {
    if (letters <= this.letters) return;
    this.letters = letters;
    setVariables(this.number, { letters });
  }
}

export function goalViews(goals: Goal[], progress: GoalProgress[], place: GoalPlace): GoalView[] {
  return goals.flatMap((goal, index) => (progress[index] ? new GoalView(goal, progress[index], place) : []));
}
