/** The review of either game. It borrows the screen from the game's mode, and gives it back before any exit. */
import './caption.css';
import './review.css';
import { texts } from '#texts/review.ts';
import { closeDialogs, setPanel } from '../../kit/dialogs.tsx';
import { byId, setText } from '../../kit/dom.ts';
import { announce, clearToast } from '../../kit/messages.ts';
import type { Mode } from '../../kit/mode.ts';
import { mount } from '../../kit/mount.ts';
import type { Shell } from '../../kit/shell.ts';
import { Panel, SummaryCard } from './panel.tsx';
import type { Study } from './study.ts';

export function openReview(shell: Shell, study: Study): void {
  const { mode } = shell.display;
  if (mode) new Review(shell, mode, study).begin();
}

class Review implements Mode {
  readonly isReplaying = true;
  private readonly panel = mount('footer');
  private readonly overBoard = mount('board-area');
  private readonly inHud = mount('hud');
  private readonly open = new AbortController();
  private status: 'running' | 'done' | 'failed' = 'running';
  private step = 0;
  private spoken = '';

  constructor(
    private readonly shell: Shell,
    private readonly lender: Mode,
    private readonly study: Study,
  ) {}

  get editorLink(): string | undefined {
    return this.lender.editorLink;
  }

  begin(): void {
    this.shell.display.mode = this;
    closeDialogs();
    clearToast();
    document.body.toggleAttribute('data-reviewing', true);
    setPanel(this.close);
    this.render();
    byId('review-chart').focus({ preventScroll: true });
    announce(texts().opened);
    void this.analyse();
  }

  render(): void {
    this.study.showPosition(this.step === 0 ? this.study.count : this.step - 1);
    setText(byId('keyboard-help'), texts().keyboardHelp);
    this.draw();
    this.shell.display.show();
  }

  leave(): void {
    this.handBack();
    this.lender.leave();
  }

  restart(): void {
    this.close();
    this.lender.restart?.();
  }

  /** The arrows stay the board's while it has the focus. */
  onKey(event: KeyboardEvent): boolean {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return false;
    if (key === 'Escape') {
      this.close();
      return true;
    }
    if (byId('grid').contains(target as Node)) return this.shell.grid.navigate(event);
    const { step } = this;
    const steps: Record<string, number> = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: this.study.count };
    if (target === byId('review-chart')) {
      Object.assign(steps, { ArrowDown: step - 1, ArrowUp: step + 1, PageDown: step - 10, PageUp: step + 10 });
    }
    const wanted = steps[key];
    if (wanted !== undefined) this.select(wanted);
    return wanted !== undefined;
  }

  private async analyse(): Promise<void> {
    const { signal } = this.open;
    this.status = 'running';
    this.draw();
    try {
      await this.study.analyse(() => this.draw(), signal);
      this.status = 'done';
    } catch {
      this.status = 'failed';
    }
    if (!signal.aborted) this.draw();
  }

  private readonly select = (wanted: number): void => {
    const step = Math.max(0, Math.min(this.study.count, wanted));
    if (step === this.step) return;
    this.step = step;
    this.render();
  };

  private readonly close = (): void => {
    this.handBack();
    this.study.close();
  };

  private readonly playOn = (): void => {
    this.handBack();
    this.study.playOn();
    if (document.body.hasAttribute('data-keyboard')) this.shell.grid.focus();
  };

  private handBack(): void {
    this.open.abort();
    setPanel();
    document.body.toggleAttribute('data-reviewing', false);
    for (const part of [this.panel, this.overBoard, this.inHud]) part.remove();
    this.shell.display.mode = this.lender;
  }

  private draw(): void {
    const { step, status, select, close, playOn } = this;
    const { count } = this.study;
    const text = texts();
    const view = this.study.view(step, status === 'done');
    const title = step === 0 ? view.overviewTitle : text.moveOf({ step, count });
    const failure = { verdict: text.failed, offer: { label: text.retry, run: () => this.analyse() } };
    const summary = status === 'failed' ? failure : view.summary;
    const progress = status === 'running' ? view.shareDone : undefined;
    this.inHud.show(view.inHud);
    this.panel.show(
      <Panel view={view} title={title} step={step} count={count} select={select} close={close} playOn={playOn}>
        {view.caption ?? (status === 'failed' ? text.failed : text.waiting)}
      </Panel>,
    );
    this.overBoard.show(
      <>
        {view.overBoard}
        {step === 0 && <SummaryCard {...summary} progress={progress} select={select} />}
      </>,
    );
    // The button that had the focus may just have gone.
    if (document.activeElement === document.body) byId('review-chart').focus({ preventScroll: true });
    const caption = byId('review-caption').textContent ?? '';
    const spoken = step > 0 ? caption : status === 'running' ? '' : `${summary.verdict} ${caption}`;
    if (spoken && spoken !== this.spoken) announce(spoken);
    this.spoken = spoken;
  }
}
