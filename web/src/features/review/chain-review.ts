import type { ChainGame } from '../../engine/chain.ts';
import type { LevelJson } from '../../engine/formats.ts';
import { closeDialogs } from '../../kit/dialogs.tsx';
import { byId, element, setText } from '../../kit/dom.ts';
import { announce, toast } from '../../kit/messages.ts';
import type { Mode } from '../../kit/mode.ts';
import type { Shell } from '../../kit/shell.ts';
import type { ChainHud } from '../chain/hud.ts';
import { Analysis } from './analysis.ts';
import { ChainLines } from './chain-lines.ts';
import { ChainSummary } from './chain-summary.ts';
import { gameVerdict, isCountable, moveVerdict } from './chain-verdict.ts';
import { ReviewPanel } from './panel.ts';
import { strings } from './strings.ts';

/** The level whose finished game is on the board. It lends the screen to the review. */
export interface ReviewHost {
  shell: Shell;
  game: ChainGame;
  hud: ChainHud;
  mode: Mode;
  /** The board is about to show other positions than this, the player's own. */
  lend(savedGame: string): void;
  returnToOwnGame(): void;
  /** The position on the board is the game from now on. */
  playOn(): void;
}

const cellsOf = (move: string | null | undefined): string[] => move?.split('-') ?? [];

export function openReview(host: ReviewHost): void {
  const { game, shell } = host;
  const savedGame = game.save();
  const { practice, movesLeft } = game.state();
  const count = game.level().moves - movesLeft;
  if (!game.rewind(savedGame, count)) {
    toast(strings().otherRules);
    return;
  }
  host.lend(savedGame);
  closeDialogs();
  const review = new ChainReview(host, savedGame, count, practice);
  shell.display.mode = review;
  review.begin();
}

/** Step 0 is the overview, over the last position. Step N is the position in which move N was made. */
class ChainReview implements Mode {
  readonly isReplaying = true;
  private readonly level: LevelJson;
  private readonly analysis: Analysis;
  private readonly lines: ChainLines;
  private readonly panel: ReviewPanel;
  private readonly summary: ChainSummary;
  private step = 0;

  constructor(
    private readonly host: ReviewHost,
    private readonly savedGame: string,
    private readonly count: number,
    private readonly wasPractice: boolean,
  ) {
    const select = (step: number): void => this.select(step);
    this.level = host.game.level();
    this.analysis = new Analysis(savedGame, () => this.onFindings());
    this.lines = new ChainLines(host.game.state().board);
    this.summary = new ChainSummary({ select, retry: () => void this.analysis.run() });
    this.panel = new ReviewPanel({
      select,
      close: () => this.handBack().returnToOwnGame(),
      playOn: () => {
        this.handBack().playOn();
        if (document.body.hasAttribute('data-keyboard')) host.shell.grid.focus();
      },
    });
  }

  get editorLink(): string | undefined {
    return this.host.mode.editorLink;
  }

  begin(): void {
    this.render();
    this.host.shell.display.show();
    announce(strings().opened);
    void this.analysis.run();
  }

  render(): void {
    const { hud, game } = this.host;
    hud.build(this.level, { ...game.state(), practice: this.wasPractice });
    setText(byId('keyboard-help'), strings().keyboardHelp);
    this.showStep();
  }

  leave(): void {
    this.handBack().mode.leave();
  }

  restart(): void {
    this.handBack().mode.restart?.();
  }

  onKey(event: KeyboardEvent): boolean {
    const isOnBoard = event.target instanceof Node && byId('grid').contains(event.target);
    return this.panel.onKey(event) || (isOnBoard && this.host.shell.grid.navigate(event));
  }

  private handBack(): ReviewHost {
    this.analysis.stop();
    this.panel.remove();
    this.lines.remove();
    this.host.shell.display.mode = this.host.mode;
    return this.host;
  }

  private select(step: number): void {
    this.step = step;
    this.host.game.rewind(this.savedGame, step === 0 ? this.count : step - 1);
    this.render();
    this.host.shell.display.show();
  }

  private onFindings(): void {
    const { status, lines, total } = this.analysis.findings;
    this.showStep();
    if (status === 'failed') announce(strings().failed);
    else if (status === 'done' && total) announce(`${gameVerdict(strings(), total, lines)} ${strings().yardstick}`);
    else if (this.step > 0 && this.step === lines.length) this.panel.speak();
  }

  private showStep(): void {
    const { step, count } = this;
    const { findings } = this.analysis;
    const played = cellsOf(findings.moves[step - 1]);
    const better = cellsOf(findings.lines[step - 1]?.better);
    this.lines.show(played, better);
    this.host.shell.grid.select(played);
    this.summary.show(findings, count);
    const running = (kind: 'skill' | 'luck'): number[] => {
      let sum = 0;
      return [0, ...findings.lines.map((line) => line[kind])].map((figure) => {
        sum += figure;
        return sum;
      });
    };
    const kinds = isCountable(findings.total) ? (['skill', 'luck'] as const) : [];
    this.panel.show({
      step,
      count,
      series: kinds.map((kind) => ({ kind, values: running(kind) })),
      marks: findings.lines.flatMap(({ mistake }, index) => (mistake ? [index + 1] : [])),
      title: step === 0 ? strings().overviewTitle : strings().moveOf({ step, count }),
      caption: step === 0 ? strings().yardstick : this.caption(played, better),
      summary: this.summary.nodes,
      canPlayOn: true,
    });
  }

  private caption(played: string[], better: string[]): (Node | string)[] | string {
    const text = strings();
    const { status, lines, total } = this.analysis.findings;
    const line = lines[this.step - 1];
    if (!line) return status === 'failed' ? text.failed : text.waiting;
    const verdict = moveVerdict(text, line, isCountable(total));
    const spoken = [text.spokenChains.played({ chain: played.join(', ') })];
    if (better.length > 0) spoken.push(text.spokenChains.better({ chain: better.join(', ') }));
    const parts = { ...verdict, spoken: spoken.join(' ') };
    return Object.entries(parts).flatMap(([style, words]) =>
      words ? [element('span', { class: style }, words), ' '] : [],
    );
  }
}
