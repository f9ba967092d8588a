import './outcome.css';
import { type ComponentChildren, type JSX, render } from 'preact';
import { formatNumber } from '../i18n/language.ts';
import { type Action, Button } from './button.tsx';
import { openDialog } from './dialogs.tsx';
import { byId, reducedMotion, setAttributes } from './dom.ts';
import type { Shell } from './shell.ts';
import { strings } from './strings.ts';

export interface Loss {
  title: string;
  details: ComponentChildren[];
  /** Whatever is offered besides Restart and the menu, in order. */
  actions: Action[];
}

export interface Win extends Loss {
  /** Absent in a game that has none. */
  stars?: number;
  /** The main button. */
  next: Action;
}

/** The score beside the best. `isRecord` marks a best that has just been beaten. */
export function scoreCards(
  score: number,
  best: number | undefined,
  isRecord = false,
  label = strings().score,
): JSX.Element {
  return (
    <dl class="scores">
      <div>
        <dt>{label}</dt>
        <dd>{formatNumber(score)}</dd>
      </div>
      {best !== undefined && (
        <div class={isRecord ? 'record' : undefined}>
          <dt>{isRecord ? strings().newBest : strings().best}</dt>
          <dd>{formatNumber(best)}</dd>
        </div>
      )}
    </dl>
  );
}

function fill(id: 'win' | 'lose', { title, details, actions }: Loss): void {
  byId(`${id}-title`).textContent = title;
  render(details, byId(`${id}-details`));
  render(
    <>
      {id === 'win' && (
        <button class="button" type="button" data-icon="restart" data-action="restart">
          {strings().restart}
        </button>
      )}
      {actions.map((action) => (
        <Button key={action.label} {...action} />
      ))}
    </>,
    byId(`${id}-actions`),
  );
}

/**
 * The end of either game: the celebration, and then the dialog. What the dialog says is asked for as it opens, since
 * 2048 may be played on until then.
 */
export class OutcomeShow {
  private timers: number[] = [];

  constructor(private readonly shell: Shell) {}

  /** With `again`, as after a replay, the dialog opens at once. */
  win(describe: () => Win, again = false): void {
    this.cancel();
    if (again) {
      this.openWin(describe());
      return;
    }
    const { display, audio } = this.shell;
    audio.play('win');
    display.canvas.celebrate();
    display.update();
    this.after(reducedMotion.matches ? 200 : 650, () => this.openWin(describe()));
  }

  lose(describe: () => Loss, again = false): void {
    this.cancel();
    if (again) {
      this.openLoss(describe());
      return;
    }
    this.shell.audio.play('lose');
    this.after(350, () => this.openLoss(describe()));
  }

  /** Call it on a restart, so that no dialog of the old game opens over the new. */
  cancel(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.timers = [];
  }

  private openWin(win: Win): void {
    fill('win', win);
    Object.assign(byId('win-next'), { textContent: win.next.label, onclick: win.next.run });
    byId('win-next').dataset.icon = win.next.icon;
    setAttributes(byId('win-stars'), {
      'data-stars': win.stars ?? 'none',
      'aria-label': win.stars === undefined ? win.title : strings().starsEarned({ stars: win.stars }),
    });
    openDialog('win');
    // In step with the stars' landing in outcome.css.
    for (let star = 0; star < (win.stars ?? 0); star++) {
      this.after(480 + star * 300, () => this.shell.audio.play(`star-${star}`));
    }
  }

  private openLoss(loss: Loss): void {
    fill('lose', loss);
    openDialog('lose');
  }

  private after(milliseconds: number, action: () => void): void {
    this.timers.push(window.setTimeout(action, milliseconds));
  }
}
