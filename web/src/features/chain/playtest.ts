import { validateLevel } from '../../engine/formats.ts';
import { closeDialogs } from '../../kit/dialogs.tsx';
import { explainFailedDownload } from '../../kit/parts.tsx';
import { showProblems } from '../../kit/problems.tsx';
import { changeScreen } from '../../kit/screens.tsx';
import type { Shell } from '../../kit/shell.ts';
import { translatePage } from '../../kit/strings.ts';
import { isPlaytestKey, type ToEditor, type ToPlayer } from '../../playtest-messages.ts';
import { ChainMode } from './chain-mode.tsx';
import { modeOf } from './open.ts';
import { faceOf } from './play.ts';
import type { Replay } from './replay.ts';
import { strings } from './strings.ts';

/** The game inside the editor's frame. It takes the router's place, so it touches neither history nor storage. */
export class Playtest {
  private replay?: Replay;
  /** The latest word on what to show. */
  private order?: ToPlayer;

  constructor(private readonly shell: Shell) {}

  start(): void {
    for (const button of document.querySelectorAll<HTMLElement>('[data-action="menu"]')) {
      Object.assign(button.dataset, { icon: 'edit', label: 'backToEditor' }, button.dataset.text && { text: 'editor' });
    }
    translatePage();
    window.addEventListener('message', ({ source, origin, data }: MessageEvent<ToPlayer>) => {
      if (source === window.parent && origin === location.origin) this.obey(data);
    });
    window.addEventListener('keydown', (event) => isPlaytestKey(event) && this.leaveGame());
    this.shell.audio.pause(true);
    this.tell({ type: 'ready' });
  }

  leaveGame(): void {
    this.tell({ type: 'exit' });
  }

  private tell(message: ToEditor): void {
    window.parent.postMessage(message, location.origin);
  }

  private obey(message: ToPlayer): void {
    if (message.type === 'play' || message.type === 'stop') this.order = message;
    if (message.type === 'play') this.play(message).catch(explainFailedDownload);
    else if (message.type === 'pause') this.replay?.pause(message.paused);
    else if (message.type === 'step') this.replay?.step();
    else if (message.type === 'stop') this.stop();
  }

  private async play(order: Extract<ToPlayer, { type: 'play' }>): Promise<void> {
    const { level, seed, moves, paused = false } = order;
    const { shell } = this;
    shell.audio.pause(false);
    const checked = validateLevel(shell.engine, level);
    if (checked.level === null) {
      void showProblems(strings().cannotOpenLevel, checked.problems);
      return;
    }
    const next = () => ({ label: strings().backToEditor, icon: 'edit', run: (): void => this.leaveGame() });
    const play = { level, seed, replay: moves, next, subtitle: () => strings().playtest, ...faceOf(checked.level) };
    const ChosenMode = await modeOf(play, checked.level);
    if (order !== this.order) return;
    changeScreen(shell, 'chain', () => {
      const mode = new ChosenMode(shell, play);
      this.replay = mode instanceof ChainMode ? mode.replay : undefined;
      if (this.replay) this.replay.onChange = (status) => this.tell({ type: 'watching', ...status });
      this.replay?.pause(paused);
      return mode;
    });
  }

  private stop(): void {
    const { display, audio } = this.shell;
    audio.pause(true);
    display.mode?.leave();
    display.mode = undefined;
    this.replay = undefined;
    // A dialog that closes returns the focus to the game, which would take it from the editor.
    document.body.inert = true;
    closeDialogs();
    document.body.inert = false;
    // So does one that opened while this message was on its way.
    if (document.hasFocus()) window.parent.focus();
    display.canvas.hideGame();
  }
}
