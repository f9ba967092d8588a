import './outcome.css';
import { type ComponentChildren, type JSX, render } from 'preact';
import { formatNumber } from '../i18n/language.ts';
import { type Action, buttons } from './button.tsx';
import { openDialog } from './dialogs.tsx';
import { byId, reducedMotion, setAttributes } from './dom.ts';
import { type Figure, Figures } from './figures.tsx';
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
export function scoreCards(score: number, best?: number, isRecord = false, label = strings().score): JSX.Element {
  const figures: Figure[] = [[label, formatNumber(score)]];
  if (best !== undefined) figures.push([isRecord ? strings().newBest : strings().best, formatNumber(best)]);
  return <Figures class={isRecord ? 'scores record' : 'scores'} figures={figures} />;
}

function openOutcome(id: 'win' | 'lose', { title, details, actions }: Loss, first?: JSX.Element): void {
  byId(`${id}-title`).textContent = title;
  render(details, byId(`${id}-details`));
  render([first, buttons(actions)], byId(`${id}-actions`));
  openDialog(id);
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
      openOutcome('lose', describe());
      return;
    }
    this.shell.audio.play('lose');
    this.after(350, () => openOutcome('lose', describe()));
  }

  /** Call it on a restart, so that no dialog of the old game opens over the new. */
  cancel(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.timers = [];
  }

  private openWin(win: Win): void {
    Object.assign(byId('win-next'), { textContent: win.next.label, onclick: win.next.run });
    byId('win-next').dataset.icon = win.next.icon;
    setAttributes(byId('win-stars'), {
      'data-stars': win.stars ?? 'none',
      'aria-label': win.stars === undefined ? win.title : strings().starsEarned({ stars: win.stars }),
    });
    const restart = (
      <button class="button" type="button" data-icon="restart" data-action="restart">
        {strings().restart}
      </button>
    );
    openOutcome('win', win, restart);
    // In step with the stars' landing in outcome.css.
    for (let star = 0; star < (win.stars ?? 0); star++) {
      this.after(480 + star * 300, () => this.shell.audio.play(`star-${star}`));
    }
  }

  private after(milliseconds: number, action: () => void): void {
    this.timers.push(window.setTimeout(action, milliseconds));
  }
}
